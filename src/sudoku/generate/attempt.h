/* An attempt at a puzzle without constraints (docs/format.md, 8.3). */
#ifndef SUDOKU_GENERATE_ATTEMPT_H
#define SUDOKU_GENERATE_ATTEMPT_H

#include "sudoku/generate/mask.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/solve/query.h"

/* The first failure sticks in `status`, and what follows then does nothing. */
struct attempt {
    passdoku_context *context;
    fallback *fallback;
    const struct recipe *recipe;
    struct masked_grid *grid; /* it reads the solution, and sets the mask */
    struct orbits all, clues; /* both start with all orbits, in the dig's order */
    passdoku_status status;
};

/* Returns whether the puzzle is as the recipe asks, in all but its number of clues. */
bool attempt_dig(struct attempt *attempt, bool is_first);

#endif
