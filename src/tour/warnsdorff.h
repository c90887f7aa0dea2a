/* Warnsdorff's rule: go where the fewest onward moves are. */
#ifndef TOUR_WARNSDORFF_H
#define TOUR_WARNSDORFF_H

#include "tour/completion.h"

/* With backtracking, but it soon gives up. Nothing may be left out. */
passdoku_status complete_by_warnsdorff(struct completion *completion);

#endif
