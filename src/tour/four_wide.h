/* Completing a route on a board four wide, half by half. */
#ifndef TOUR_FOUR_WIDE_H
#define TOUR_FOUR_WIDE_H

#include "tour/completion.h"

/* The route has made a move. */
passdoku_status complete_by_halves(struct completion *completion);

#endif
