/*
 * A group's bound counts every choice of moves that gives its degrees, even those with loops, and
 * so is at least the sum of its counters. The bounds share a scale, and are only ever rounded up.
 */
#include "tour/count/forecast.h"

#include <stdlib.h>

#include "tour/count/frontier.h"

struct forecast {
    struct frontier frontier;
    size_t scale; /* the bounds are in units of 2 to this power */
    size_t width;
};

static bool advance(struct forecast *forecast, const struct move *move)
{
    struct frontier old = forecast->frontier;
    const bool ok = frontier_advance(&forecast->frontier, &old, move);
    for (size_t i = 0; ok && i < old.count; i++)
        if (may_decide(old.groups[i].degrees, move, true))
            forecast->frontier.groups[old.groups[i].successor].bound += old.groups[i].bound;
    free(old.groups);
    return ok;
}

static struct frontier_size measure(struct forecast *forecast)
{
    const struct frontier *frontier = &forecast->frontier;
    uint64_t states = 0, largest = 1;
    for (size_t i = 0; i < frontier->count; i++) {
        states += group_states(&frontier->groups[i]);
        largest = MAX(largest, frontier->groups[i].bound);
    }
    const size_t width = counters_width(forecast->scale + (size_t)highest(largest) + 1);
    forecast->width = MAX(forecast->width, width);

    /* The next move at most doubles a bound. */
    if (largest >= bit(62)) {
        for (size_t i = 0; i < frontier->count; i++)
            frontier->groups[i].bound = (frontier->groups[i].bound + 3) / 4;
        forecast->scale += 2;
    }
    return (struct frontier_size){forecast->width, states * forecast->width, frontier->count};
}

struct frontier_size *forecast_sizes(const struct move_order *order)
{
    struct frontier_size *sizes = calloc((size_t)order->move_count, sizeof *sizes);
    struct forecast forecast = {0};
    bool ok = sizes && frontier_start(&forecast.frontier);
    if (ok)
        forecast.frontier.groups[0].bound = 1;
    for (int i = 0; ok && i < order->move_count; i++)
        if ((ok = advance(&forecast, &order->moves[i])))
            sizes[i] = measure(&forecast);
    free(forecast.frontier.groups);
    if (ok)
        return sizes;
    free(sizes);
    return NULL;
}
