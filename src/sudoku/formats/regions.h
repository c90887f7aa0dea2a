/* Clues meet their regions here, which a file may give apart: in a heading, a map or borders. */
#ifndef SUDOKU_FORMATS_REGIONS_H
#define SUDOKU_FORMATS_REGIONS_H

#include "sudoku/formats/parser.h"

/* How far a puzzle confirms a way of reading it. */
enum merit {
    MERIT_NONE,
    MERIT_RAGGED,   /* some row has not the cells that it needs */
    MERIT_FLAWED,   /* clues clash, or one is no symbol */
    MERIT_CLEAN,    /* neither; without a search, none gets further */
    MERIT_SOLVABLE, /* for all that a short search can tell */
    MERIT_UNIQUE
};

/* `box` serves a position that has no layout yet. */
enum merit merit_of(passdoku_parser *parser, passdoku_puzzle puzzle, passdoku_box box, bool search);

/* Takes a line that is no part of a puzzle, and may have the sides of its boxes. */
void note_heading(passdoku_parser *parser, const char *line);

/* As parser_put, but a map and its clues wait for each other. */
void put_grid(passdoku_parser *parser, passdoku_entry entry, int size, passdoku_box box);

/* Hands in a jigsaw with these pieces, which may be NULL for none. They come `from` somewhere. */
void put_jigsaw(passdoku_parser *parser, passdoku_entry entry, int size, const uint16_t *pieces,
                const char *from);

/* Hands in a grid that has waited in vain. */
void end_waiting(passdoku_parser *parser);

#endif
