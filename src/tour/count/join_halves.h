/* Joins the swept half of the board to itself, turned round. */
#ifndef TOUR_COUNT_JOIN_HALVES_H
#define TOUR_COUNT_JOIN_HALVES_H

#include "tour/count/sweep.h"

/*
 * Adds to `sum` a share of the undirected tours; the shares from 0 to `shares` - 1 make up all of
 * them, and take about the same time each. False if there is no memory.
 */
bool join_halves(mpz_t sum, const struct sweep *sweep, const struct move_order *order, size_t share,
                 size_t shares);

#endif
