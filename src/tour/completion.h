/* The question whether a route can go on to a tour, as each of the searches is asked it. */
#ifndef TOUR_COMPLETION_H
#define TOUR_COMPLETION_H

#include "tour/tour.h"

enum outcome { OUTCOME_UNKNOWN, OUTCOME_NONE, OUTCOME_FOUND };

struct completion {
    passdoku_context *context;
    passdoku_tour route; /* neither empty nor whole; a search writes its squares after those */
    bool closed;
    int left_out;         /* how many squares, at the end of its array, are not to be visited */
    enum outcome outcome; /* which a search leaves as it is if it gives up */
};

#endif
