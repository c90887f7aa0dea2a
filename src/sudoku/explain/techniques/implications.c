#include "sudoku/explain/techniques/implications.h"

#include <stdlib.h>

#include "sudoku/explain/techniques/constrained/rivals.h"

struct implications *implications_new(const struct pencil_marks *marks)
{
    const passdoku_layout *layout = marks->layout;
    const size_t most = 2 * (size_t)layout->cells * (size_t)layout->symbols;
    struct implications *implications = malloc(sizeof *implications);
    if (!implications)
        return NULL;
    *implications = (struct implications){
        .marks = marks,
        .rivals = marks->constraints ? rival_cache_new() : NULL,
        .facts = malloc(most * sizeof *implications->facts),
        .numbers = calloc(most, sizeof *implications->numbers),
        .lost_candidates = calloc((size_t)layout->cells, sizeof *implications->lost_candidates),
        .lost_places = calloc((size_t)layout->regions, sizeof *implications->lost_places),
    };
    if (!implications->facts || !implications->numbers || !implications->lost_candidates ||
        !implications->lost_places || (marks->constraints && !implications->rivals)) {
        implications_free(implications);
        return NULL;
    }
    return implications;
}

void implications_free(struct implications *implications)
{
    if (!implications)
        return;
    free(implications->rivals);
    free(implications->facts);
    free(implications->numbers);
    free(implications->lost_candidates);
    free(implications->lost_places);
    free(implications);
}

static int *number_of(const struct implications *implications, struct candidate candidate,
                      bool holds)
{
    const int n = implications->marks->layout->symbols;
    return &implications->numbers[2 * (candidate.cell * n + candidate.symbol) + holds];
}

const struct fact *implications_denial(const struct implications *implications,
                                       struct candidate candidate)
{
    return &implications->facts[*number_of(implications, candidate, false) - 1];
}

/* Adds a consequence of the current fact, unless it is known. */
static void infer(struct implications *implications, int cell, int symbol, int region)
{
    const struct fact *cause = &implications->facts[implications->current];
    const struct link link = {{cell, symbol}, !cause->link.holds, region, implications->current};
    int *number = number_of(implications, link.candidate, link.holds);
    if (*number)
        return;
    implications->facts[implications->count++] = (struct fact){link, cause->depth + 1};
    *number = implications->count;
}

/* A chain that may not change its symbol within a cell may not by a constraint either. */
static void deny_rivals(void *user, struct rivals rivals)
{
    struct implications *implications = user;
    if (!(implications->inferences & ONE_PER_CELL))
        rivals.symbols &= bit(implications->facts[implications->current].link.candidate.symbol);
    while (rivals.symbols)
        infer(implications, rivals.cell, take_lowest(&rivals.symbols), NO_REGION);
}

static void follow_affirmation(struct implications *implications, int cell, int symbol)
{
    const struct pencil_marks *marks = implications->marks;
    const struct list regions = marks->layout->regions_of[cell];
    if (implications->inferences & ONE_PER_CELL)
        for (uint64_t others = marks->candidates[cell] & ~bit(symbol); others;)
            infer(implications, cell, take_lowest(&others), NO_REGION);
    for (int i = 0; i < regions.count; i++) {
        const int region = regions.items[i];
        uint64_t others = places_of(marks, region, symbol) & ~relation(marks, cell, region).own;
        while (others)
            infer(implications, cell_of(marks, region, take_lowest(&others)), symbol, region);
    }
    if (marks->constraints)
        visit_rivals(marks, (struct candidate){cell, symbol}, implications->rivals, deny_rivals,
                     implications);
}

static void follow_denial(struct implications *implications, int cell, int symbol)
{
    const struct pencil_marks *marks = implications->marks;
    const struct list regions = marks->layout->regions_of[cell];
    const bool dynamic = implications->inferences & DYNAMIC;
    const uint64_t symbols =
        marks->candidates[cell] & ~(dynamic ? implications->lost_candidates[cell] : bit(symbol));
    if (implications->inferences & LAST_CANDIDATE && symbols && !has_several(symbols))
        infer(implications, cell, lowest(symbols), NO_REGION);
    for (int i = 0; implications->inferences & LAST_PLACE && i < regions.count; i++) {
        const int region = regions.items[i];
        const uint64_t places =
            places_of(marks, region, symbol) & ~(dynamic ? implications->lost_places[region][symbol]
                                                         : relation(marks, cell, region).own);
        if (places && !has_several(places) && marks->regions[region].due)
            infer(implications, cell_of(marks, region, lowest(places)), symbol, region);
    }
}

/* Enters a denial among the losses, or takes it out again. */
static void toggle_loss(struct implications *implications, const struct link *link)
{
    if (link->holds)
        return;
    const int cell = link->candidate.cell, symbol = link->candidate.symbol;
    const struct list regions = implications->marks->layout->regions_of[cell];
    implications->lost_candidates[cell] ^= bit(symbol);
    for (int i = 0; i < regions.count; i++)
        implications->lost_places[regions.items[i]][symbol] ^=
            relation(implications->marks, cell, regions.items[i]).own;
}

const struct fact *implications_start(struct implications *implications, struct candidate candidate,
                                      bool holds, unsigned inferences)
{
    for (int i = 0; i < implications->count; i++) {
        const struct link *link = &implications->facts[i].link;
        *number_of(implications, link->candidate, link->holds) = 0;
        if (i <= implications->current)
            toggle_loss(implications, link);
    }
    implications->inferences = inferences;
    implications->facts[0] = (struct fact){{candidate, holds, NO_REGION, SUPPOSED}, 1};
    implications->count = *number_of(implications, candidate, holds) = 1;
    implications->current = 0;
    toggle_loss(implications, &implications->facts[0].link);
    return implications->facts;
}

const struct fact *implications_next(struct implications *implications)
{
    const struct link *link = &implications->facts[implications->current].link;
    if (link->holds)
        follow_affirmation(implications, link->candidate.cell, link->candidate.symbol);
    else
        follow_denial(implications, link->candidate.cell, link->candidate.symbol);
    if (implications->current + 1 == implications->count)
        return NULL;
    const struct fact *fact = &implications->facts[++implications->current];
    toggle_loss(implications, &fact->link);
    return fact;
}
