/* How many full grids there are (docs/counting.md). */
#ifndef PASSDOKU_COUNT_H
#define PASSDOKU_COUNT_H

#include "io.h"
#include "layout.h"

/* What does not make a grid another. Each includes those before it. */
typedef enum {
    PASSDOKU_UP_TO_NOTHING,
    PASSDOKU_UP_TO_RELABELLING,
    PASSDOKU_UP_TO_ROTATION,
    PASSDOKU_UP_TO_ALL
} passdoku_up_to;

/* How a count or an estimate is written. All zeros gives it in a line or three of text. */
typedef struct {
    bool json;    /* one line, in which large numbers are strings */
    bool explain; /* with how it was reached; an estimate's JSON is the same either way */
} passdoku_count_style;

/* An exact count, and how it was reached. */
typedef struct passdoku_grid_count passdoku_grid_count;

/*
 * Counts up to 10x10, which takes minutes, or from PASSDOKU_UP_TO_ROTATION on up to 9x9. Progress
 * is in classes: of first bands, and then of symmetries.
 *
 * A program that counts exactly must link GMP, which aborts if its memory runs out.
 */
passdoku_status passdoku_count_grids(passdoku_context *context, passdoku_grid_count **count,
                                     passdoku_box box, passdoku_up_to up_to);

/* Lends the number in decimal, for as long as the count lasts. */
const char *passdoku_grid_count_digits(const passdoku_grid_count *count);

/* Writes the number and what it counts. */
passdoku_status passdoku_grid_count_write(passdoku_context *context, passdoku_writer out,
                                          const passdoku_grid_count *count,
                                          passdoku_count_style style);

/* Frees a count. NULL is allowed. */
void passdoku_grid_count_free(passdoku_grid_count *count);

enum { PASSDOKU_MAX_GRID_SAMPLES = 1000 * 1000 * 1000 };

/* Its real numbers are logarithms to base 10, since the counts outgrow a double. */
typedef struct {
    passdoku_box box;
    passdoku_up_to up_to;
    double count, low, high; /* the latter bound the 95 % confidence interval */
    double divisor;          /* that `up_to` has taken out of these */
    size_t runs, samples;
} passdoku_grid_estimate;

/*
 * Estimates at any size, from at least so many samples (0 for 16384), and enough for the interval
 * to hold. The seed decides the result. From PASSDOKU_UP_TO_ROTATION on it takes no grid to be
 * symmetric, and so refuses the sizes below 9x9, where many are. Progress is in runs.
 */
passdoku_status passdoku_estimate_grids(passdoku_context *context, passdoku_grid_estimate *estimate,
                                        passdoku_box box, passdoku_up_to up_to, size_t samples,
                                        uint64_t seed);

/* Writes the estimate and its interval, in the manner of "5.958e98". */
passdoku_status passdoku_grid_estimate_write(passdoku_context *context, passdoku_writer out,
                                             const passdoku_grid_estimate *estimate,
                                             passdoku_count_style style);

#endif
