/*
 * Cages, arrows and renbans, each by itself. A candidate goes if no way to fill the sum has it, or
 * if it is in no combination. A symbol that is in every combination is locked there, and goes from
 * each cell that sees all its places.
 */
#include "sudoku/explain/techniques/constrained/combinations.h"
#include "sudoku/explain/techniques/constrained/narrowing.h"
#include "sudoku/explain/techniques/constrained/ways.h"
#include "sudoku/explain/techniques/finders.h"

static passdoku_step *begin_sum(struct step_search *search, int constraint)
{
    passdoku_step *step = begin_step(search);
    set_out_sum(step, constraint);
    return step;
}

static void try_ways(struct step_search *search, int constraint)
{
    passdoku_step *step = begin_sum(search, constraint);
    if ((constraint_of(step).kind == PASSDOKU_CAGE && !constraint_of(step).sum) ||
        step->cells.count + step->others.count > techniques[search->technique].size)
        return;
    strike_without_way(step);
    offer_narrowing(search);
}

void find_sums(struct step_search *search)
{
    try_constraints(search, try_ways);
}

static void try_combinations(struct step_search *search, int constraint)
{
    passdoku_step *step = begin_sum(search, constraint);
    const struct combinations found = combinations_for(step);
    for (int i = 0; i < step->cells.count; i++)
        strike_cell(step, step->cells.items[i], ~found.some);
    offer_narrowing(search);
}

void find_combinations(struct step_search *search)
{
    try_constraints(search, try_combinations);
}

static void try_locked(struct step_search *search, int constraint)
{
    passdoku_step *step = begin_sum(search, constraint);
    for (uint64_t locked = combinations_for(step).every; locked;)
        strike_locked(step, take_lowest(&locked));
    offer_narrowing(search);
}

void find_locked_in_combinations(struct step_search *search)
{
    try_constraints(search, try_locked);
}
