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

/* Whether no full region of a cell has got a symbol. */
static bool is_due_at(const struct pencil_marks *marks, int cell, int symbol)
{
    const struct list regions = marks->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++)
        if (layout_is_full(marks->layout, regions.items[i]) &&
            !(marks->regions[regions.items[i]].due & bit(symbol)))
            return false;
    return true;
}

/* Notes the constraints by which filled cells alone keep any of these symbols from a cell. */
static void credit_repeats(passdoku_step *step, int cell, uint64_t symbols)
{
    const struct pencil_marks *marks = step->marks;
    for (int i = 0; !marks->filled[cell] && i < count_exits(marks->constraints, cell); i++) {
        const struct arc arc = exit_of(marks->constraints, cell, i);
        const int symbol = marks->filled[arc.to] - 1;
        if (symbol >= 0 && symbols & bit(symbol) && is_due_at(marks, cell, symbol) &&
            is_of_kinds(marks->constraints, arc.constraint, NO_REPEATS))
            group_include(&step->constraints, arc.constraint);
    }
}

/* No step told of what a filled cell struck by a knight's move or in its cage, so a single does. */
static void credit_constraints(passdoku_step *step, int region)
{
    if (region == NO_REGION)
        credit_repeats(step, step->placement.cell, ~step->symbols);
    else
        for (int place = 0; place < step->marks->layout->symbols; place++)
            credit_repeats(step, cell_of(step->marks, region, place), step->symbols);
}

static void offer_single(struct step_search *search, int cell, int symbol, int region)
{
    passdoku_step *step = begin_step(search);
    group_add(&step->cells, cell);
    if (region != NO_REGION)
        group_add(&step->regions, region);
    step->symbols = bit(symbol);
    step_place(step, (struct candidate){cell, symbol});
    if (search->marks->constraints)
        credit_constraints(step, region);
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
