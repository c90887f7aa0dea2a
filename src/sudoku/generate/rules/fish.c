/*
 * In k rows, a symbol's places all lie in k columns. Each row needs it, in a column of its own, so
 * the k columns get it from those rows and from no other. The same holds with the two exchanged.
 */
#include "sudoku/generate/rules/families.h"
#include "sudoku/generate/rules/locked_set.h"

/* Which line gives the symbol to a crossing one, in the solution. */
static int line_of_owner(const struct scope *scope, int crossing)
{
    return owners_in(scope->state, scope->across[crossing])[scope->symbol];
}

static uint64_t places_along(const struct scope *scope, int crossing)
{
    return places_in(scope->state, scope->along[line_of_owner(scope, crossing)])[scope->symbol];
}

static void fish_in(struct tier_state *state, const struct scope *scope, uint64_t places)
{
    uint64_t crossings = smallest_locked_set(places, places_along, scope), lines = 0;
    for (uint64_t left = crossings; left;)
        lines |= bit(line_of_owner(scope, take_lowest(&left)));
    while (crossings)
        tier_state_strike(state, scope->across[take_lowest(&crossings)], ~lines,
                          bit(scope->symbol));
}

static bool is_along(const struct scope *scope)
{
    for (int i = 0; i < scope->state->layout->symbols; i++)
        if (scope->along[i] == scope->region)
            return true;
    return false;
}

void fish(struct tier_state *state, int region, int symbol)
{
    const passdoku_layout *layout = state->layout;
    const uint64_t places = places_in(state, region)[symbol];
    for (int i = 0; fits_a_locked_set(places) && i < 2 * layout->squares; i++) {
        const struct square *square = &layout->square[i / 2];
        const struct scope scope = {state, region, symbol, square->lines[i % 2],
                                    square->lines[1 - i % 2]};
        if (is_along(&scope))
            fish_in(state, &scope, places);
    }
}
