/* The question whether a route can go on to a tour, and the searches that may answer it. */
#ifndef TOUR_COMPLETION_H
#define TOUR_COMPLETION_H

#include "tour/tour.h"

enum prospect { PROSPECT_UNKNOWN, PROSPECT_NONE, PROSPECT_FOUND };

struct sequel {
    passdoku_context *context;
    struct route route; /* neither empty nor whole; a search writes its squares after those */
    bool closed;
    int left_out; /* so many squares, which are at the end of the route's room, are not to be
                     visited */
    enum prospect prospect; /* which a search leaves as it is if it gives up */
};

/* Warnsdorff's rule with backtracking. It soon gives up. Nothing may be left out. */
passdoku_status sequel_by_rule(struct sequel *sequel);

/* Joining the strands of a cover, with cases where they resist. The route has made a move. */
passdoku_status sequel_by_cover(struct sequel *sequel);

/* The same for a board four wide, which it finishes half by half. */
passdoku_status sequel_by_halves(struct sequel *sequel);

#endif
