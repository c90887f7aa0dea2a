/*
 * Every choice here is part of format 1, so this search may never get cleverer. A bad guess near
 * the start can cost any amount of time, which is why it starts again ever less often.
 */
#include "generate/fill.h"

#include <stdlib.h>

#include "solve/board.h"

enum { FIRST_PATIENCE = 64 };

enum outcome { FILLED, IMPOSSIBLE, IMPATIENT };

struct guess {
    uint16_t cell;
    uint8_t symbol;
    size_t changes; /* of the board, before it */
};

struct filler {
    struct board *board;
    struct stream *stream;
    long guesses_left;
    struct guess path[];
};

static struct list first_of_longest(const struct layout *layout)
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
    const struct list cells = first_of_longest(filler->board->layout);
    uint16_t symbols[MAX_SYMBOLS];
    stream_shuffled(filler->stream, symbols, filler->board->layout->symbols);
    for (int i = 0; i < cells.count; i++)
        board_narrow(filler->board, cells.items[i], bit(symbols[i]));
}

/* The first with the fewest candidates, or NO_CELL if all are filled. */
static int tightest_cell(const struct board *board)
{
    int best = NO_CELL, fewest = MAX_SYMBOLS + 1;
    for (int cell = 0; cell < board->layout->cells && fewest > 2; cell++)
        if (has_several(board->candidates[cell]) && count_bits(board->candidates[cell]) < fewest)
            fewest = count_bits(board->candidates[best = cell]);
    return best;
}

static struct guess guess_in(struct filler *filler, int cell)
{
    uint64_t symbols = filler->board->candidates[cell];
    for (uint32_t skip = stream_below(filler->stream, (uint32_t)count_bits(symbols)); skip; skip--)
        symbols = without_lowest(symbols);
    const struct guess guess = {(uint16_t)cell, (uint8_t)lowest(symbols), filler->board->changes};
    board_narrow(filler->board, cell, bit(guess.symbol));
    return guess;
}

static enum outcome try_once(struct filler *filler, long patience)
{
    struct board *board = filler->board;
    fill_one_region(filler);
    for (int depth = 0;;) {
        if (board_fill_singles(board)) {
            const int cell = tightest_cell(board);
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
        board_undo(board, wrong.changes);
        board_narrow(board, wrong.cell, ~bit(wrong.symbol));
    }
}

static long count_seats(const struct layout *layout)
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
        board_undo(filler->board, 0);
    }
    return FAIL(context, PASSDOKU_NOT_FOUND,
                "this layout is too hard to fill, or has no solution: %ld guesses found none; try "
                "fewer regions, or another number",
                guesses);
}

passdoku_status fill(passdoku_context *context, uint8_t *grid, const struct layout *layout,
                     struct stream *stream, long effort)
{
    uint64_t anything[MAX_CELLS];
    for (int cell = 0; cell < layout->cells; cell++)
        anything[cell] = first_bits(layout->symbols);
    struct board *board = board_new(layout, anything);
    struct filler *filler = malloc(sizeof *filler + (size_t)layout->cells * sizeof *filler->path);
    passdoku_status status = PASSDOKU_NO_MEMORY;
    if (board && filler) {
        *filler = (struct filler){board, stream, effort / count_seats(layout)};
        status = search(context, filler);
    }
    for (int cell = 0; !status && cell < layout->cells; cell++)
        grid[cell] = (uint8_t)lowest(board->candidates[cell]);
    free(board);
    free(filler);
    return status;
}
