/* The links of Sudoku Exchange. */
#ifndef SUDOKU_FORMATS_LINK_H
#define SUDOKU_FORMATS_LINK_H

#include "sudoku/formats/parser.h"

/* Where the first puzzle of a short link on a line starts, or NULL. */
const char *find_link(const char *line);

/* Emits the puzzle that starts there, or what is wrong with it. */
void read_link(passdoku_parser *parser, passdoku_entry entry, const char *at);

/* Adds the long link of a plain 9×9, on a line. It is read like any line with 81 digits. */
void write_link(struct buffer *text, const passdoku_puzzle *puzzle);

#endif
