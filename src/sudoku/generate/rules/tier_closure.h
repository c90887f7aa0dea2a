/* All that the rules of a tier deduce from a growing set of clues. */
#ifndef SUDOKU_GENERATE_RULES_TIER_CLOSURE_H
#define SUDOKU_GENERATE_RULES_TIER_CLOSURE_H

#include "sudoku/generate/rules/tier_state.h"

/* Returns false if there is none. */
static inline bool fill_next_single(struct tier_state *state)
{
    const bool any = state->head < state->tail;
    if (any)
        tier_state_add(state, *state->head++);
    else
        state->head = state->tail = state->queue;
    return any;
}

/* Tries the other rules in a place where something has changed. Returns false at their end. */
bool go_beyond_singles(struct tier_state *state);

/* Whether all the `goals` follow from the clues. It stops deducing as soon as they do. */
bool tier_closure_reaches(struct tier_state *state, const uint16_t *goals, int count);

#endif
