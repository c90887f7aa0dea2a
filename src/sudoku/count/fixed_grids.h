/* The grids, up to relabelling, that a symmetry turns into themselves. */
#ifndef SUDOKU_COUNT_FIXED_GRIDS_H
#define SUDOKU_COUNT_FIXED_GRIDS_H

#include "sudoku/count/symmetry_classes.h"

/* Sets `fixed`, for a class that moves something. Returns false if memory ran out. */
bool count_fixed_grids(struct symmetry_class *class, passdoku_box box);

#endif
