/* Completing a route by joining the strands of a cover, with cases where they resist. */
#ifndef TOUR_COVER_SEARCH_H
#define TOUR_COVER_SEARCH_H

#include "tour/completion.h"

/* The route has made a move. */
passdoku_status complete_by_cover(struct completion *completion);

#endif
