/* What the words of a step along a line need from the technique. */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_PARTNERS_H
#define SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_PARTNERS_H

#include "sudoku/explain/step.h"

/*
 * Gives each of the step's cells, by its number in the grid, as many symbols as it may have for the
 * step still to follow. Most get all, and need no mention. On a rising line a bound often does.
 */
void find_premises(uint64_t *premises, const passdoku_step *step);

#endif
