/* A knight's route, which is a tour once it has all squares. */
#ifndef TOUR_TOUR_H
#define TOUR_TOUR_H

#include "tour/knight.h"

struct route {
    struct chessboard board;
    int *squares; /* with room for the whole board */
    int count;
};

/* An empty one. Free it even if this fails. */
passdoku_status route_new(passdoku_context *context, struct route *route, struct chessboard board);

void route_free(struct route *route);

/*
 * Makes a route of squares that someone gave. If one is no knight's move or comes again, it fails
 * as PASSDOKU_NO_TOUR and names the move, as in chess if so asked. A whole tour may end with its
 * start again.
 */
passdoku_status route_of_squares(passdoku_context *context, struct route *route,
                                 struct chessboard board, const int *squares, int count,
                                 bool as_in_chess);

/* Fails as PASSDOKU_NO_TOUR unless the route is a tour, and closed if that is asked. */
passdoku_status route_must_be_tour(passdoku_context *context, const struct route *route,
                                   bool closed);

static inline int route_head(const struct route *route)
{
    return route->squares[route->count - 1];
}

static inline bool route_is_whole(const struct route *route)
{
    return route->count == board_squares(route->board);
}

static inline bool route_is_closed(const struct route *route)
{
    return route_is_whole(route) &&
           move_between(route->board, route_head(route), route->squares[0]) != NO_MOVE;
}

/* For each square its move number, from 1, or 0. NULL if memory ran out; else the caller frees. */
int *route_numbers(const struct route *route);

#endif
