/*
 * A Hall violator is some cells of a region with fewer candidates among them than there are cells.
 * It rules out any solution, but a search or a SAT solver needs exponential time to see that.
 */
#ifndef SUDOKU_SOLVE_HALL_VIOLATOR_H
#define SUDOKU_SOLVE_HALL_VIOLATOR_H

#include "sudoku/grid/layout.h"

struct hall_violator {
    int region;
    uint64_t cells; /* by their place in the region */
    uint64_t symbols;
};

/* Finds one if there is any. */
bool find_hall_violator(struct hall_violator *violator, const passdoku_layout *layout,
                        const uint64_t *candidates);

#endif
