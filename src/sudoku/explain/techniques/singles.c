/*
 * Singles. A full region holds every symbol, so a symbol with one place there goes in it: a hidden
 * single. Every cell holds a symbol, so a cell with one candidate takes it: a naked single.
 */
#include "sudoku/explain/techniques/finders.h"

static enum technique kind_of_single(const struct pencil_marks *marks, int region)
{
    if (!has_several(marks->regions[region].due))
        return LAST_CELL;
    return is_line(marks->layout->kind[region]) ? HIDDEN_SINGLE_IN_LINE : HIDDEN_SINGLE;
}

static void offer_single(struct step_search *search, int cell, int symbol, int region)
{
    passdoku_step *step = begin_step(search);
    group_add(&step->cells, cell);
    if (region != NO_REGION)
        group_add(&step->regions, region);
    step->symbols = bit(symbol);
    step_place(step, (struct candidate){cell, symbol});
    offer_step(search, 0);
}

void find_hidden_singles(struct step_search *search)
{
    const struct pencil_marks *marks = search->marks;
    for (int region = 0; region < marks->layout->regions && search_goes_on(search); region++) {
        if (kind_of_single(marks, region) != search->technique)
            continue;
        for (uint64_t due = marks->regions[region].due; due;) {
            const int symbol = take_lowest(&due);
            const uint64_t places = places_of(marks, region, symbol);
            if (places && !has_several(places))
                offer_single(search, cell_of(marks, region, lowest(places)), symbol, region);
        }
    }
}

void find_naked_singles(struct step_search *search)
{
    for (int cell = 0; cell < search->marks->layout->cells && search_goes_on(search); cell++) {
        const uint64_t candidates = search->marks->candidates[cell];
        if (candidates && !has_several(candidates))
            offer_single(search, cell, lowest(candidates), NO_REGION);
    }
}
