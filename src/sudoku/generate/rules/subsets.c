/*
 * Naked: k cells of a region have k candidates between them. They must take one each, so the other
 * cells of the region take none. Hidden: k symbols have k places between them in a region that
 * must hold them all. They fill those places, which therefore take no other symbol.
 */
#include "sudoku/generate/rules/families.h"
#include "sudoku/generate/rules/locked_set.h"

static uint64_t candidates_of_owner(const struct scope *scope, int symbol)
{
    const int8_t owner = owners_in(scope->state, scope->region)[symbol];
    /* In a short region, a symbol may have no owner, and is then in no locked set. */
    return owner < 0 ? UINT64_MAX
                     : scope->state->candidates[cell_at(scope->state, scope->region, owner)];
}

void naked_subset(struct tier_state *state, int region, int position)
{
    const uint64_t candidates = state->candidates[cell_at(state, region, position)];
    if (!has_several(candidates))
        return;
    const uint64_t symbols = smallest_locked_set(candidates, candidates_of_owner,
                                                 &(struct scope){state, .region = region});
    uint64_t positions = 0;
    for (uint64_t left = symbols; left;)
        positions |= bit(owners_in(state, region)[take_lowest(&left)]);
    tier_state_strike(state, region, ~positions, symbols);
}

static uint64_t places_of_symbol_at(const struct scope *scope, int position)
{
    const struct tier_state *state = scope->state;
    const int symbol = state->solution[cell_at(state, scope->region, position)];
    return places_in(state, scope->region)[symbol];
}

void hidden_subset(struct tier_state *state, int region, int symbol)
{
    const uint64_t positions =
        smallest_locked_set(places_in(state, region)[symbol], places_of_symbol_at,
                            &(struct scope){state, .region = region});
    uint64_t symbols = 0, candidates = 0;
    for (uint64_t left = positions; left;) {
        const int cell = cell_at(state, region, take_lowest(&left));
        symbols |= bit(state->solution[cell]);
        candidates |= state->candidates[cell];
    }
    tier_state_strike(state, region, positions, candidates & ~symbols);
}
