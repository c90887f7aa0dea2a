#include "sudoku/explain/pencil_marks.h"

#include <stdlib.h>

/* Everything that only the layout decides. */
static void survey(struct sheet *sheet)
{
    const passdoku_layout *layout = sheet->layout;
    for (int region = 0; region < layout->regions; region++) {
        const struct list cells = layout->cells_in[region];
        sheet->regions[region].due =
            layout_is_full(layout, region) ? first_bits(layout->symbols) : 0;
        for (int place = 0; place < cells.count; place++)
            sheet->bearings[cells.items[place] * layout->regions + region].own = bit(place);
    }
}

static void note_seen(struct sheet *sheet, int cell, int other)
{
    const struct list regions = sheet->layout->regions_of[other];
    struct bearing *bearings = &sheet->bearings[cell * sheet->layout->regions];
    for (int i = 0; i < regions.count; i++)
        bearings[regions.items[i]].seen |= bearing(sheet, other, regions.items[i]).own;
}

static void mark_cell(struct sheet *sheet, int cell, uint64_t symbols)
{
    const struct list regions = sheet->layout->regions_of[cell];
    sheet->candidates[cell] = symbols;
    for (int i = 0; i < regions.count; i++) {
        const int region = regions.items[i];
        const struct list cells = sheet->layout->cells_in[region];
        for (uint64_t rest = symbols; rest;)
            sheet->regions[region].places[take_lowest(&rest)] |= bearing(sheet, cell, region).own;
        for (int place = 0; place < cells.count; place++)
            if (cells.items[place] != cell)
                note_seen(sheet, cell, cells.items[place]);
    }
}

struct sheet *sheet_new(const passdoku_puzzle *puzzle, bool unique)
{
    const passdoku_layout *layout = puzzle->layout;
    const size_t cells = (size_t)layout->cells, regions = (size_t)layout->regions;
    struct sheet *sheet = malloc(sizeof *sheet);
    if (!sheet)
        return NULL;
    *sheet = (struct sheet){
        .layout = layout,
        .unique = unique,
        .empty = layout->cells,
        .candidates = calloc(cells, sizeof *sheet->candidates),
        .regions = calloc(regions, sizeof *sheet->regions),
        .bearings = calloc(cells * regions, sizeof *sheet->bearings),
    };
    if (!sheet->candidates || !sheet->regions || !sheet->bearings) {
        sheet_free(sheet);
        return NULL;
    }
    survey(sheet);
    for (int cell = 0; cell < layout->cells; cell++)
        mark_cell(sheet, cell, puzzle_allows(puzzle, cell));
    for (int cell = 0; cell < layout->cells; cell++)
        if (puzzle->clues[cell] && sheet->candidates[cell])
            sheet_fill(sheet, cell, puzzle->clues[cell] - 1);
    return sheet;
}

void sheet_free(struct sheet *sheet)
{
    if (!sheet)
        return;
    free(sheet->candidates);
    free(sheet->regions);
    free(sheet->bearings);
    free(sheet);
}

void sheet_strike(struct sheet *sheet, int cell, uint64_t symbols)
{
    const struct list regions = sheet->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++) {
        uint64_t *places = sheet->regions[regions.items[i]].places;
        for (uint64_t rest = symbols; rest;)
            places[take_lowest(&rest)] &= ~bearing(sheet, cell, regions.items[i]).own;
    }
    sheet->candidates[cell] &= ~symbols;
}

void sheet_fill(struct sheet *sheet, int cell, int symbol)
{
    const struct list regions = sheet->layout->regions_of[cell];
    sheet_strike(sheet, cell, sheet->candidates[cell]);
    for (int i = 0; i < regions.count; i++) {
        const int region = regions.items[i];
        sheet->regions[region].due &= ~bit(symbol);
        for (uint64_t places = places_of(sheet, region, symbol); places;)
            sheet_strike(sheet, cell_of(sheet, region, take_lowest(&places)), bit(symbol));
    }
    sheet->empty--;
}

/* The first of a cell's regions that holds the other cell too, or -1. */
static int shared_region(const struct sheet *sheet, int cell, int other)
{
    const struct list regions = sheet->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++)
        if (bearing(sheet, other, regions.items[i]).own)
            return regions.items[i];
    return -1;
}

bool sees(const struct sheet *sheet, int cell, int other)
{
    return cell != other && shared_region(sheet, cell, other) >= 0;
}

int candidates_in(uint64_t sets[MAX_SYMBOLS], const struct sheet *sheet, int region)
{
    const struct list cells = sheet->layout->cells_in[region];
    for (int place = 0; place < cells.count; place++)
        sets[place] = sheet->candidates[cells.items[place]];
    return cells.count;
}

void list_peers(struct list *peers, const struct sheet *sheet, int cell, uint64_t symbols)
{
    const struct list regions = sheet->layout->regions_of[cell];
    peers->count = 0;
    for (int i = 0; i < regions.count; i++) {
        const int region = regions.items[i];
        uint64_t places = 0;
        for (uint64_t rest = symbols; rest;)
            places |= places_of(sheet, region, take_lowest(&rest));
        for (places &= bearing(sheet, cell, region).seen; places;) {
            const int peer = cell_of(sheet, region, take_lowest(&places));
            if (shared_region(sheet, cell, peer) == region) /* else it is listed already */
                peers->items[peers->count++] = (uint16_t)peer;
        }
    }
}

void list_bivalues(struct list *cells, const struct sheet *sheet)
{
    cells->count = 0;
    for (int cell = 0; cell < sheet->layout->cells; cell++)
        if (is_bivalue(sheet, cell))
            cells->items[cells->count++] = (uint16_t)cell;
}
