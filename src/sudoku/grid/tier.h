/* The names of the levels of difficulty. */
#ifndef SUDOKU_GRID_TIER_H
#define SUDOKU_GRID_TIER_H

#include "passdoku/puzzle.h"

#define TIERS (PASSDOKU_TIER_EXTREME + 1)

/* NULL follows the last. */
extern const char *const tier_names[TIERS + 1];

#endif
