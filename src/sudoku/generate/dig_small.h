/* The pass of any layout of up to 128 cells, by singles or by hidden singles. */
#ifndef SUDOKU_GENERATE_DIG_SMALL_H
#define SUDOKU_GENERATE_DIG_SMALL_H

#include "sudoku/generate/mask.h"
#include "sudoku/generate/second_test.h"
#include "sudoku/generate/symmetry.h"

/* Erases as dig_pass does. Returns false, and does nothing, if it cannot serve. */
bool pass_small(struct masked_grid *grid, const struct orbits *clues, passdoku_tier tier,
                struct second_test second_test);

#endif
