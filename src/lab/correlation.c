#include "lab/correlation.h"

#include <math.h>

struct series {
    struct bits bits;
    double ones;
    double *by_lag;
};

static bool correlate(void *user, size_t index)
{
    const struct series *series = user;
    const size_t lag = index + 1, count = series->bits.count;
    const double mean = series->ones / (double)count;
    series->by_lag[index] = NAN;
    if (lag >= count || mean == 0 || mean == 1)
        return true;

    /* The sum of (x[i] - mean) * (x[i + lag] - mean), multiplied out. */
    const size_t ends = bits_ones(bits_slice(series->bits, 0, lag)) +
                        bits_ones(bits_slice(series->bits, count - lag, lag));
    const double of_both = 2 * series->ones - (double)ends; /* the ones of x[i] and of x[i + lag] */
    const size_t unequal = bits_distance(bits_slice(series->bits, 0, count - lag),
                                         bits_slice(series->bits, lag, count - lag));
    const double pairs_of_ones = (of_both - (double)unequal) / 2;
    const double sum = pairs_of_ones - mean * of_both + mean * mean * (double)(count - lag);
    series->by_lag[index] = sum / (series->ones * (1 - mean));
    return true;
}

void autocorrelation(struct lab *lab, double by_lag[LAGS], struct bits bits)
{
    struct series series = {.bits = bits, .ones = (double)bits_ones(bits)};
    series.by_lag = by_lag;
    lab_each(lab, LAGS, "lags", correlate, &series);
}
