/* By Hall's theorem, a region has a violator just if its cells cannot be matched with symbols. */
#include "sudoku/solve/hall_violator.h"

#include "base/bits.h"

struct matching {
    struct list cells;
    const uint64_t *candidates;
    uint64_t taken;
    int holder[MAX_SYMBOLS];
    struct hall_violator *visited;
};

/* Gives a cell a symbol, if need be by moving its holder on to another. */
static bool augment(struct matching *matching, int place)
{
    const uint64_t candidates = matching->candidates[matching->cells.items[place]];
    struct hall_violator *visited = matching->visited;
    visited->cells |= bit(place);
    if (candidates & ~matching->taken) {
        const int symbol = lowest(candidates & ~matching->taken);
        matching->taken |= bit(symbol);
        matching->holder[symbol] = place;
        return true;
    }
    while (candidates & ~visited->symbols) {
        const int symbol = lowest(candidates & ~visited->symbols);
        visited->symbols |= bit(symbol);
        if (augment(matching, matching->holder[symbol])) {
            matching->holder[symbol] = place;
            return true;
        }
    }
    return false;
}

bool find_hall_violator(struct hall_violator *violator, const passdoku_layout *layout,
                        const uint64_t *candidates)
{
    for (int region = 0; region < layout->regions; region++) {
        struct matching matching = {layout->cells_in[region], candidates, .visited = violator};
        for (int place = 0; place < matching.cells.count; place++) {
            *violator = (struct hall_violator){.region = region};
            if (!augment(&matching, place))
                return true;
        }
    }
    return false;
}
