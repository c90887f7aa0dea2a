/*
 * Locked candidates. A full region must hold a symbol. If all its places for it lie in another
 * region too, that one gets the symbol there, and so nowhere else. It is called claiming when the
 * first region is a line, and pointing when it is not.
 */
#include "sudoku/explain/techniques/finders.h"

/* The places of these cells in a region, or none unless it holds them all. */
static uint64_t places_within(const struct sheet *sheet, int region, const struct group *cells)
{
    uint64_t places = 0;
    for (int i = 0; i < cells->count; i++) {
        const uint64_t own = bearing(sheet, cells->items[i], region).own;
        if (!own)
            return 0;
        places |= own;
    }
    return places;
}

static void try_symbol(struct hunt *hunt, int region, int symbol)
{
    const struct sheet *sheet = hunt->sheet;
    const uint64_t places = places_of(sheet, region, symbol);
    if (!places)
        return;
    const struct list covers = sheet->layout->regions_of[cell_of(sheet, region, lowest(places))];
    for (int i = 0; i < covers.count; i++) {
        const int cover = covers.items[i];
        if (cover == region)
            continue;
        struct deduction *step = hunt_draft(hunt);
        group_add_places(&step->cells, sheet, region, places);
        const uint64_t locked = places_within(sheet, cover, &step->cells);
        if (!locked)
            continue;
        group_add(&step->regions, region);
        group_add(&step->covers, cover);
        step->symbols = bit(symbol);
        strike_places(step, sheet, cover, ~locked, bit(symbol));
        hunt_offer(hunt, 0);
    }
}

void find_locked_candidates(struct hunt *hunt)
{
    const struct sheet *sheet = hunt->sheet;
    for (int region = 0; region < sheet->layout->regions && hunt_goes_on(hunt); region++) {
        if ((is_line(sheet->layout->kind[region]) ? CLAIMING : POINTING) != hunt->technique)
            continue;
        for (uint64_t due = sheet->regions[region].due; due;)
            try_symbol(hunt, region, take_lowest(&due));
    }
}
