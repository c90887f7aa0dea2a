/* The ways to fill a band of each gang, and then the rest of the grid. */
#ifndef SUDOKU_COUNT_BANDS_H
#define SUDOKU_COUNT_BANDS_H

#include "sudoku/count/gangs.h"

/* Sets `bands` and `rests` of every class. Progress is in classes. */
passdoku_status count_bands(passdoku_context *context, struct gangs *gangs);

#endif
