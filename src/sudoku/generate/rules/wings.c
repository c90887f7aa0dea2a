/*
 * A pivot cell has one or two candidates besides z, and for each of them, x, it sees a pincer: a
 * cell with just x and z. If the pivot is x, that pincer is z. So z lies in a pincer or in the
 * pivot, and no cell that sees them all can take it. The pivot counts only if it has z: that is
 * the XYZ-wing, and the other the XY-wing. One pincer is allowed, since an XYZ-wing may shrink to
 * that, and the order of the rules must not matter.
 */
#include <string.h>

#include "sudoku/generate/rules/families.h"

struct wing {
    int pivot, pincers[2], z;
};

static bool strike_round(struct tier_state *state, struct wing wing)
{
    const passdoku_layout *layout = state->layout;
    const bool pivot_counts = state->candidates[wing.pivot] & bit(wing.z);
    const struct list regions = layout->regions_of[wing.pincers[0]];
    bool struck = false;
    for (int i = 0; i < regions.count; i++)
        for (uint64_t left = places_in(state, regions.items[i])[wing.z]; left;) {
            const int position = take_lowest(&left);
            const int cell = cell_at(state, regions.items[i], position);
            if (cell != wing.pincers[0] && layout_sees(layout, cell, wing.pincers[1]) &&
                (!pivot_counts || layout_sees(layout, cell, wing.pivot))) {
                tier_state_strike(state, regions.items[i], bit(position), bit(wing.z));
                struck = true;
            }
        }
    return struck;
}

/* Tries each second pincer. If the pivot needs just one, the first serves twice. */
static bool close_wing(struct tier_state *state, struct wing wing, int x, const uint64_t *pairs)
{
    const uint64_t y = state->candidates[wing.pivot] & ~(bit(x) | bit(wing.z));
    if (!y)
        return strike_round(state, wing);
    if (has_several(y) || y < bit(x)) /* the latter is found the other way round */
        return false;
    const struct list regions = state->layout->regions_of[wing.pivot];
    for (int i = 0; i < regions.count; i++) {
        const uint64_t *places = places_in(state, regions.items[i]);
        for (uint64_t left = pairs[regions.items[i]] & places[lowest(y)] & places[wing.z]; left;) {
            wing.pincers[1] = cell_at(state, regions.items[i], take_lowest(&left));
            if (strike_round(state, wing))
                return true;
        }
    }
    return false;
}

static bool wing_on(struct tier_state *state, int pivot, const uint64_t *pairs)
{
    for (uint64_t symbols = state->candidates[pivot]; symbols;) {
        const int x = take_lowest(&symbols);
        for (const struct membership *member = state->memberships[pivot];
             member < state->memberships[pivot + 1]; member++) {
            const uint64_t others = pairs[member->region] & ~bit(member->position);
            for (uint64_t left = others & places_in(state, member->region)[x]; left;) {
                const int pincer = cell_at(state, member->region, take_lowest(&left));
                const int z = lowest(state->candidates[pincer] ^ bit(x));
                if (close_wing(state, (struct wing){pivot, {pincer, pincer}, z}, x, pairs))
                    return true;
            }
        }
    }
    return false;
}

bool wings(struct tier_state *state)
{
    uint64_t pairs[MAX_REGIONS]; /* the positions with two candidates */
    uint16_t pivots[MAX_CELLS];
    int count = 0;
    memset(pairs, 0, (size_t)state->layout->regions * sizeof *pairs);
    for (int cell = 0; cell < state->layout->cells; cell++) {
        const uint64_t but_one = without_lowest(state->candidates[cell]);
        const uint64_t but_two = without_lowest(but_one);
        if (!but_one || has_several(but_two))
            continue;
        pivots[count++] = (uint16_t)cell;
        for (const struct membership *member = state->memberships[cell];
             member < state->memberships[cell + 1]; member++)
            pairs[member->region] |= but_two ? 0 : bit(member->position);
    }
    for (int i = 0; i < count; i++)
        if (wing_on(state, pivots[i], pairs))
            return true;
    return false;
}
