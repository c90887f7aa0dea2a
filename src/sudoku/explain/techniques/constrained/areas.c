/*
 * Innies and outies. An area is a full region, or up to four rows or columns side by side; in the
 * extreme tier, any number. Its balance gives a sum, from which each candidate goes that no way
 * has.
 */
#include "sudoku/explain/techniques/constrained/balance.h"
#include "sudoku/explain/techniques/constrained/narrowing.h"
#include "sudoku/explain/techniques/constrained/ways.h"
#include "sudoku/explain/techniques/finders.h"

static void try_area(struct step_search *search, const uint16_t *regions, int count)
{
    const struct technique_info *technique = &techniques[search->technique];
    passdoku_step *step = begin_step(search);
    for (int i = 0; i < count; i++)
        group_add(&step->regions, regions[i]);
    struct balance balance;
    draw_balance(&balance, step);
    const bool outward = technique->family == FAMILY_OUTIES;
    const struct side *added = outward ? &balance.outies : &balance.innies;
    const struct side *taken = outward ? &balance.innies : &balance.outies;

    /* Without a cage it would only be a costly way to find subsets. */
    if (!balance.cages.count || !added->empty.count ||
        (taken->empty.count > 0) != (technique->family == FAMILY_DIFFERENCES) ||
        added->empty.count + taken->empty.count > technique->size)
        return;
    step->cells = added->empty;
    step->others = taken->empty;
    step->constraints = balance.cages;
    step->total = (outward ? -1 : 1) * (balance.area_total - balance.cage_total) -
                  added->filled_total + taken->filled_total;
    strike_without_way(step);
    offer_narrowing(search);
    query_poll(&search->query);
}

static void try_lines(struct step_search *search, const struct square *square, int count)
{
    for (int way = 0; way < 2; way++)
        for (int first = 0;
             first + count <= search->marks->layout->symbols && narrowing_goes_on(search); first++)
            try_area(search, &square->lines[way][first], count);
}

void find_areas(struct step_search *search)
{
    const passdoku_layout *layout = search->marks->layout;
    const int most = techniques[search->technique].tier == PASSDOKU_TIER_EXTREME
                         ? MIN(layout->symbols, MAX_GROUP / layout->symbols)
                         : 4;
    for (uint16_t region = 0; region < layout->regions && narrowing_goes_on(search); region++)
        if (layout_is_full(layout, region))
            try_area(search, &region, 1);
    for (int count = 2; count <= most; count++)
        for (int i = 0; i < layout->squares; i++)
            try_lines(search, &layout->square[i], count);
}
