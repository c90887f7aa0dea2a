#include "sudoku/explain/step.h"

#include <string.h>

bool group_has(const struct group *group, int item)
{
    for (int i = 0; i < group->count; i++)
        if (group->items[i] == item)
            return true;
    return false;
}

void group_include(struct group *group, int item)
{
    if (group->count < MAX_GROUP && !group_has(group, item))
        group_add(group, item);
}

void group_add_places(struct group *cells, const struct pencil_marks *marks, int region,
                      uint64_t places)
{
    while (places)
        group_add(cells, cell_of(marks, region, take_lowest(&places)));
}

void step_copy(passdoku_step *copy, const passdoku_step *step)
{
    memcpy(copy, step,
           offsetof(passdoku_step, constraints.items) +
               (size_t)step->constraints.count * sizeof *step->constraints.items);
    memcpy(copy->links, step->links, (size_t)step->link_count * sizeof *step->links);
    memcpy(copy->strikes, step->strikes, (size_t)step->strike_count * sizeof *step->strikes);
}

void step_clear(passdoku_step *step)
{
    step->cells.count = step->others.count = step->regions.count = step->covers.count = 0;
    step->symbols = step->other_symbols = 0;
    step->constraints.count = step->link_count = step->strike_count = step->slack = 0;
    step->closed = step->places = false;
}

void step_place(passdoku_step *step, struct candidate candidate)
{
    step->places = true;
    step->placement = candidate;
}

void strike_cell(passdoku_step *step, int cell, uint64_t symbols)
{
    symbols &= step->marks->candidates[cell];
    if (!symbols)
        return;
    struct strike *at = step->strikes, *end = at + step->strike_count;
    while (at < end && at->cell < cell)
        at++;
    if (at < end && at->cell == cell) {
        at->symbols |= symbols;
    } else if (step->strike_count < MAX_GROUP) { /* else it is left to a later step */
        memmove(at + 1, at, (size_t)(end - at) * sizeof *at);
        *at = (struct strike){cell, symbols, 0};
        step->strike_count++;
    }
}

void strike_places(passdoku_step *step, int region, uint64_t places, uint64_t symbols)
{
    const struct pencil_marks *marks = step->marks;
    while (symbols) {
        const int symbol = take_lowest(&symbols);
        for (uint64_t rest = places & places_of(marks, region, symbol); rest;)
            strike_cell(step, cell_of(marks, region, take_lowest(&rest)), bit(symbol));
    }
}

void strike_seen(passdoku_step *step, int cell, const struct group *others, int symbol)
{
    const struct pencil_marks *marks = step->marks;
    const struct list regions = marks->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++) {
        uint64_t places = relation(marks, cell, regions.items[i]).seen;
        for (int j = 0; j < others->count; j++)
            places &= relation(marks, others->items[j], regions.items[i]).seen;
        strike_places(step, regions.items[i], places, bit(symbol));
    }
}

struct group places_among_cells(const passdoku_step *step, int symbol)
{
    struct group places;
    places.count = 0;
    for (int i = 0; i < step->cells.count; i++)
        if (step->marks->candidates[step->cells.items[i]] & bit(symbol))
            group_add(&places, step->cells.items[i]);
    return places;
}

void strike_locked(passdoku_step *step, int symbol)
{
    const struct group places = places_among_cells(step, symbol);
    if (places.count)
        strike_seen_by(step, &places, symbol);
    step->symbols = struck_symbols(step);
}

uint64_t struck_symbols(const passdoku_step *step)
{
    uint64_t symbols = 0;
    for (int i = 0; i < step->strike_count; i++)
        symbols |= step->strikes[i].symbols;
    return symbols;
}

void step_apply(struct pencil_marks *marks, const passdoku_step *step)
{
    if (step->places && !step->strike_count)
        pencil_marks_fill(marks, step->placement.cell, step->placement.symbol);
    for (const struct strike *at = step->strikes; at < step->strikes + step->strike_count; at++)
        if (at->fills)
            pencil_marks_fill(marks, at->cell, at->fills - 1);
        else
            pencil_marks_strike(marks, at->cell, at->symbols);
}

const char *passdoku_step_technique(const passdoku_step *step)
{
    return techniques[step->technique].name;
}

int passdoku_step_rating(const passdoku_step *step)
{
    return step->rating;
}

int passdoku_step_cell(const passdoku_step *step)
{
    return step->places ? step->placement.cell : -1;
}

int passdoku_step_symbol(const passdoku_step *step)
{
    return step->places ? step->placement.symbol + 1 : 0;
}

int passdoku_step_fills(const passdoku_step *step, int cell)
{
    for (int i = 0; i < step->strike_count; i++)
        if (step->strikes[i].cell == cell)
            return step->strikes[i].fills;
    return cell == passdoku_step_cell(step) ? passdoku_step_symbol(step) : 0;
}

uint64_t passdoku_step_strikes(const passdoku_step *step, int cell)
{
    for (int i = 0; i < step->strike_count; i++)
        if (step->strikes[i].cell == cell)
            return step->strikes[i].symbols;
    return 0;
}
