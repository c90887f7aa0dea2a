/* What a count will take, from a sweep of the groups alone, which is many times quicker. */
#ifndef TOUR_COUNT_FORECAST_H
#define TOUR_COUNT_FORECAST_H

#include "tour/count/move_order.h"

struct frontier_size {
    size_t width;   /* of a counter that can hold the sum of any group; it never shrinks */
    uint64_t bytes; /* of all counters */
    size_t groups;
};

/* The size after each move, for the caller to free. NULL if there is no memory. */
struct frontier_size *forecast_sizes(const struct move_order *order);

#endif
