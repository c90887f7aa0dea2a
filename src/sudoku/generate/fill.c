/*
 * Every choice here is part of format 1, so this search may never get cleverer. A bad guess near
 * the start can cost any amount of time, which is why it starts again ever less often.
 */
#include "sudoku/generate/fill.h"

#include <stdlib.h>

#include "sudoku/generate/rules/slate.h"

enum { FIRST_PATIENCE = 64 };

enum outcome { FILLED, IMPOSSIBLE, IMPATIENT };

struct guess {
    uint16_t cell;
    uint8_t symbol;
    size_t changes; /* of the slate, before it */
};

struct filler {
    struct slate *slate;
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

/* Any solution can be relabelled to fit these, so they need never be taken back. */
static void fill_one_region(struct filler *filler)
{
    const struct list cells = first_of_longest(filler->slate->layout);
    uint16_t symbols[MAX_SYMBOLS];
    stream_shuffled(filler->stream, symbols, filler->slate->layout->symbols);
    for (int i = 0; i < cells.count; i++)
        slate_narrow(filler->slate, cells.items[i], bit(symbols[i]));
}

/* The first with the fewest candidates, or NO_CELL if all are filled. */
static int tightest_cell(const struct slate *slate)
{
    int best = NO_CELL, fewest = MAX_SYMBOLS + 1;
    for (int cell = 0; cell < slate->layout->cells && fewest > 2; cell++) {
        const uint64_t candidates = slate->candidates[cell];
        const int count = has_several(candidates) ? count_bits(candidates) : fewest;
        if (count < fewest)
            best = cell, fewest = count;
    }
    return best;
}

static struct guess guess_in(struct filler *filler, int cell)
{
    uint64_t symbols = filler->slate->candidates[cell];
    for (uint32_t skip = stream_below(filler->stream, (uint32_t)count_bits(symbols)); skip; skip--)
        symbols = without_lowest(symbols);
    const struct guess guess = {(uint16_t)cell, (uint8_t)lowest(symbols), filler->slate->changes};
    slate_narrow(filler->slate, cell, bit(guess.symbol));
    return guess;
}

static enum outcome try_once(struct filler *filler, long patience)
{
    struct slate *slate = filler->slate;
    fill_one_region(filler);
    for (int depth = 0;;) {
        if (slate_settle(slate)) {
            const int cell = tightest_cell(slate);
            if (cell == NO_CELL)
                return FILLED;
            if (!filler->guesses_left)
                return IMPATIENT;
            filler->guesses_left--;
            filler->path[depth++] = guess_in(filler, cell);
            continue;
        }
        if (!depth)
            return IMPOSSIBLE;
        if (!--patience)
            return IMPATIENT;
        const struct guess wrong = filler->path[--depth];
        slate_undo(slate, wrong.changes);
        slate_narrow(slate, wrong.cell, ~bit(wrong.symbol));
    }
}

static long count_seats(const passdoku_layout *layout)
{
    long seats = layout->cells_in[0].count;
    for (int region = 1; region < layout->regions; region++)
        seats += layout->cells_in[region].count;
    return seats;
}

static passdoku_status search(passdoku_context *context, struct filler *filler)
{
    const long guesses = filler->guesses_left;
    for (long patience = FIRST_PATIENCE; filler->guesses_left; patience += patience / 8) {
        const enum outcome outcome = try_once(filler, patience);
        if (outcome == FILLED)
            return PASSDOKU_OK;
        if (outcome == IMPOSSIBLE)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "this layout has no solution: every way to fill it ends in a clash");
        if (!context_keeps_going(context))
            return PASSDOKU_CANCELLED;
        slate_undo(filler->slate, 0);
    }
    return FAIL(context, PASSDOKU_NOT_FOUND,
                "this layout is too hard to fill, or has no solution: %ld guesses found none; try "
                "fewer regions, or another number",
                guesses);
}

passdoku_status fill(passdoku_context *context, uint8_t *grid, const passdoku_layout *layout,
                     struct stream *stream, long effort)
{
    struct slate *slate = slate_new(layout);
    struct filler *filler = malloc(sizeof *filler + (size_t)layout->cells * sizeof *filler->path);
    passdoku_status status = PASSDOKU_NO_MEMORY;
    if (slate && filler) {
        *filler = (struct filler){slate, stream, effort / count_seats(layout)};
        status = search(context, filler);
    }
    for (int cell = 0; !status && cell < layout->cells; cell++)
        grid[cell] = (uint8_t)lowest(slate->candidates[cell]);
    free(slate);
    free(filler);
    return status;
}
