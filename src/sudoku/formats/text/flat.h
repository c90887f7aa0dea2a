/* Puzzles with all their cells on one line. `entry` has the line, its source and a format. */
#ifndef SUDOKU_FORMATS_TEXT_FLAT_H
#define SUDOKU_FORMATS_TEXT_FLAT_H

#include "sudoku/formats/parser.h"
#include "sudoku/formats/text/row.h"

/* Emits the one whose cells are these tokens, or what is wrong with it. */
void read_flat(passdoku_parser *parser, passdoku_entry entry, const struct row *row);

/* The same of a text with a character for each cell. It uses `scratch`. */
void read_characters(passdoku_parser *parser, passdoku_entry entry, const char *text, size_t size,
                     struct row *scratch);

/* Most collections have 81 digits and one sign for empty, whichever, and are read far faster. */
bool is_nine_digits(const passdoku_parser *parser, const char *text, size_t size);
void read_nine_digits(passdoku_parser *parser, passdoku_entry *entry, const char *text);

#endif
