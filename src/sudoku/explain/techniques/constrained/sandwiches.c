/*
 * Sandwiches. A candidate goes if no arrangement allows it. The easy steps only place the 1 and the
 * n, and turn to the other symbols once those two are filled in.
 */
#include "sudoku/explain/techniques/constrained/arrangements.h"
#include "sudoku/explain/techniques/constrained/narrowing.h"
#include "sudoku/explain/techniques/finders.h"

static void try_sandwich(struct step_search *search, int constraint)
{
    passdoku_step *step = begin_narrowing(search, constraint);
    const passdoku_constraint sandwich = constraint_of(step);
    const uint64_t crusts = crusts_of(sandwich.count);
    uint64_t open = 0;
    for (int i = 0; i < sandwich.count; i++) {
        group_add(&step->cells, sandwich.cells[i]);
        open |= step->marks->candidates[sandwich.cells[i]];
    }
    step->total = sandwich.sum;
    step->symbols = crusts;
    const uint64_t at_stake = search->technique == SANDWICH && open & crusts ? crusts : open;
    struct arrangements found;
    find_arrangements(&found, step);
    for (int i = 0; i < sandwich.count; i++)
        strike_cell(step, sandwich.cells[i], at_stake & ~found.allowed[i]);
    offer_narrowing(search);
}

void find_sandwiches(struct step_search *search)
{
    try_constraints(search, try_sandwich);
}
