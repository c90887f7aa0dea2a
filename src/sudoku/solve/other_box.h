/* Whether a puzzle that fails with the boxes that were assumed was meant to have others. */
#ifndef SOLVE_OTHER_BOX_H
#define SOLVE_OTHER_BOX_H

#include "sudoku/solve/query.h"

/*
 * Finds another shape of box with which the query's position has one solution, or else zeros. It
 * is only for a hint, so it gives up on a shape that takes long, and fails only for lack of memory.
 */
passdoku_status find_other_box(struct box *found, const struct query *query);

#endif
