/*
 * The order in which a count decides, move by move, whether a tour uses it.
 *
 * An open tour is counted as a closed one through one more vertex, the outside, which is a move
 * away from each square where a tour may start. A half turn of the board maps the moves of its
 * upper half to those of the lower, and a few central moves to themselves, so only the upper
 * half is swept. A vertex with some moves decided and some not is on the frontier, in a slot.
 */
#ifndef TOUR_COUNT_MOVE_ORDER_H
#define TOUR_COUNT_MOVE_ORDER_H

#include "tour/chessboard.h"

enum { MAX_CENTRAL_MOVES = 2 };

struct move {
    struct endpoint {
        int slot;
        int moves_left; /* that are undecided once this one is */
    } at[2];            /* the lower slot first */
};

struct move_order {
    struct move *moves; /* of the upper half; the caller frees them */
    struct move central[MAX_CENTRAL_MOVES];
    int move_count, central_count;
    /* The squares that the halves share end up in this many slots, in order; then the outside. */
    int shared;
    bool closed;
};

/* For a board that has such tours, and is no wider than high. False if there is no memory. */
bool move_order_new(struct move_order *order, passdoku_board board, bool closed);

#endif
