/* The pass of a plain or diagonal 9×9 by singles or by hidden singles, with AVX2. */
#ifndef GENERATE_DIG_NINE_H
#define GENERATE_DIG_NINE_H

#include "sudoku/generate/dig.h"

/* Erases as dig_pass does. Returns false, and does nothing, if it cannot serve. */
bool pass_nine(struct puzzle *puzzle, const struct orbits *clues, enum tier tier,
               struct appeal appeal);

#endif
