/* The rules end alike in any order, so the cheap ones go first. */
#include "sudoku/generate/rules/constrained/constraint_closure.h"

#include "sudoku/generate/rules/constrained/families.h"
#include "sudoku/generate/rules/tier_closure.h"

static bool follow_next_cell(struct constraint_state *state)
{
    const int cell = take_member(state->regions->struck);
    if (cell == NO_CELL)
        return false;
    for (int i = 0; i < state->of_cell[cell].count; i++)
        set_add(&state->stale_groups, state->of_cell[cell].groups[i]);
    set_add(&state->stale_cells, cell);
    apply_pairs(state, cell);
    return true;
}

static bool follow_next_group(struct constraint_state *state)
{
    const int number = take_member(state->stale_groups.words);
    if (number < 0)
        return false;
    const struct group *group = &state->groups[number];
    const uint64_t kind = bit((int)group->kind);
    if (kind & KIND(SANDWICH))
        apply_sandwich(state, group);
    if (kind & (KIND(CAGE) | KIND(ARROW)))
        apply_sum(state, group);
    if (kind & (KIND(CAGE) | KIND(RENBAN)) && state->tier >= PASSDOKU_TIER_MEDIUM)
        apply_combinations(state, group);
    return true;
}

bool follow_next_constraint(struct constraint_state *state)
{
    return follow_next_cell(state) || follow_next_group(state);
}

static bool strikes(struct constraint_state *state, void (*rule)(struct constraint_state *state))
{
    rule(state);
    return has_member(state->regions->struck);
}

/* Returns false at the end of the rules. */
static bool deduce_more(struct constraint_state *state)
{
    const bool hard = state->tier >= PASSDOKU_TIER_HARD;
    const bool expert = state->tier >= PASSDOKU_TIER_EXPERT;
    return fill_next_single(state->regions) || follow_next_constraint(state) ||
           (state->extent.areas && strikes(state, apply_innies)) ||
           go_beyond_singles(state->regions) || (hard && strikes(state, apply_clashes)) ||
           (expert && state->extent.arcs && strikes(state, apply_blocks));
}

bool constraint_closure_reaches(struct constraint_state *state, const int *goals, int count)
{
    for (int i = 0; i < count; i++)
        while (!state->regions->filled[goals[i]])
            if (!deduce_more(state))
                return false;
    return true;
}

bool constraint_closure_finishes(struct constraint_state *state)
{
    for (int cell = 0; cell < state->regions->layout->cells; cell++)
        if (!constraint_closure_reaches(state, &cell, 1))
            return false;
    return true;
}
