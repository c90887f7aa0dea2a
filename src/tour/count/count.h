/* The exact number of a board's knight's tours (docs/counting.md). */
#ifndef TOUR_COUNT_COUNT_H
#define TOUR_COUNT_COUNT_H

#include "tour/chessboard.h"

/* The longest board of that width whose tours are counted, or 0 if none is. */
int longest_counted(int width, bool closed);

#endif
