/* The exact number of full sudoku grids (docs/counting.md). */
#ifndef SUDOKU_COUNT_COUNT_H
#define SUDOKU_COUNT_COUNT_H

#include <gmp.h>

#include "sudoku/count/gangs.h"
#include "sudoku/count/symmetry_classes.h"

/* What does not make a grid another. Each includes those before it. */
enum up_to { UP_TO_NOTHING, UP_TO_RELABELLING, UP_TO_ROTATION, UP_TO_ALL };

/* A count, with the steps that led to it. */
struct grid_count {
    passdoku_box box;
    struct gangs gangs; /* of the box or its transpose, whichever has fewer bands */
    mpz_t total;
    mpz_t unlabelled;
    struct motion_class *classes; /* from UP_TO_ROTATION on, as are the next two */
    size_t class_count;
    uint64_t motions;
    mpz_t fixed; /* by each motion, added up */
    mpz_t count;
};

/*
 * Fails at once as PASSDOKU_BAD_ARGUMENT if it is out of reach. Free the count in any case.
 * Progress is in classes: of gangs, and then of motions.
 */
passdoku_status count_grids(passdoku_context *context, struct grid_count *count, passdoku_box box,
                            enum up_to up_to);

void grid_count_free(struct grid_count *count);

#endif
