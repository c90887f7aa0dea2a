/*
 * The game ids of Simon Tatham's Solo, such as "2x2:b1_2h3a4a". One may be the end of a link.
 *
 *     2x3 x k : clues , the cages' edges , their sums        boxes, diagonals, killer
 *     6j  x k : clues , the pieces' edges , the cages' edges , their sums
 *
 * Clues and sums are numbers in a grid. A letter stands for 1 to 26 empty cells, and an underscore
 * parts two numbers.
 */
#ifndef SUDOKU_FORMATS_SOLO_H
#define SUDOKU_FORMATS_SOLO_H

#include "sudoku/formats/parser.h"

/* Where the first id on a line starts, or NULL. */
const char *find_solo(const char *line);

/* Emits the puzzle that starts there, or what is wrong with it. */
void read_solo(passdoku_parser *parser, passdoku_entry entry, const char *id);

/* Fails for a layout or constraint that Solo lacks. Sizes are left to passdoku_format_check. */
passdoku_status solo_check(passdoku_context *context, const passdoku_puzzle *puzzle);

/* Fails if Solo has no killer of n symbols. */
passdoku_status solo_check_killer_size(passdoku_context *context, int n);

/* Adds the id of a puzzle that passes, on a line. */
void write_solo(struct buffer *text, const passdoku_puzzle *puzzle);

#endif
