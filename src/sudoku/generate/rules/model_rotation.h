/* Finds clues that a dig must keep, without testing them one by one. */
#ifndef SUDOKU_GENERATE_RULES_MODEL_ROTATION_H
#define SUDOKU_GENERATE_RULES_MODEL_ROTATION_H

#include "sudoku/generate/rules/closure.h"

/*
 * Finds some of the `clues` that singles cannot deduce from the others, and sets them in `pinned`.
 * All the clues must have been added. It finds most if the last was such a one.
 */
void closure_pin(struct closure *closure, const bool *clues, bool *pinned);

#endif
