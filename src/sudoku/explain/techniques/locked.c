/*
 * Locked candidates. A full region must hold a symbol. If all its places for it lie in another
 * region too, that one gets the symbol there, and so nowhere else. It is called claiming when the
 * first region is a line, and pointing when it is not.
 */
#include "sudoku/explain/techniques/finders.h"

/* The places of these cells in a region, or none unless it holds them all. */
static uint64_t places_within(const struct pencil_marks *marks, int region,
                              const struct group *cells)
{
    uint64_t places = 0;
    for (int i = 0; i < cells->count; i++) {
        const uint64_t own = relation(marks, cells->items[i], region).own;
        if (!own)
            return 0;
        places |= own;
    }
    return places;
}

static void try_symbol(struct step_search *search, int region, int symbol)
{
    const struct pencil_marks *marks = search->marks;
    const uint64_t places = places_of(marks, region, symbol);
    if (!places)
        return;
    const struct list covers = marks->layout->regions_of[cell_of(marks, region, lowest(places))];
    for (int i = 0; i < covers.count; i++) {
        const int cover = covers.items[i];
        if (cover == region)
            continue;
        passdoku_step *step = begin_step(search);
        group_add_places(&step->cells, marks, region, places);
        const uint64_t locked = places_within(marks, cover, &step->cells);
        if (!locked)
            continue;
        group_add(&step->regions, region);
        group_add(&step->covers, cover);
        step->symbols = bit(symbol);
        strike_places(step, cover, ~locked, bit(symbol));
        offer_step(search, 0);
    }
}

void find_locked_candidates(struct step_search *search)
{
    const struct pencil_marks *marks = search->marks;
    for (int region = 0; region < marks->layout->regions && search_goes_on(search); region++) {
        if ((is_line(marks->layout->kind[region]) ? CLAIMING : POINTING) != search->technique)
            continue;
        for (uint64_t due = marks->regions[region].due; due;)
            try_symbol(search, region, take_lowest(&due));
    }
}
