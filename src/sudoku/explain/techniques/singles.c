/*
 * Singles. A full region holds every symbol, so a symbol with one place there goes in it: a hidden
 * single. Every cell holds a symbol, so a cell with one candidate takes it: a naked single.
 */
#include "sudoku/explain/techniques/finders.h"

static enum technique kind_of_single(const struct sheet *sheet, int region)
{
    if (!has_several(sheet->regions[region].due))
        return LAST_CELL;
    return is_line(sheet->layout->kind[region]) ? HIDDEN_SINGLE_IN_LINE : HIDDEN_SINGLE;
}

static void offer_single(struct hunt *hunt, int cell, int symbol, int region)
{
    struct deduction *step = hunt_draft(hunt);
    group_add(&step->cells, cell);
    if (region != NO_REGION)
        group_add(&step->regions, region);
    step->symbols = bit(symbol);
    deduction_place(step, (struct candidate){cell, symbol});
    hunt_offer(hunt, 0);
}

void find_hidden_singles(struct hunt *hunt)
{
    const struct sheet *sheet = hunt->sheet;
    for (int region = 0; region < sheet->layout->regions && hunt_goes_on(hunt); region++) {
        if (kind_of_single(sheet, region) != hunt->technique)
            continue;
        for (uint64_t due = sheet->regions[region].due; due;) {
            const int symbol = take_lowest(&due);
            const uint64_t places = places_of(sheet, region, symbol);
            if (places && !has_several(places))
                offer_single(hunt, cell_of(sheet, region, lowest(places)), symbol, region);
        }
    }
}

void find_naked_singles(struct hunt *hunt)
{
    for (int cell = 0; cell < hunt->sheet->layout->cells && hunt_goes_on(hunt); cell++) {
        const uint64_t candidates = hunt->sheet->candidates[cell];
        if (candidates && !has_several(candidates))
            offer_single(hunt, cell, lowest(candidates), NO_REGION);
    }
}
