/* Why a puzzle has no solution or several, in words that can follow "because". */
#ifndef SUDOKU_SOLVE_REASON_H
#define SUDOKU_SOLVE_REASON_H

#include "sudoku/solve/uniqueness.h"

/* Lends the facts about clues that rule out a single solution, and then where two differ. */
passdoku_status why_multiple(passdoku_context *context, const char **reason,
                             const passdoku_puzzle *puzzle, const struct evidence *evidence);

#endif
