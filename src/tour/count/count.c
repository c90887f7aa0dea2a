#include "tour/count/count.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/bigint.h"
#include "tour/count/forecast.h"
#include "tour/count/join_halves.h"

enum {
    WIDEST = 8,
    MEGABYTE = 1000 * 1000,
    GROUP_OVERHEAD = 3 * sizeof(struct group) + 16, /* in the old list, the new, and in malloc */
    SHARE_BYTES = 16 * MEGABYTE, /* the halves are joined in shares, with a report after each */
    JOIN_COST = 16,              /* against that of one move, roughly */
};

/* Each of these takes under a minute on two cores, and under 2 GB. */
int longest_counted(int width, bool closed)
{
    static const struct {
        int open, closed;
    } longest[WIDEST + 1] = {
        [5] = {1000, MAX_BOARD_SIDE}, [6] = {100, 500}, [7] = {10, 50}, [8] = {0, 8}};
    if (width < 5 || width > WIDEST)
        return width < 5 ? MAX_BOARD_SIDE : 0;
    return closed ? longest[width].closed : longest[width].open;
}

static passdoku_status must_be_in_reach(passdoku_context *context, passdoku_board board,
                                        bool closed)
{
    const int width = MIN(board.rows, board.columns), longest = longest_counted(width, closed);
    const char *kind = closed ? "closed" : "open";
    if (!longest)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "%dx%d is out of reach: each line of width takes over ten times the memory, so "
                    "%s tours are counted only on boards up to %d wide",
                    board.rows, board.columns, kind, closed ? WIDEST : WIDEST - 1);
    if (MAX(board.rows, board.columns) > longest)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "%dx%d is out of reach: time and memory grow with the length, so at this width "
                    "%s tours are counted only up to %dx%d",
                    board.rows, board.columns, kind, width, longest);
    return PASSDOKU_OK;
}

/* Half as much again is for the tables of ranks, and for the gaps that freed counters leave. */
static uint64_t memory_needed(const struct frontier_size *sizes, int count)
{
    uint64_t most = 0;
    for (int i = 0; i < count; i++)
        most = MAX(most, sizes[i].bytes + sizes[i].groups * GROUP_OVERHEAD);
    return most + most / 2;
}

static passdoku_status sweep_and_join(passdoku_context *context, mpz_t count, struct sweep *sweep,
                                      const struct move_order *order,
                                      const struct frontier_size *sizes)
{
    const uint64_t middle = sizes[order->move_count - 1].bytes;
    const size_t shares = (size_t)(middle / SHARE_BYTES + 1);
    const uint64_t share_cost = (JOIN_COST * middle << order->central_count) / shares;
    uint64_t done = 0, total = shares * share_cost;
    for (int i = 0; i < order->move_count; i++)
        total += sizes[i].bytes;

    passdoku_status status = PASSDOKU_OK;
    for (int i = 0; !status && i < order->move_count; i++)
        status = sweep_advance(sweep, &order->moves[i], sizes[i].width)
                     ? context_progress(context, done += sizes[i].bytes, total)
                     : FAIL_NO_MEMORY(context);
    for (size_t share = 0; !status && share < shares; share++)
        status = join_halves(count, sweep, order, share, shares)
                     ? context_progress(context, done += share_cost, total)
                     : FAIL_NO_MEMORY(context);
    return status;
}

static passdoku_status count_in_order(passdoku_context *context, mpz_t count,
                                      const struct move_order *order,
                                      const struct frontier_size *sizes, uint64_t memory)
{
    const uint64_t needed = memory_needed(sizes, order->move_count);
    if (needed > memory)
        return FAIL(context, PASSDOKU_NO_MEMORY,
                    "this count needs about %" PRIu64 " MB of memory, but can have only %" PRIu64
                    " MB",
                    needed / MEGABYTE + 1, memory / MEGABYTE);
    struct sweep sweep;
    const passdoku_status status = sweep_start(&sweep, context->jobs)
                                       ? sweep_and_join(context, count, &sweep, order, sizes)
                                       : FAIL_NO_MEMORY(context);
    sweep_free(&sweep);
    return status;
}

/* A tour and its reverse count as one. */
static passdoku_status count_tours(passdoku_context *context, mpz_t count, passdoku_board board,
                                   bool closed, uint64_t memory)
{
    passdoku_status status = passdoku_tour_exists(context, board, closed, NO_SQUARE);
    if (status || (status = must_be_in_reach(context, board, closed)))
        return status;
    if (board_squares(board) == 1) { /* a tour without a move */
        mpz_set_ui(count, 1);
        return PASSDOKU_OK;
    }

    const passdoku_board upright = {MAX(board.rows, board.columns), MIN(board.rows, board.columns)};
    struct move_order order;
    struct frontier_size *sizes =
        move_order_new(&order, upright, closed) ? forecast_sizes(&order) : NULL;
    status =
        sizes ? count_in_order(context, count, &order, sizes, memory) : FAIL_NO_MEMORY(context);
    free(sizes);
    free(order.moves);
    return status;
}

passdoku_status passdoku_count_tours(passdoku_context *context, const char **directed,
                                     const char **undirected, passdoku_board board, bool closed,
                                     uint64_t memory)
{
    mpz_t count;
    mpz_init(count);
    *directed = *undirected = "";
    passdoku_status status = count_tours(context, count, board, closed, memory);
    if (!status) {
        struct buffer *digits = context_text(context);
        buffer_add_big(digits, count);
        buffer_add_char(digits, '\0');
        if (board_squares(board) > 1) /* a lone square has no direction */
            mpz_mul_ui(count, count, 2);
        buffer_add_big(digits, count);
        if (!(status = context_lend(context, undirected)))
            *directed = strchr(*undirected, '\0') + 1;
    }
    mpz_clear(count);
    return status;
}
