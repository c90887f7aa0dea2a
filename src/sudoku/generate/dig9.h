/* The pass of a plain or diagonal 9×9 by singles or by hidden singles, with AVX2. */
#ifndef SUDOKU_GENERATE_DIG9_H
#define SUDOKU_GENERATE_DIG9_H

#include "sudoku/generate/mask.h"
#include "sudoku/generate/second_test.h"
#include "sudoku/generate/symmetry.h"

/* Erases as dig_pass does. Returns false, and does nothing, if it cannot serve. */
bool pass_nine(struct masked_grid *grid, const struct orbits *clues, passdoku_tier tier,
               struct second_test second_test);

#endif
