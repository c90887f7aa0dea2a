#include "sudoku/explain/pencil_marks.h"

#include <stdlib.h>

/* Everything that only the layout decides. */
static void note_layout(struct pencil_marks *marks)
{
    const passdoku_layout *layout = marks->layout;
    for (int region = 0; region < layout->regions; region++) {
        const struct list cells = layout->cells_in[region];
        marks->regions[region].due =
            layout_is_full(layout, region) ? first_bits(layout->symbols) : 0;
        for (int place = 0; place < cells.count; place++)
            marks->relations[cells.items[place] * layout->regions + region].own = bit(place);
    }
}

static void note_seen(struct pencil_marks *marks, int cell, int other)
{
    const struct list regions = marks->layout->regions_of[other];
    struct relation *relations = &marks->relations[cell * marks->layout->regions];
    for (int i = 0; i < regions.count; i++)
        relations[regions.items[i]].seen |= relation(marks, other, regions.items[i]).own;
}

static void mark_cell(struct pencil_marks *marks, int cell, uint64_t symbols)
{
    const struct list regions = marks->layout->regions_of[cell];
    marks->candidates[cell] = symbols;
    for (int i = 0; i < regions.count; i++) {
        const int region = regions.items[i];
        const struct list cells = marks->layout->cells_in[region];
        for (uint64_t rest = symbols; rest;)
            marks->regions[region].places[take_lowest(&rest)] |= relation(marks, cell, region).own;
        for (int place = 0; place < cells.count; place++)
            if (cells.items[place] != cell)
                note_seen(marks, cell, cells.items[place]);
    }
}

struct pencil_marks *pencil_marks_new(const passdoku_puzzle *puzzle, bool unique)
{
    const passdoku_layout *layout = puzzle->layout;
    const size_t cells = (size_t)layout->cells, regions = (size_t)layout->regions;
    const bool constrained = puzzle->constraints.size;
    struct pencil_marks *marks = malloc(sizeof *marks);
    if (!marks)
        return NULL;
    *marks = (struct pencil_marks){
        .layout = layout,
        .names = puzzle_symbols(puzzle),
        .constraints = constrained ? constraint_index_new(puzzle) : NULL,
        .unique = unique && !constrained,
        .empty = layout->cells,
        .candidates = calloc(cells, sizeof *marks->candidates),
        .filled = calloc(cells, sizeof *marks->filled),
        .regions = calloc(regions, sizeof *marks->regions),
        .relations = calloc(cells * regions, sizeof *marks->relations),
    };
    if (!marks->candidates || !marks->filled || !marks->regions || !marks->relations ||
        (constrained && !marks->constraints)) {
        pencil_marks_free(marks);
        return NULL;
    }
    note_layout(marks);
    for (int cell = 0; cell < layout->cells; cell++)
        mark_cell(marks, cell, puzzle_allows(puzzle, cell));
    for (int cell = 0; cell < layout->cells; cell++)
        if (puzzle->clues[cell] && marks->candidates[cell])
            pencil_marks_fill(marks, cell, puzzle->clues[cell] - 1);
    return marks;
}

void pencil_marks_free(struct pencil_marks *marks)
{
    if (!marks)
        return;
    free(marks->candidates);
    free(marks->filled);
    constraint_index_free(marks->constraints);
    free(marks->regions);
    free(marks->relations);
    free(marks);
}

void pencil_marks_strike(struct pencil_marks *marks, int cell, uint64_t symbols)
{
    const struct list regions = marks->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++) {
        uint64_t *places = marks->regions[regions.items[i]].places;
        for (uint64_t rest = symbols; rest;)
            places[take_lowest(&rest)] &= ~relation(marks, cell, regions.items[i]).own;
    }
    marks->candidates[cell] &= ~symbols;
    marks->version++;
}

static void strike_repeats(struct pencil_marks *marks, int cell, int symbol)
{
    for (int i = 0; i < count_exits(marks->constraints, cell); i++) {
        const struct arc arc = exit_of(marks->constraints, cell, i);
        if (is_of_kinds(marks->constraints, arc.constraint, NO_REPEATS))
            pencil_marks_strike(marks, arc.to, bit(symbol));
    }
}

void pencil_marks_fill(struct pencil_marks *marks, int cell, int symbol)
{
    const struct list regions = marks->layout->regions_of[cell];
    pencil_marks_strike(marks, cell, marks->candidates[cell]);
    for (int i = 0; i < regions.count; i++) {
        const int region = regions.items[i];
        marks->regions[region].due &= ~bit(symbol);
        for (uint64_t places = places_of(marks, region, symbol); places;)
            pencil_marks_strike(marks, cell_of(marks, region, take_lowest(&places)), bit(symbol));
    }
    if (marks->constraints)
        strike_repeats(marks, cell, symbol);
    marks->filled[cell] = (uint8_t)(symbol + 1);
    marks->empty--;
}

/* The first of a cell's regions that holds the other cell too, or -1. */
static int shared_region(const struct pencil_marks *marks, int cell, int other)
{
    const struct list regions = marks->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++)
        if (relation(marks, other, regions.items[i]).own)
            return regions.items[i];
    return -1;
}

bool sees(const struct pencil_marks *marks, int cell, int other)
{
    return cell != other && shared_region(marks, cell, other) >= 0;
}

int candidates_in(uint64_t sets[MAX_SYMBOLS], const struct pencil_marks *marks, int region)
{
    const struct list cells = marks->layout->cells_in[region];
    for (int place = 0; place < cells.count; place++)
        sets[place] = marks->candidates[cells.items[place]];
    return cells.count;
}

void list_peers(struct list *peers, const struct pencil_marks *marks, int cell, uint64_t symbols)
{
    const struct list regions = marks->layout->regions_of[cell];
    peers->count = 0;
    for (int i = 0; i < regions.count; i++) {
        const int region = regions.items[i];
        uint64_t places = 0;
        for (uint64_t rest = symbols; rest;)
            places |= places_of(marks, region, take_lowest(&rest));
        for (places &= relation(marks, cell, region).seen; places;) {
            const int peer = cell_of(marks, region, take_lowest(&places));
            if (shared_region(marks, cell, peer) == region) /* else it is listed already */
                peers->items[peers->count++] = (uint16_t)peer;
        }
    }
}

void list_bivalues(struct list *cells, const struct pencil_marks *marks)
{
    cells->count = 0;
    for (int cell = 0; cell < marks->layout->cells; cell++)
        if (is_bivalue(marks, cell))
            cells->items[cells->count++] = (uint16_t)cell;
}
