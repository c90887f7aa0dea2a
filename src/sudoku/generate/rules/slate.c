#include "sudoku/generate/rules/slate.h"

#include <stdlib.h>
#include <string.h>

struct slate *slate_new(const passdoku_layout *layout)
{
    const size_t most_changes = (size_t)layout->cells * (size_t)layout->symbols;
    struct slate *slate = malloc(sizeof *slate + most_changes * sizeof *slate->trail);
    if (!slate)
        return NULL;
    slate->layout = layout;
    slate->changes = 0;
    for (int cell = 0; cell < layout->cells; cell++)
        slate->candidates[cell] = first_bits(layout->symbols);
    slate_undo(slate, 0);
    return slate;
}

static inline void narrow(struct slate *slate, int cell, uint64_t kept)
{
    slate->trail[slate->changes++] = (struct slate_change){slate->candidates[cell], cell};
    slate->singles[slate->waiting] = (uint16_t)cell;
    slate->waiting += !has_several(slate->candidates[cell] &= kept);
    const struct list regions = slate->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++)
        slate->changed[regions.items[i] / 64] |= bit(regions.items[i] % 64);
}

void slate_narrow(struct slate *slate, int cell, uint64_t kept)
{
    narrow(slate, cell, kept);
}

/* The cells that lose it are listed first, since no processor could guess which they are. */
static void strike_from_peers(struct slate *slate, int cell, uint64_t symbol)
{
    const struct list regions = slate->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++) {
        const struct list peers = slate->layout->cells_in[regions.items[i]];
        uint16_t losers[MAX_SYMBOLS];
        int count = 0;
        for (int j = 0; j < peers.count; j++) {
            losers[count] = peers.items[j];
            count += (peers.items[j] != cell) & ((slate->candidates[peers.items[j]] & symbol) != 0);
        }
        for (int j = 0; j < count; j++)
            /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): each was set as it was counted */
            narrow(slate, losers[j], ~symbol);
    }
}

/* Returns false if a symbol has no place. */
static bool fill_hidden_singles(struct slate *slate, struct list cells)
{
    uint64_t once = 0, twice = 0, open = 0;
    for (int i = 0; i < cells.count; i++) {
        const uint64_t candidates = slate->candidates[cells.items[i]];
        twice |= once & candidates;
        once |= candidates;
        open |= has_several(candidates) ? candidates : 0;
    }
    for (int i = 0; open & ~twice && i < cells.count; i++) {
        const uint64_t hidden = slate->candidates[cells.items[i]] & open & ~twice;
        if (hidden) /* of two, the other is left without a place */
            narrow(slate, cells.items[i], bit(lowest(hidden)));
    }
    return once == first_bits(slate->layout->symbols);
}

static int take_changed(struct slate *slate)
{
    for (int word = 0; 64 * word < slate->layout->regions; word++)
        if (slate->changed[word])
            return 64 * word + take_lowest(&slate->changed[word]);
    return -1;
}

bool slate_settle(struct slate *slate)
{
    for (;;) {
        while (slate->waiting) {
            const int cell = slate->singles[--slate->waiting];
            if (!slate->candidates[cell])
                return false;
            strike_from_peers(slate, cell, slate->candidates[cell]);
        }
        const int region = take_changed(slate);
        if (region < 0)
            return true;
        if (layout_is_full(slate->layout, region) &&
            !fill_hidden_singles(slate, slate->layout->cells_in[region]))
            return false;
    }
}

void slate_undo(struct slate *slate, size_t changes)
{
    while (slate->changes > changes) {
        const struct slate_change change = slate->trail[--slate->changes];
        slate->candidates[change.cell] = change.before;
    }
    slate->waiting = 0;
    memset(slate->changed, 0, sizeof slate->changed);
}
