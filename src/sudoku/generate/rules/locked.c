/*
 * All of a symbol's places in a region that must hold it lie in a second region too. Whichever of
 * them it takes, that is its one cell in the second region, so the rest of that region loses it.
 */
#include "sudoku/generate/rules/families.h"

/* Where the region's `places` lie in the other one, or none unless they all do. */
static uint64_t positions_in(const struct tier_state *state, int other, int region, uint64_t places)
{
    uint64_t positions = 0;
    /* From the far end, since neighbours tend to share their regions. */
    for (int place; places; places ^= bit(place)) {
        place = highest(places);
        const int cell = cell_at(state, region, place);
        const struct membership *member = state->memberships[cell];
        while (member->region != other)
            if (++member == state->memberships[cell + 1])
                return 0;
        positions |= bit(member->position);
    }
    return positions;
}

void locked_candidates(struct tier_state *state, int region, int symbol)
{
    const uint64_t places = places_in(state, region)[symbol];
    const struct list others = state->layout->regions_of[cell_at(state, region, lowest(places))];
    for (int i = 0; i < others.count; i++) {
        const int other = others.items[i];
        const uint64_t shared = other == region ? 0 : positions_in(state, other, region, places);
        if (shared)
            tier_state_strike(state, other, ~shared, bit(symbol));
    }
}
