/* An attempt at a puzzle with constraints (docs/format.md, 12.6). */
#ifndef SUDOKU_GENERATE_CONSTRAINED_ATTEMPT_H
#define SUDOKU_GENERATE_CONSTRAINED_ATTEMPT_H

#include "sudoku/generate/mask.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/solve/query.h"

struct constrained_attempt {
    const struct recipe *recipe;
    const struct orbits *orbits; /* all of them, in the dig's order */
    struct stream *stream;
    struct query query; /* how to ask the solver; it has no puzzle */

    /* It reads the solution, and sets the mask. */
    struct masked_grid *grid;
    struct buffer *constraints;
    bool succeeded;
};

/* It leaves no message for PASSDOKU_NO_MEMORY. */
passdoku_status attempt_constrained(struct constrained_attempt *attempt);

#endif
