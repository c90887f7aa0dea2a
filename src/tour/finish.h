/* Finding a tour that begins with a route, or with as much of it as can be. */
#ifndef TOUR_FINISH_H
#define TOUR_FINISH_H

#include "tour/tour.h"

struct retreat {
    int moves;      /* that were taken back */
    bool is_fewest; /* it is proved that fewer would not do */
};

/*
 * Makes a route a tour. An empty one starts at a1. Fails as PASSDOKU_NO_TOUR if the board or the
 * start allows none.
 */
passdoku_status route_finish(passdoku_context *context, struct route *route, bool closed,
                             struct retreat *retreat);

#endif
