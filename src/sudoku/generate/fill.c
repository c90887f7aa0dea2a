/*
 * Every choice here is part of format 1, so this search may never get cleverer. A bad guess near
 * the start can cost any amount of time, which is why it starts again ever less often.
 */
#include "sudoku/generate/fill.h"

#include <stdlib.h>

#include "sudoku/generate/rules/constrained/pair_graph.h"
#include "sudoku/grid/candidates.h"

enum { FIRST_RESTART = 64, RULES_RESTART = 32 }; /* dead ends */

enum outcome { FILLED, IMPOSSIBLE, GAVE_UP };

struct guess {
    uint16_t cell;
    uint8_t symbol;
    size_t changes; /* on the trail, before it */
};

struct filler {
    struct candidates *candidates;
    const struct pair_graph *pairs; /* of the grid rules, or NULL */
    struct stream *stream;
    long guesses_left;
    struct guess path[];
};

static struct list first_of_longest(const passdoku_layout *layout)
{
    struct list best = layout->cells_in[0];
    for (const struct list *cells = layout->cells_in; cells < layout->cells_in + layout->regions;
         cells++)
        if (cells->count > best.count ||
            (cells->count == best.count && compare_regions(*cells, best) < 0))
            best = *cells;
    return best;
}

/* Without grid rules any solution can be relabelled to fit these, so they are never taken back. */
static void fill_one_region(struct filler *filler)
{
    const struct list cells = first_of_longest(filler->candidates->layout);
    uint16_t symbols[MAX_SYMBOLS];
    stream_shuffled(filler->stream, symbols, filler->candidates->layout->symbols);
    for (int i = 0; i < cells.count; i++)
        candidates_keep(filler->candidates, cells.items[i], bit(symbols[i]));
}

/* The first with the fewest candidates, or NO_CELL if all are filled. */
static int tightest_cell(const struct candidates *candidates)
{
    int best = NO_CELL, fewest = MAX_SYMBOLS + 1;
    for (int cell = 0; cell < candidates->layout->cells && fewest > 2; cell++) {
        const uint64_t set = candidates->of[cell];
        const int count = has_several(set) ? count_bits(set) : fewest;
        if (count < fewest)
            best = cell, fewest = count;
    }
    return best;
}

static struct guess guess_in(struct filler *filler, int cell)
{
    uint64_t symbols = filler->candidates->of[cell];
    for (uint32_t skip = stream_below(filler->stream, (uint32_t)count_bits(symbols)); skip; skip--)
        symbols = without_lowest(symbols);
    const struct guess guess = {(uint16_t)cell, (uint8_t)lowest(symbols),
                                filler->candidates->changes};
    candidates_keep(filler->candidates, cell, bit(guess.symbol));
    return guess;
}

/* Follows up the changes from number `change` on. Returns false if a cell has no candidate. */
static bool follow_pairs(struct filler *filler, size_t change)
{
    struct candidates *candidates = filler->candidates;
    for (; change < candidates->changes; change++) {
        const int cell = candidates->trail[change].cell;
        const uint64_t set = candidates->of[cell];
        if (!set)
            return false;
        /* Under a grid rule, any symbol has a partner among four. */
        if (has_more_than(set, 3))
            continue;
        for (const struct arc *arc = filler->pairs->first[cell]; arc; arc = arc->next)
            candidates_narrow(candidates, arc->to, partners_of(arc, set));
        if (!has_several(set)) /* so most dead ends show before any look for hidden singles */
            candidates_strike_peers(candidates, cell, set);
    }
    return true;
}

/* Returns false at a dead end. */
static bool settle(struct filler *filler)
{
    struct candidates *candidates = filler->candidates;
    if (!filler->pairs)
        return candidates_fill_singles(candidates);
    for (size_t change = candidates->propagated; change < candidates->changes;) {
        if (!follow_pairs(filler, change))
            return false;
        change = candidates->changes;
        if (!candidates_fill_singles(candidates))
            return false;
    }
    return true;
}

static enum outcome try_once(struct filler *filler, long dead_ends)
{
    struct candidates *candidates = filler->candidates;
    if (!filler->pairs)
        fill_one_region(filler);
    for (int depth = 0;;) {
        if (settle(filler)) {
            const int cell = tightest_cell(candidates);
            if (cell == NO_CELL)
                return FILLED;
            if (!filler->guesses_left)
                return GAVE_UP;
            filler->guesses_left--;
            filler->path[depth++] = guess_in(filler, cell);
            continue;
        }
        if (!depth)
            return IMPOSSIBLE;
        if (!--dead_ends)
            return GAVE_UP;
        const struct guess wrong = filler->path[--depth];
        candidates_undo(candidates, wrong.changes);
        candidates_keep(candidates, wrong.cell, ~bit(wrong.symbol));
    }
}

static long total_size(const passdoku_layout *layout)
{
    long size = layout->cells_in[0].count;
    for (int region = 1; region < layout->regions; region++)
        size += layout->cells_in[region].count;
    return size;
}

static passdoku_status search(passdoku_context *context, struct filler *filler)
{
    const long guesses = filler->guesses_left;
    for (long dead_ends = filler->pairs ? RULES_RESTART : FIRST_RESTART; filler->guesses_left;) {
        const enum outcome outcome = try_once(filler, dead_ends);
        if (outcome == FILLED)
            return PASSDOKU_OK;
        if (outcome == IMPOSSIBLE)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "this layout has no solution: every way to fill it ends in a clash");
        if (!context_keeps_going(context))
            return PASSDOKU_CANCELLED;
        candidates_undo(filler->candidates, 0);
        if (!filler->pairs)
            dead_ends += dead_ends / 8;
    }
    return FAIL(context, PASSDOKU_NOT_FOUND,
                "this layout is too hard to fill, or has no solution: %ld guesses found none; try "
                "fewer regions, or another number",
                guesses);
}

static struct pair_graph *pairs_of(const passdoku_layout *layout, uint64_t grid_rules)
{
    struct pair_graph *pairs = malloc(sizeof *pairs);
    if (pairs)
        pair_graph_start(pairs, layout);
    while (pairs && grid_rules)
        pair_graph_add(pairs, take_grid_rule(&grid_rules));
    return pairs;
}

passdoku_status fill(passdoku_context *context, uint8_t *grid, const passdoku_layout *layout,
                     uint64_t grid_rules, struct stream *stream, long effort)
{
    struct candidates *candidates = candidates_new(layout, NULL);
    struct filler *filler = malloc(sizeof *filler + (size_t)layout->cells * sizeof *filler->path);
    struct pair_graph *pairs = grid_rules ? pairs_of(layout, grid_rules) : NULL;
    passdoku_status status = PASSDOKU_NO_MEMORY;
    if (candidates && filler && (pairs || !grid_rules)) {
        *filler = (struct filler){candidates, pairs, stream, effort / total_size(layout)};
        status = search(context, filler);
    }
    for (int cell = 0; !status && cell < layout->cells; cell++)
        grid[cell] = (uint8_t)lowest(candidates->of[cell]);
    free(candidates);
    free(filler);
    free(pairs);
    return status;
}
