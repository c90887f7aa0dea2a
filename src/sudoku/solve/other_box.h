/* Whether a puzzle that fails with the boxes that were assumed was meant to have others. */
#ifndef SUDOKU_SOLVE_OTHER_BOX_H
#define SUDOKU_SOLVE_OTHER_BOX_H

#include "sudoku/solve/query.h"

/*
 * Finds another shape of box with which the query's puzzle has one solution, or else zeros. It
 * is only for a hint, so it gives up on a shape that takes long, and fails only for lack of memory.
 */
passdoku_status find_other_box(passdoku_box *found, const struct query *query);

#endif
