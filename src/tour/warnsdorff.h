/* Warnsdorff's rule: go where the fewest onward moves are. */
#ifndef TOUR_WARNSDORFF_H
#define TOUR_WARNSDORFF_H

#include "tour/tour.h"

struct choice {
    int square, onward;
};

/* Lists the legal moves after a route, the rule's choice first. Returns how many, or -1 if memory
 * ran out. */
int warnsdorff_choices(struct choice choices[MOVES], const struct route *route);

#endif
