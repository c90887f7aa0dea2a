/* An estimate of the number of full sudoku grids, at any size (docs/counting.md). */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/statistics.h"
#include "sudoku/count/sampler.h"
#include "sudoku/count/subject.h"

enum { USUAL_SAMPLES = 16384, LEAST_RUNS = 32, SMALLEST_RUN = 32, LARGEST_RUN = 4096 };
enum { FEW_ARE_SYMMETRIC = 9 };

struct sampling {
    passdoku_box box;
    uint64_t seed;
    size_t samples; /* of each run */
    double *results;
};

static bool make_run(void *user, size_t index)
{
    const struct sampling *sampling = user;
    char line[RECIPE_LINE_SIZE];
    snprintf(line, sizeof line, "estimate seed=%" PRIu64 " run=%zu", sampling->seed, index);
    struct stream stream;
    stream_start(&stream, (uint8_t[KEY_SIZE]){0}, line);
    return sample_grids(&sampling->results[index], &stream, sampling->box, sampling->samples);
}

static double log_factorial(int number)
{
    return number < 2 ? 0 : log10(number) + log_factorial(number - 1);
}

static double log_divisor(passdoku_box box, passdoku_up_to up_to)
{
    const bool square = box.rows == box.columns;
    const double labellings = log_factorial(box_symbols(box));
    if (up_to == PASSDOKU_UP_TO_ALL)
        return labellings + (box.columns + 1) * log_factorial(box.rows) +
               (box.rows + 1) * log_factorial(box.columns) + log10(square ? 2 : 1);
    if (up_to == PASSDOKU_UP_TO_ROTATION)
        return labellings + log10(square ? 4 : 2);
    return up_to == PASSDOKU_UP_TO_RELABELLING ? labellings : 0;
}

/* The runs are independent but skewed to the right, so Student's interval is on the logarithm. */
static void sum_up(passdoku_grid_estimate *estimate, const double *results)
{
    double scale = results[0];
    for (size_t run = 1; run < estimate->runs; run++)
        scale = fmax(scale, results[run]);
    struct tally tally = {0};
    for (size_t run = 0; run < estimate->runs; run++)
        tally_add(&tally, pow(10, results[run] - scale));
    const double reach = tally_margin(&tally) / tally.mean / M_LN10;
    estimate->count = scale + log10(tally.mean) - estimate->divisor;
    estimate->low = estimate->count - reach;
    estimate->high = estimate->count + reach;
}

passdoku_status passdoku_estimate_grids(passdoku_context *context, passdoku_grid_estimate *estimate,
                                        passdoku_box box, passdoku_up_to up_to, size_t samples,
                                        uint64_t seed)
{
    *estimate = (passdoku_grid_estimate){0};
    if (subject_check(context, box, up_to))
        return PASSDOKU_BAD_ARGUMENT;
    if (samples > PASSDOKU_MAX_GRID_SAMPLES)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "an estimate takes at most %d samples",
                    PASSDOKU_MAX_GRID_SAMPLES);
    if (up_to >= PASSDOKU_UP_TO_ROTATION && box_symbols(box) < FEW_ARE_SYMMETRIC)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "an estimate ignores that some grids are symmetric, and below %dx%d too many "
                    "are; the exact count is quick there",
                    FEW_ARE_SYMMETRIC, FEW_ARE_SYMMETRIC);
    /* The variance of a run grows with the cells, and shrinks with its samples. */
    samples = MAX(samples ? samples : USUAL_SAMPLES,
                  LEAST_RUNS * (size_t)MAX(box_grid_cells(box) / 8, SMALLEST_RUN));
    const size_t runs = MAX(LEAST_RUNS, (samples + LARGEST_RUN - 1) / LARGEST_RUN);
    struct sampling sampling = {box, seed, (samples + runs - 1) / runs,
                                calloc(runs, sizeof(double))};
    if (!sampling.results)
        return FAIL_NO_MEMORY(context);
    const passdoku_status status = context_each(context, runs, make_run, &sampling);
    if (!status) {
        *estimate = (passdoku_grid_estimate){box, up_to, .divisor = log_divisor(box, up_to),
                                             .runs = runs, .samples = runs * sampling.samples};
        sum_up(estimate, sampling.results);
    }
    free(sampling.results);
    return status;
}
