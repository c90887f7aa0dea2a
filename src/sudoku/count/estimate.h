/* An estimate of the number of full sudoku grids, at any size (docs/counting.md). */
#ifndef SUDOKU_COUNT_ESTIMATE_H
#define SUDOKU_COUNT_ESTIMATE_H

#include "sudoku/count/count.h"

/* All but the samples are logarithms to base 10, as the numbers outgrow a double. */
struct grid_estimate {
    double count, low, high; /* the latter bound the 95 % confidence interval */
    double divisor;          /* that `up_to` has taken out of these */
    size_t runs, samples;
};

/*
 * Draws at least so many samples, and enough for the interval to hold; the same for the same seed.
 * From UP_TO_ROTATION on it takes no grid to be symmetric, and so it refuses the sizes where many
 * are. Progress is in runs.
 */
passdoku_status estimate_grids(passdoku_context *context, struct grid_estimate *estimate,
                               passdoku_box box, enum up_to up_to, size_t samples, uint64_t seed);

#endif
