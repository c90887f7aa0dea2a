/* What a tier's rules deduce from clues: by a closure where that serves, else by a tier's state. */
#ifndef SUDOKU_GENERATE_RULES_PROPAGATOR_H
#define SUDOKU_GENERATE_RULES_PROPAGATOR_H

#include "sudoku/generate/rules/closure.h"
#include "sudoku/generate/rules/model_rotation.h"
#include "sudoku/generate/rules/tier_closure.h"

struct propagator {
    struct closure *closure;
    struct tier_state *state;
};

/* For a tier below extreme; PASSDOKU_TIER_NONE has both singles. False if memory ran out. */
static inline bool propagator_start(struct propagator *propagator, const struct masked_grid *grid,
                                    passdoku_tier tier, int depth)
{
    *propagator = (struct propagator){0};
    if (grid->layout->plain && tier <= PASSDOKU_TIER_EASY)
        propagator->closure =
            closure_new(grid->layout, grid->solution, tier != PASSDOKU_TIER_EASY, depth);
    else
        propagator->state = tier_state_new(grid->layout, grid->solution, tier, depth);
    return propagator->closure || propagator->state;
}

static inline void propagator_finish(struct propagator propagator)
{
    propagator.closure ? closure_free(propagator.closure) : tier_state_free(propagator.state);
}

static inline void propagator_push(struct propagator propagator)
{
    propagator.closure ? closure_push(propagator.closure) : tier_state_push(propagator.state);
}

static inline void propagator_pop(struct propagator propagator)
{
    propagator.closure ? closure_pop(propagator.closure) : tier_state_pop(propagator.state);
}

static inline void propagator_add(struct propagator propagator, int cell)
{
    propagator.closure ? closure_add(propagator.closure, cell)
                       : tier_state_add(propagator.state, cell);
}

static inline bool propagator_reaches(struct propagator propagator, struct list goals)
{
    return propagator.closure ? closure_reaches(propagator.closure, goals.items, goals.count)
                              : tier_closure_reaches(propagator.state, goals.items, goals.count);
}

/* As closure_pin. A tier's state finds none. */
static inline void propagator_pin(struct propagator propagator, const bool *clues, bool *pinned)
{
    if (propagator.closure)
        closure_pin(propagator.closure, clues, pinned);
}

#endif
