/*
 * What the search deduces between two decisions. It goes region by region, which is slower than
 * candidates_fill_singles, but tells in which region a conflict lies. The search steers by that.
 */
#ifndef SUDOKU_SOLVE_PROPAGATION_H
#define SUDOKU_SOLVE_PROPAGATION_H

#include "sudoku/grid/candidates.h"

/* Regions that wait for a rule, first in, first out. */
struct region_queue {
    uint16_t ring[MAX_REGIONS];
    bool listed[MAX_REGIONS];
    int first, count;
};

struct propagation {
    struct candidates *candidates;
    struct region_queue for_singles, for_locked;
    int conflict; /* the region of the last one */
};

/* Every region waits at first. */
void propagation_start(struct propagation *propagation, struct candidates *candidates);

/* Applies singles, and locked candidates if asked, until nothing changes. False on a conflict. */
bool propagate(struct propagation *propagation, bool locked);

/* As candidates_undo, and no region waits any longer. */
void propagation_undo(struct propagation *propagation, size_t changes);

#endif
