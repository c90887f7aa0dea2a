/*
 * The bivalue universal grave (BUG), for a puzzle that is proved to have one solution. In a grave,
 * every empty cell has two candidates, and every candidate of a region has two places there. A
 * region with k empty cells then has k candidates, even if it is short, so a solution puts each
 * into one of its two places. Giving every cell its other candidate would be a second solution,
 * and one within the pencil marks.
 *
 * So if the grid would be a grave without one symbol in a few cells, one of those has that symbol.
 * A single cell takes it (type 1); else it goes from the cells that see them all (type 2).
 */
#include "sudoku/explain/techniques/finders.h"

/* Gathers the cells with three candidates, and returns those that they share: the suspects. */
static uint64_t find_suspects(struct group *cells, const struct pencil_marks *marks)
{
    uint64_t shared = UINT64_MAX;
    for (int cell = 0; cell < marks->layout->cells; cell++) {
        if (!marks->candidates[cell] || is_bivalue(marks, cell))
            continue;
        if (count_bits(marks->candidates[cell]) != 3 || cells->count == MAX_GROUP)
            return 0;
        group_add(cells, cell);
        shared &= marks->candidates[cell];
    }
    return cells->count ? shared : 0;
}

static bool is_grave_without(const struct pencil_marks *marks, const struct group *cells,
                             int suspect)
{
    for (int region = 0; region < marks->layout->regions; region++) {
        uint64_t spared = 0;
        for (int i = 0; i < cells->count; i++)
            spared |= relation(marks, cells->items[i], region).own;
        for (int symbol = 0; symbol < marks->layout->symbols; symbol++) {
            const uint64_t places =
                places_of(marks, region, symbol) & ~(symbol == suspect ? spared : 0);
            if (places && !has_two(places))
                return false;
        }
    }
    return true;
}

void find_bugs(struct step_search *search)
{
    const struct pencil_marks *marks = search->marks;
    struct group cells = {0};
    uint64_t suspects = marks->unique ? find_suspects(&cells, marks) : 0;
    if ((cells.count == 1 ? BUG_1 : BUG_2) != search->technique)
        return;
    while (suspects) {
        const int symbol = take_lowest(&suspects);
        if (!is_grave_without(marks, &cells, symbol))
            continue;
        passdoku_step *step = begin_step(search);
        step->cells = cells;
        step->symbols = bit(symbol);
        if (cells.count == 1)
            step_place(step, (struct candidate){cells.items[0], symbol});
        else
            strike_seen_by(step, &cells, symbol);
        offer_step(search, 0);
    }
}
