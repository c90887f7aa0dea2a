#include "sudoku/solve/propagation.h"

static void enqueue(struct region_queue *queue, int region)
{
    if (!queue->listed[region]) {
        queue->listed[region] = true;
        queue->ring[(queue->first + queue->count++) % MAX_REGIONS] = (uint16_t)region;
    }
}

static int dequeue(struct region_queue *queue)
{
    const int region = queue->ring[queue->first];
    queue->first = (queue->first + 1) % MAX_REGIONS;
    queue->count--;
    queue->listed[region] = false;
    return region;
}

void propagation_start(struct propagation *propagation, struct candidates *candidates)
{
    *propagation = (struct propagation){.candidates = candidates};
    for (int region = 0; region < candidates->layout->regions; region++)
        enqueue(&propagation->for_singles, region);
}

static void enqueue_changes(struct propagation *propagation)
{
    struct candidates *candidates = propagation->candidates;
    for (size_t at = candidates->propagated; at < candidates->changes; at++) {
        const struct list regions = candidates->layout->regions_of[candidates->trail[at].cell];
        for (int i = 0; i < regions.count; i++)
            enqueue(&propagation->for_singles, regions.items[i]);
    }
    candidates->propagated = candidates->changes;
}

/* Strikes what the region's filled cells hold from its others, and fills its hidden singles. */
static bool singles(struct propagation *propagation, int region)
{
    struct candidates *candidates = propagation->candidates;
    const struct list cells = candidates->layout->cells_in[region];
    uint16_t open[MAX_SYMBOLS];
    int count = 0;
    uint64_t placed = 0, once = 0, twice = 0, conflict = 0;
    for (int i = 0; i < cells.count; i++) {
        const uint64_t set = candidates->of[cells.items[i]];
        const bool several = has_several(set);
        open[count] = cells.items[i];
        count += several;
        const uint64_t held = several ? 0 : set;
        conflict |= (placed & held) | (set == 0);
        placed |= held;
    }
    if (conflict) /* a cell has no candidate, or two clash */
        return false;

    for (int i = 0; i < count; i++) {
        const uint64_t left = candidates->of[open[i]] & ~placed;
        twice |= once & left;
        once |= left;
    }
    /* A short region need not hold every symbol. */
    const bool full = layout_is_full(candidates->layout, region);
    if (full && (placed | once) != first_bits(candidates->layout->symbols))
        return false;

    const uint64_t one_place = full ? once & ~twice : 0;
    for (int i = 0; i < count; i++) {
        const uint64_t set = candidates->of[open[i]], hidden = set & one_place;
        if (has_several(hidden))
            return false;
        if (hidden || set & placed)
            candidates_keep(candidates, open[i], hidden ? hidden : ~placed);
    }
    if (full && count > 1)
        enqueue(&propagation->for_locked, region);
    return true;
}

static bool all_lie_in(const passdoku_layout *layout, struct list cells, uint64_t chosen,
                       int region)
{
    while (chosen)
        if (!layout_holds(layout, region, cells.items[take_lowest(&chosen)]))
            return false;
    return true;
}

static void strike_outside(struct candidates *candidates, int region, int spared, int symbol)
{
    const struct list cells = candidates->layout->cells_in[region];
    for (int i = 0; i < cells.count; i++)
        if (candidates->of[cells.items[i]] & bit(symbol) &&
            !layout_holds(candidates->layout, spared, cells.items[i]))
            candidates_keep(candidates, cells.items[i], ~bit(symbol));
}

/* If all of a symbol's places in this region lie in another too, the rest of that one loses it. */
static void locked_candidates(struct candidates *candidates, int region)
{
    const passdoku_layout *layout = candidates->layout;
    const struct list cells = layout->cells_in[region];
    uint64_t places[MAX_SYMBOLS] = {0};
    for (int i = 0; i < cells.count; i++)
        for (uint64_t left = candidates->of[cells.items[i]]; left;)
            places[take_lowest(&left)] |= bit(i);

    for (int symbol = 0; symbol < layout->symbols; symbol++) {
        if (!has_several(places[symbol]))
            continue;
        const struct list others = layout->regions_of[cells.items[take_lowest(&places[symbol])]];
        for (int i = 0; i < others.count; i++)
            if (others.items[i] != region &&
                all_lie_in(layout, cells, places[symbol], others.items[i]))
                strike_outside(candidates, others.items[i], region, symbol);
    }
}

bool propagate(struct propagation *propagation, bool locked)
{
    for (;;) {
        enqueue_changes(propagation);
        if (propagation->for_singles.count) {
            propagation->conflict = dequeue(&propagation->for_singles);
            if (!singles(propagation, propagation->conflict))
                return false;
        } else if (locked && propagation->for_locked.count) {
            locked_candidates(propagation->candidates, dequeue(&propagation->for_locked));
        } else {
            return true;
        }
    }
}

void propagation_undo(struct propagation *propagation, size_t changes)
{
    candidates_undo(propagation->candidates, changes);
    while (propagation->for_singles.count)
        dequeue(&propagation->for_singles);
    while (propagation->for_locked.count)
        dequeue(&propagation->for_locked);
}
