#include "lab/correlation.h"

#include <math.h>

#include "base/bits.h"

struct series {
    struct bits bits;
    uint64_t
        *words; /* the same bits from the highest down, and then zeros beyond the longest lag */
    double ones;
    double *by_lag;
};

/* The places that hold a one, as does the place `lag` later. */
static double pairs_of_ones(const struct series *series, size_t lag)
{
    const uint64_t *words = series->words, *later = words + lag / 64;
    const size_t shift = lag % 64;
    uint64_t pairs = 0;
    for (size_t i = 0; 64 * i < series->bits.count; i++) {
        const uint64_t shifted = later[i] << shift | later[i + 1] >> 1 >> (63 - shift);
        pairs += (uint64_t)count_bits(words[i] & shifted);
    }
    return (double)pairs;
}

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
    const double sum = pairs_of_ones(series, lag) - mean * (2 * series->ones - (double)ends) +
                       mean * mean * (double)(count - lag);
    series->by_lag[index] = sum / (series->ones * (1 - mean));
    return true;
}

void autocorrelation(struct lab *lab, double by_lag[LAGS], struct bits bits)
{
    struct series series = {.bits = bits, .ones = (double)bits_ones(bits)};
    series.by_lag = by_lag;
    series.words = POOL_NEW(lab->pool, uint64_t, (bits.count + LAGS) / 64 + 2);
    size_t i = 0;
    for (; i + 64 <= bits.count; i += 64)
        series.words[i / 64] = bits_word(bits, i);
    for (; i < bits.count; i++)
        series.words[i / 64] |= (uint64_t)bits_at(bits, i) << (63 - i % 64);
    lab_each(lab, LAGS, "lags", correlate, &series);
}
