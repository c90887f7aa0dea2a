/*
 * The ways in which paths can pair up a row of loose ends. They are ranked by the partner of the
 * first end, then by that of the first end that is left, and so on:
 *
 *     0: (0 1)(2 3)     1: (0 2)(1 3)     2: (0 3)(1 2)
 *
 * A change to the paths is a table from old ranks to new ones, which is made when first needed.
 */
#ifndef TOUR_COUNT_PAIRING_H
#define TOUR_COUNT_PAIRING_H

#include "tour/count/counters.h"

enum { MAX_ENDS = 20 }; /* ranks have 32 bits */

/* 1·3·5···(ends − 1), of an even number. */
static inline size_t pairings(int ends)
{
    static const uint32_t counts[MAX_ENDS / 2 + 1] = {
        1, 1, 3, 15, 105, 945, 10395, 135135, 2027025, 34459425, 654729075,
    };
    return counts[ends / 2];
}

/* A point that a new edge touches: a loose end, or a point without edges, which becomes one. */
struct edge_point {
    int ends_before;
    bool is_end;
};

/* The tables made so far. Threads may share them. */
struct rank_tables;

/* These three give NULL if there is no memory. */
struct rank_tables *rank_tables_new(void);

/* For an edge between two points, the earlier first. If it closes a loop, the rank is NOWHERE. */
const uint32_t *ranks_after_edge(struct rank_tables *tables, int ends, struct edge_point first,
                                 struct edge_point second);

/* For reversing the row of ends, or all of it but the last. */
const uint32_t *ranks_after_reversal(struct rank_tables *tables, int ends, bool last_stays);

void rank_tables_free(struct rank_tables *tables);

#endif
