#include "sudoku/explain/techniques/implications.h"

#include <stdlib.h>

struct trail *trail_new(const struct sheet *sheet)
{
    const passdoku_layout *layout = sheet->layout;
    const size_t most = 2 * (size_t)layout->cells * (size_t)layout->symbols;
    struct trail *trail = malloc(sizeof *trail);
    if (!trail)
        return NULL;
    *trail = (struct trail){
        .sheet = sheet,
        .facts = malloc(most * sizeof *trail->facts),
        .numbers = calloc(most, sizeof *trail->numbers),
        .lost_candidates = calloc((size_t)layout->cells, sizeof *trail->lost_candidates),
        .lost_places = calloc((size_t)layout->regions, sizeof *trail->lost_places),
    };
    if (!trail->facts || !trail->numbers || !trail->lost_candidates || !trail->lost_places) {
        trail_free(trail);
        return NULL;
    }
    return trail;
}

void trail_free(struct trail *trail)
{
    if (!trail)
        return;
    free(trail->facts);
    free(trail->numbers);
    free(trail->lost_candidates);
    free(trail->lost_places);
    free(trail);
}

static int *number_of(const struct trail *trail, struct candidate candidate, bool holds)
{
    const int n = trail->sheet->layout->symbols;
    return &trail->numbers[2 * (candidate.cell * n + candidate.symbol) + holds];
}

const struct fact *trail_denial(const struct trail *trail, struct candidate candidate)
{
    return &trail->facts[*number_of(trail, candidate, false) - 1];
}

/* Adds a consequence of the current fact, unless it is known. */
static void infer(struct trail *trail, int cell, int symbol, int region)
{
    const struct fact *cause = &trail->facts[trail->current];
    const struct link link = {{cell, symbol}, !cause->link.holds, region, trail->current};
    int *number = number_of(trail, link.candidate, link.holds);
    if (*number)
        return;
    trail->facts[trail->count++] = (struct fact){link, cause->depth + 1};
    *number = trail->count;
}

static void follow_affirmation(struct trail *trail, int cell, int symbol)
{
    const struct sheet *sheet = trail->sheet;
    const struct list regions = sheet->layout->regions_of[cell];
    if (trail->inferences & ONE_PER_CELL)
        for (uint64_t others = sheet->candidates[cell] & ~bit(symbol); others;)
            infer(trail, cell, take_lowest(&others), NO_REGION);
    for (int i = 0; i < regions.count; i++) {
        const int region = regions.items[i];
        uint64_t others = places_of(sheet, region, symbol) & ~bearing(sheet, cell, region).own;
        while (others)
            infer(trail, cell_of(sheet, region, take_lowest(&others)), symbol, region);
    }
}

static void follow_denial(struct trail *trail, int cell, int symbol)
{
    const struct sheet *sheet = trail->sheet;
    const struct list regions = sheet->layout->regions_of[cell];
    const bool dynamic = trail->inferences & DYNAMIC;
    const uint64_t symbols =
        sheet->candidates[cell] & ~(dynamic ? trail->lost_candidates[cell] : bit(symbol));
    if (trail->inferences & LAST_CANDIDATE && symbols && !has_several(symbols))
        infer(trail, cell, lowest(symbols), NO_REGION);
    for (int i = 0; trail->inferences & LAST_PLACE && i < regions.count; i++) {
        const int region = regions.items[i];
        const uint64_t places =
            places_of(sheet, region, symbol) &
            ~(dynamic ? trail->lost_places[region][symbol] : bearing(sheet, cell, region).own);
        if (places && !has_several(places) && sheet->regions[region].due)
            infer(trail, cell_of(sheet, region, lowest(places)), symbol, region);
    }
}

/* Enters a denial among the losses, or takes it out again. */
static void toggle_loss(struct trail *trail, const struct link *link)
{
    if (link->holds)
        return;
    const int cell = link->candidate.cell, symbol = link->candidate.symbol;
    const struct list regions = trail->sheet->layout->regions_of[cell];
    trail->lost_candidates[cell] ^= bit(symbol);
    for (int i = 0; i < regions.count; i++)
        trail->lost_places[regions.items[i]][symbol] ^=
            bearing(trail->sheet, cell, regions.items[i]).own;
}

const struct fact *trail_start(struct trail *trail, struct candidate candidate, bool holds,
                               unsigned inferences)
{
    for (int i = 0; i < trail->count; i++) {
        const struct link *link = &trail->facts[i].link;
        *number_of(trail, link->candidate, link->holds) = 0;
        if (i <= trail->current)
            toggle_loss(trail, link);
    }
    trail->inferences = inferences;
    trail->facts[0] = (struct fact){{candidate, holds, NO_REGION, SUPPOSED}, 1};
    trail->count = *number_of(trail, candidate, holds) = 1;
    trail->current = 0;
    toggle_loss(trail, &trail->facts[0].link);
    return trail->facts;
}

const struct fact *trail_next(struct trail *trail)
{
    const struct link *link = &trail->facts[trail->current].link;
    if (link->holds)
        follow_affirmation(trail, link->candidate.cell, link->candidate.symbol);
    else
        follow_denial(trail, link->candidate.cell, link->candidate.symbol);
    if (trail->current + 1 == trail->count)
        return NULL;
    const struct fact *fact = &trail->facts[++trail->current];
    toggle_loss(trail, &fact->link);
    return fact;
}
