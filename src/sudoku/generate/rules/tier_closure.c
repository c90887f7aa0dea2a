#include "sudoku/generate/rules/tier_closure.h"

#include "sudoku/generate/rules/families.h"

static void apply_rules(struct tier_state *state, int region, struct changes changes)
{
    const bool full = layout_is_full(state->layout, region);
    while (full && changes.symbols) {
        const int symbol = take_lowest(&changes.symbols);
        if (!has_several(places_in(state, region)[symbol]))
            continue;
        locked_candidates(state, region, symbol);
        if (state->tier >= PASSDOKU_TIER_HARD)
            hidden_subset(state, region, symbol);
        if (state->tier >= PASSDOKU_TIER_EXPERT)
            fish(state, region, symbol);
    }
    while (state->tier >= PASSDOKU_TIER_HARD && changes.positions)
        naked_subset(state, region, take_lowest(&changes.positions));
}

bool go_beyond_singles(struct tier_state *state)
{
    if (state->tier < PASSDOKU_TIER_MEDIUM)
        return false;
    for (int i = 0; i < state->layout->regions; i++) {
        const int region = state->next_region;
        const struct changes changes = state->changes[region];
        state->next_region = region + 1 < state->layout->regions ? region + 1 : 0;
        if (changes.symbols) {
            state->changes[region] = (struct changes){0};
            apply_rules(state, region, changes);
            return true;
        }
    }
    return state->tier >= PASSDOKU_TIER_EXPERT && wings(state);
}

bool tier_closure_reaches(struct tier_state *state, const uint16_t *goals, int count)
{
    for (int i = 0; i < count; i++)
        while (!state->filled[goals[i]])
            if (!fill_next_single(state) && !go_beyond_singles(state))
                return false;
    return true;
}
