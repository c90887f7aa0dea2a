/* The game ids of Simon Tatham's Solo, such as "2x2:b1_2h3a4a". One may be the end of a link. */
#ifndef SUDOKU_FORMATS_SOLO_H
#define SUDOKU_FORMATS_SOLO_H

#include "sudoku/formats/parser.h"

/* Where the first id on a line starts, or NULL. */
const char *find_solo(const char *line);

/* Emits the puzzle that starts there, or what is wrong with it. */
void read_solo(passdoku_parser *parser, passdoku_entry entry, const char *id);

/* Adds the id of a plain sudoku, on a line. */
void write_solo(struct buffer *text, const passdoku_puzzle *puzzle);

#endif
