/* A killer's cages (docs/format.md, 12.5). */
#ifndef SUDOKU_GENERATE_CONSTRAINED_CAGES_H
#define SUDOKU_GENERATE_CONSTRAINED_CAGES_H

#include "sudoku/generate/constrained/draft.h"

/*
 * Cuts small cages with which the rules finish the puzzle, or fails to. Their state must have all
 * else that the puzzle has, and is left so.
 */
bool cut_cages(struct draft *draft);

/* Is asked about the draft as it would be. `changed` has the cells of the new cages. */
typedef bool merge_test(void *user, const int *changed, int count);

/* Merges neighbouring cages where the test agrees, at most `most` times. Returns how often. */
int merge_cages(struct draft *draft, merge_test *test, void *user, int most);

#endif
