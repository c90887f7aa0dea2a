/* A knight's route, which is a tour once it has all squares. */
#ifndef TOUR_TOUR_H
#define TOUR_TOUR_H

#include "tour/knight.h"

struct passdoku_tour {
    passdoku_board board;
    int *squares; /* with room for the whole board */
    int count;

    /* Of a route that was finished. */
    int taken_back;
    bool may_be_too_many; /* since a search gave up */

    /* Of a key's tour. Any other has the number 0. */
    passdoku_tour_recipe recipe;
    int attempts, rounds; /* the vectors record them */
};

/* Like passdoku_tour_new, but names a wrong move as in chess only if so asked. */
passdoku_status tour_of_squares(passdoku_context *context, passdoku_tour **tour,
                                passdoku_board board, const int *squares, int count,
                                bool as_in_chess);

/* Returns the status. If that is a failure, the tour is freed and set to NULL. */
passdoku_status tour_drop_on_failure(passdoku_tour **tour, passdoku_status status);

static inline int tour_head(const passdoku_tour *route)
{
    return route->squares[route->count - 1];
}

static inline bool tour_is_whole(const passdoku_tour *route)
{
    return route->count == board_squares(route->board);
}

/* For each square its move number, from 1, or 0. NULL if memory ran out; else the caller frees. */
int *tour_numbers(const passdoku_tour *route);

#endif
