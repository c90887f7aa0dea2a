#include "sudoku/grid/candidates.h"

#include <stdlib.h>

struct candidates *candidates_new(const passdoku_layout *layout, const uint64_t *sets)
{
    const size_t most_changes =
        (size_t)layout->cells * (size_t)layout->symbols + 1; /* see candidates_narrow */
    struct candidates *candidates =
        malloc(sizeof *candidates + most_changes * sizeof *candidates->trail);
    if (!candidates)
        return NULL;
    candidates->layout = layout;
    candidates->changes = candidates->propagated = 0;
    for (int cell = 0; cell < layout->cells; cell++)
        candidates->of[cell] = sets ? sets[cell] : first_bits(layout->symbols);
    return candidates;
}

/* The cells that lose it are listed first, since no processor could guess which they are. */
void candidates_strike_peers(struct candidates *candidates, int cell, uint64_t symbol)
{
    const struct list regions = candidates->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++) {
        const struct list peers = candidates->layout->cells_in[regions.items[i]];
        uint16_t losers[MAX_SYMBOLS];
        int count = 0;
        for (int j = 0; j < peers.count; j++) {
            losers[count] = peers.items[j];
            count += (peers.items[j] != cell) & ((candidates->of[peers.items[j]] & symbol) != 0);
        }
        for (int j = 0; j < count; j++)
            /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): each was set as it was counted */
            candidates_keep(candidates, losers[j], ~symbol);
    }
}

/* Also notes the regions in which anything changed. Returns false if a cell has no candidate. */
static bool fill_naked_singles(struct candidates *candidates, uint64_t *changed)
{
    while (candidates->propagated < candidates->changes) {
        const struct trail_entry change = candidates->trail[candidates->propagated++];
        const struct list regions = candidates->layout->regions_of[change.cell];
        for (int i = 0; i < regions.count; i++)
            changed[regions.items[i] / 64] |= bit(regions.items[i] % 64);
        if (!change.decided)
            continue;
        if (!candidates->of[change.cell])
            return false;
        candidates_strike_peers(candidates, change.cell, candidates->of[change.cell]);
    }
    return true;
}

/* Returns false if a symbol has no place. */
static bool fill_hidden_singles(struct candidates *candidates, struct list cells)
{
    uint64_t once = 0, twice = 0, open = 0;
    for (int i = 0; i < cells.count; i++) {
        const uint64_t set = candidates->of[cells.items[i]];
        twice |= once & set;
        once |= set;
        open |= has_several(set) ? set : 0;
    }
    for (int i = 0; open & ~twice && i < cells.count; i++) {
        const uint64_t hidden = candidates->of[cells.items[i]] & open & ~twice;
        if (hidden) /* of two, the other is left without a place */
            candidates_keep(candidates, cells.items[i], bit(lowest(hidden)));
    }
    return once == first_bits(candidates->layout->symbols);
}

static int take_region(uint64_t *changed, int regions)
{
    for (int word = 0; 64 * word < regions; word++)
        if (changed[word])
            return 64 * word + take_lowest(&changed[word]);
    return -1;
}

bool candidates_fill_singles(struct candidates *candidates)
{
    const passdoku_layout *layout = candidates->layout;
    uint64_t changed[MAX_REGIONS / 64] = {0};
    while (fill_naked_singles(candidates, changed)) {
        const int region = take_region(changed, layout->regions);
        if (region < 0)
            return true;
        if (layout_is_full(layout, region) &&
            !fill_hidden_singles(candidates, layout->cells_in[region]))
            break;
    }
    return false;
}

void candidates_undo(struct candidates *candidates, size_t changes)
{
    for (size_t i = candidates->changes; i-- > changes;)
        candidates->of[candidates->trail[i].cell] = candidates->trail[i].before;
    candidates->changes = candidates->propagated = changes;
}
