/* All that the rules of a tier deduce from a growing set of clues. */
#ifndef SUDOKU_GENERATE_RULES_TIER_CLOSURE_H
#define SUDOKU_GENERATE_RULES_TIER_CLOSURE_H

#include "sudoku/generate/rules/tier_state.h"

/* Whether all the `goals` follow from the clues. It stops deducing as soon as they do. */
bool tier_closure_reaches(struct tier_state *state, const uint16_t *goals, int count);

#endif
