/* What the techniques for constraints share: how they go round, and how they offer a step. */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_NARROWING_H
#define SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_NARROWING_H

#include "sudoku/explain/step_search.h"

/* Whether to look further. It is enough to choose among a few dozen steps. */
static inline bool narrowing_goes_on(struct step_search *search)
{
    enum { MOST_OFFERS = 48 };
    return search->offers < MOST_OFFERS && search_goes_on(search);
}

/*
 * Tries each constraint of the technique's kinds. One that gave no step is passed over until one of
 * its own cells loses a candidate.
 */
void try_constraints(struct step_search *search, void (*try_one)(struct step_search *, int));

/* A blank step that rests on this constraint. */
passdoku_step *begin_narrowing(struct step_search *search, int constraint);

/*
 * Offers the step. It fills each cell that it leaves one candidate, and is rated higher if
 * there is none. Of equal steps, the one that comes nearest to filling a cell is the easier.
 */
void offer_narrowing(struct step_search *search);

#endif
