/* Counts the ways to reach each state of the frontier. A false means that there is no memory. */
#ifndef TOUR_COUNT_SWEEP_H
#define TOUR_COUNT_SWEEP_H

#include "tour/count/frontier.h"

struct sweep {
    struct frontier frontier;
    size_t width; /* of a counter */
    struct rank_tables *tables;
    unsigned jobs;
};

/* With no move decided. It is to be freed even after a failure. */
bool sweep_start(struct sweep *sweep, unsigned jobs);

/* Decides one more move, in counters of a width that is no less than before. */
bool sweep_advance(struct sweep *sweep, const struct move *move, size_t width);

void sweep_free(struct sweep *sweep);

#endif
