/* The lines of HoDoKu's library. */
#ifndef SUDOKU_FORMATS_HODOKU_H
#define SUDOKU_FORMATS_HODOKU_H

#include "sudoku/formats/parser.h"

/* Where the first puzzle on a line starts, or NULL. */
const char *find_hodoku(const char *line);

/* Emits the puzzle that starts there, or what is wrong with it. */
void read_hodoku(passdoku_parser *parser, passdoku_entry entry, const char *at);

#endif
