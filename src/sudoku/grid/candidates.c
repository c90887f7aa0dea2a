#include "sudoku/grid/candidates.h"

#include <stdlib.h>
#include <string.h>

static void agenda_add(struct agenda *agenda, int region)
{
    if (!agenda->listed[region]) {
        agenda->listed[region] = true;
        agenda->ring[(agenda->first + agenda->count++) % MAX_REGIONS] = (uint16_t)region;
    }
}

static int agenda_take(struct agenda *agenda)
{
    const int region = agenda->ring[agenda->first];
    agenda->first = (agenda->first + 1) % MAX_REGIONS;
    agenda->count--;
    agenda->listed[region] = false;
    return region;
}

struct board *board_new(const passdoku_layout *layout, const uint64_t *candidates)
{
    const size_t cells = (size_t)layout->cells;
    struct board *board =
        malloc(sizeof *board + cells * (size_t)layout->symbols * sizeof *board->trail);
    if (!board)
        return NULL;
    board->layout = layout;
    board->changes = 0;
    board->for_singles = board->for_locked = (struct agenda){0};
    memcpy(board->candidates, candidates, cells * sizeof *candidates);
    for (int region = 0; region < layout->regions; region++)
        agenda_add(&board->for_singles, region);
    return board;
}

void board_narrow(struct board *board, int cell, uint64_t kept)
{
    board->trail[board->changes++] = (struct change){board->candidates[cell], cell};
    board->candidates[cell] &= kept;
    const struct list regions = board->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++)
        agenda_add(&board->for_singles, regions.items[i]);
}

/* Strikes what the region's filled cells hold from its others, and fills its hidden singles. */
static bool singles(struct board *board, int region)
{
    const struct list cells = board->layout->cells_in[region];
    uint16_t open[MAX_SYMBOLS];
    int count = 0;
    uint64_t placed = 0, once = 0, twice = 0, trouble = 0;
    for (int i = 0; i < cells.count; i++) {
        const uint64_t candidates = board->candidates[cells.items[i]];
        const bool several = has_several(candidates);
        open[count] = cells.items[i];
        count += several;
        const uint64_t held = several ? 0 : candidates;
        trouble |= (placed & held) | (candidates == 0);
        placed |= held;
    }
    if (trouble) /* a cell is starved, or two clash */
        return false;

    for (int i = 0; i < count; i++) {
        const uint64_t left = board->candidates[open[i]] & ~placed;
        twice |= once & left;
        once |= left;
    }
    /* A short region need not hold every symbol. */
    const bool full = layout_is_full(board->layout, region);
    if (full && (placed | once) != first_bits(board->layout->symbols))
        return false;

    const uint64_t lonely = full ? once & ~twice : 0;
    for (int i = 0; i < count; i++) {
        const uint64_t candidates = board->candidates[open[i]], hidden = candidates & lonely;
        if (has_several(hidden))
            return false;
        if (hidden || candidates & placed)
            board_narrow(board, open[i], hidden ? hidden : ~placed);
    }
    if (full && count > 1)
        agenda_add(&board->for_locked, region);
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

static void strike_outside(struct board *board, int region, int spared, int symbol)
{
    const struct list cells = board->layout->cells_in[region];
    for (int i = 0; i < cells.count; i++)
        if (board->candidates[cells.items[i]] & bit(symbol) &&
            !layout_holds(board->layout, spared, cells.items[i]))
            board_narrow(board, cells.items[i], ~bit(symbol));
}

/* If all of a symbol's places in this region lie in another too, the rest of that one loses it. */
static void locked_candidates(struct board *board, int region)
{
    const passdoku_layout *layout = board->layout;
    const struct list cells = layout->cells_in[region];
    uint64_t places[MAX_SYMBOLS] = {0};
    for (int i = 0; i < cells.count; i++)
        for (uint64_t left = board->candidates[cells.items[i]]; left;)
            places[take_lowest(&left)] |= bit(i);

    for (int symbol = 0; symbol < layout->symbols; symbol++) {
        if (!has_several(places[symbol]))
            continue;
        const struct list others = layout->regions_of[cells.items[take_lowest(&places[symbol])]];
        for (int i = 0; i < others.count; i++)
            if (others.items[i] != region &&
                all_lie_in(layout, cells, places[symbol], others.items[i]))
                strike_outside(board, others.items[i], region, symbol);
    }
}

bool board_fill_singles(struct board *board)
{
    while (board->for_singles.count) {
        board->culprit = agenda_take(&board->for_singles);
        if (!singles(board, board->culprit))
            return false;
    }
    return true;
}

bool board_settle(struct board *board)
{
    while (board_fill_singles(board)) {
        if (!board->for_locked.count)
            return true;
        locked_candidates(board, agenda_take(&board->for_locked));
    }
    return false;
}

void board_undo(struct board *board, size_t changes)
{
    while (board->changes > changes) {
        const struct change change = board->trail[--board->changes];
        board->candidates[change.cell] = change.before;
    }
    while (board->for_singles.count)
        agenda_take(&board->for_singles);
    while (board->for_locked.count)
        agenda_take(&board->for_locked);
}
