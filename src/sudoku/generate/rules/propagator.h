/* What a tier's rules deduce from clues, by the closure where that serves, else by the notes. */
#ifndef SUDOKU_GENERATE_RULES_PROPAGATOR_H
#define SUDOKU_GENERATE_RULES_PROPAGATOR_H

#include "sudoku/generate/rules/closure.h"
#include "sudoku/generate/rules/tier_state.h"

struct prover {
    struct closure *closure;
    struct notes *notes;
};

/* For a tier below extreme; PASSDOKU_TIER_NONE has both kinds of singles. False if memory ran out.
 */
static inline bool prover_start(struct prover *prover, const struct masked_grid *puzzle,
                                passdoku_tier tier, int depth)
{
    *prover = (struct prover){0};
    if (puzzle->layout->plain && tier <= PASSDOKU_TIER_EASY)
        prover->closure =
            closure_new(puzzle->layout, puzzle->solution, tier != PASSDOKU_TIER_EASY, depth);
    else
        prover->notes = notes_new(puzzle->layout, puzzle->solution, tier, depth);
    return prover->closure || prover->notes;
}

static inline void prover_finish(struct prover prover)
{
    prover.closure ? closure_free(prover.closure) : notes_free(prover.notes);
}

static inline void prover_push(struct prover prover)
{
    prover.closure ? closure_push(prover.closure) : notes_push(prover.notes);
}

static inline void prover_pop(struct prover prover)
{
    prover.closure ? closure_pop(prover.closure) : notes_pop(prover.notes);
}

static inline void prover_add(struct prover prover, int cell)
{
    prover.closure ? closure_add(prover.closure, cell) : notes_add(prover.notes, cell);
}

static inline bool prover_reaches(struct prover prover, struct list goals)
{
    return prover.closure ? closure_reaches(prover.closure, goals.items, goals.count)
                          : notes_reach(prover.notes, goals.items, goals.count);
}

/* As closure_pin. The notes find none. */
static inline void prover_pin(struct prover prover, const bool *clues, bool *pinned)
{
    if (prover.closure)
        closure_pin(prover.closure, clues, pinned);
}

#endif
