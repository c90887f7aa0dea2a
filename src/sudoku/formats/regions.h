/* Joins clues with regions that a file gives apart: in a heading, a map or borders. */
#ifndef SUDOKU_FORMATS_REGIONS_H
#define SUDOKU_FORMATS_REGIONS_H

#include "sudoku/formats/emit.h"

/* Takes a line that is no part of a puzzle, and may have the sides of its boxes. */
void note_heading(passdoku_parser *parser, const char *line);

/* As emit_square, but a map and its clues wait for each other. */
void emit_grid(passdoku_parser *parser, passdoku_entry *entry, int size, passdoku_box box);

/* Emits a jigsaw with these pieces, which may be NULL for none. They come `from` somewhere. */
void emit_jigsaw(passdoku_parser *parser, passdoku_entry entry, int size, const uint16_t *pieces,
                 const char *from);

/* Emits a pending grid without its map. */
void flush_pending(passdoku_parser *parser);

#endif
