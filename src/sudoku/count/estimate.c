#include "sudoku/count/estimate.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "sudoku/count/sampler.h"

enum { LEAST_RUNS = 32, SMALLEST_RUN = 32, LARGEST_RUN = 4096, FEW_ARE_SYMMETRIC = 9 };

struct survey {
    passdoku_box box;
    uint64_t seed;
    size_t samples; /* of each run */
    double *results;
};

static bool make_run(void *user, size_t index)
{
    const struct survey *survey = user;
    char line[RECIPE_LINE_SIZE];
    snprintf(line, sizeof line, "estimate seed=%" PRIu64 " run=%zu", survey->seed, index);
    struct stream stream;
    stream_start(&stream, (uint8_t[KEY_SIZE]){0}, line);
    return sample_grids(&survey->results[index], &stream, survey->box, survey->samples);
}

static double log_factorial(int number)
{
    return number < 2 ? 0 : log10(number) + log_factorial(number - 1);
}

static double log_divisor(passdoku_box box, enum up_to up_to)
{
    const bool square = box.rows == box.columns;
    const double labellings = log_factorial(box_symbols(box));
    if (up_to == UP_TO_ALL)
        return labellings + (box.columns + 1) * log_factorial(box.rows) +
               (box.rows + 1) * log_factorial(box.columns) + log10(square ? 2 : 1);
    if (up_to == UP_TO_ROTATION)
        return labellings + log10(square ? 4 : 2);
    return up_to == UP_TO_RELABELLING ? labellings : 0;
}

/* The runs are independent but skewed to the right, so Student's interval is on the logarithm. */
static void sum_up(struct grid_estimate *estimate, double *results)
{
    const size_t runs = estimate->runs;
    const double scale = gsl_stats_max(results, 1, runs);
    for (size_t run = 0; run < runs; run++)
        results[run] = pow(10, results[run] - scale);
    const double mean = gsl_stats_mean(results, 1, runs);
    const double error = gsl_stats_sd_m(results, 1, runs, mean) / sqrt((double)runs);
    const double reach = gsl_cdf_tdist_Pinv(0.975, (double)runs - 1) * error / mean / M_LN10;
    estimate->count = scale + log10(mean) - estimate->divisor;
    estimate->low = estimate->count - reach;
    estimate->high = estimate->count + reach;
}

passdoku_status estimate_grids(passdoku_context *context, struct grid_estimate *estimate,
                               passdoku_box box, enum up_to up_to, size_t samples, uint64_t seed)
{
    if (up_to >= UP_TO_ROTATION && box_symbols(box) < FEW_ARE_SYMMETRIC)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "an estimate ignores that some grids are symmetric, and below %dx%d too many "
                    "are; the exact count is quick there",
                    FEW_ARE_SYMMETRIC, FEW_ARE_SYMMETRIC);
    /* The variance of a run grows with the cells, and shrinks with its samples. */
    samples = MAX(samples, LEAST_RUNS * (size_t)MAX(box_grid_cells(box) / 8, SMALLEST_RUN));
    const size_t runs = MAX(LEAST_RUNS, (samples + LARGEST_RUN - 1) / LARGEST_RUN);
    struct survey survey = {box, seed, (samples + runs - 1) / runs, calloc(runs, sizeof(double))};
    if (!survey.results)
        return FAIL_NO_MEMORY(context);
    *estimate = (struct grid_estimate){
        .divisor = log_divisor(box, up_to), .runs = runs, .samples = runs * survey.samples};
    const passdoku_status status = context_each(context, runs, make_run, &survey);
    if (!status)
        sum_up(estimate, survey.results);
    free(survey.results);
    return status;
}
