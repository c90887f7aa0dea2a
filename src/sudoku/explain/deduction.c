#include "sudoku/explain/deduction.h"

#include <string.h>

void group_add_places(struct group *cells, const struct sheet *sheet, int region, uint64_t places)
{
    while (places)
        group_add(cells, cell_of(sheet, region, take_lowest(&places)));
}

void deduction_clear(struct deduction *step)
{
    step->cells.count = step->others.count = step->regions.count = step->covers.count = 0;
    step->symbols = step->hinge = 0;
    step->link_count = step->strike_count = 0;
    step->closed = step->places = false;
}

void deduction_place(struct deduction *step, struct candidate candidate)
{
    step->places = true;
    step->placement = candidate;
}

void strike_cell(struct deduction *step, const struct sheet *sheet, int cell, uint64_t symbols)
{
    symbols &= sheet->candidates[cell];
    if (!symbols)
        return;
    struct strike *at = step->strikes, *end = at + step->strike_count;
    while (at < end && at->cell < cell)
        at++;
    if (at < end && at->cell == cell) {
        at->symbols |= symbols;
    } else if (step->strike_count < MAX_GROUP) { /* else it is left to a later step */
        memmove(at + 1, at, (size_t)(end - at) * sizeof *at);
        *at = (struct strike){cell, symbols};
        step->strike_count++;
    }
}

void strike_places(struct deduction *step, const struct sheet *sheet, int region, uint64_t places,
                   uint64_t symbols)
{
    while (symbols) {
        const int symbol = take_lowest(&symbols);
        for (uint64_t rest = places & places_of(sheet, region, symbol); rest;)
            strike_cell(step, sheet, cell_of(sheet, region, take_lowest(&rest)), bit(symbol));
    }
}

void strike_seen(struct deduction *step, const struct sheet *sheet, int cell,
                 const struct group *others, int symbol)
{
    const struct list regions = sheet->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++) {
        uint64_t places = bearing(sheet, cell, regions.items[i]).seen;
        for (int j = 0; j < others->count; j++)
            places &= bearing(sheet, others->items[j], regions.items[i]).seen;
        strike_places(step, sheet, regions.items[i], places, bit(symbol));
    }
}

void deduction_apply(struct sheet *sheet, const struct deduction *step)
{
    if (step->places)
        sheet_fill(sheet, step->placement.cell, step->placement.symbol);
    for (int i = 0; i < step->strike_count; i++)
        sheet_strike(sheet, step->strikes[i].cell, step->strikes[i].symbols);
}
