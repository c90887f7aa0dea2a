/* The evidence for a verdict, in words that can follow "because". */
#ifndef SUDOKU_SOLVE_REASON_H
#define SUDOKU_SOLVE_REASON_H

#include "sudoku/grid/symbols.h"
#include "sudoku/solve/uniqueness.h"

/* For a position that is known to have no solution. */
void say_why_none(struct buffer *text, const passdoku_puzzle *puzzle, struct symbols symbols);

/* Names the facts about clues that rule out a single solution, and then where two differ. */
void say_why_multiple(struct buffer *text, const passdoku_puzzle *puzzle, struct symbols symbols,
                      const struct verdict *verdict);

#endif
