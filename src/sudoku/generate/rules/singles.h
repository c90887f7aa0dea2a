/* Naked and hidden singles: the rules that define the dig. They are frozen by format 1. */
#ifndef SUDOKU_GENERATE_RULES_SINGLES_H
#define SUDOKU_GENERATE_RULES_SINGLES_H

#include "sudoku/generate/mask.h"

/* Whether singles alone fill this empty cell of a plain sudoku. */
bool singles_reach(const struct masked_grid *grid, int cell);

#endif
