#include "lab/judge/judges.h"

#include <math.h>

#include "base/statistics.h"
#include "lab/correlation.h"
#include "lab/nist.h"
#include "lab/recognise.h"

/* Sums of so many bits are near enough to normal, even far out in the tails. */
enum { MANY_BITS = 2000 };

/* Solving is slow, and gains little from more. */
enum { BLOCKS_TO_SOLVE = 32 };

static size_t whole_blocks(struct sample sample)
{
    return sample.bits.count / (size_t)sample.layout->cells;
}

static struct bits block_at(struct sample sample, size_t index)
{
    return bits_block(sample.bits, index, (size_t)sample.layout->cells);
}

/* A random n×n block is taken to be a mask with a chance of 2^-n. The true chance is far less. */
static double by_solving(const struct judge *judge, struct sample sample)
{
    (void)judge;
    const size_t blocks = whole_blocks(sample);
    double p = 1;
    for (size_t i = 0, masks = 0; i < blocks; i++) {
        bool is_mask;
        if (!recognise_mask(&is_mask, sample.layout, block_at(sample, i)))
            return NAN;
        if (is_mask) { /* p is a bound: the ways to choose so many blocks, times their chance */
            masks++;
            p *= ldexp((double)(blocks + 1 - masks) / (double)masks, -sample.layout->symbols);
        }
    }
    return fmin(p, 1);
}

/*
 * Take bits as ±1. A set's chi-square, less its mean, is then in proportion to the sum of the
 * products of its pairs. In random bits those products are uncorrelated, so the variance is exact.
 * `weights` is the sum, over a cell's partners, of the squared number of sets that hold both.
 */
static double by_pairs(struct sample sample, enum partition first, enum partition last, int weights)
{
    const double blocks = (double)whole_blocks(sample), cells = sample.layout->cells;
    double sum = 0;
    for (size_t i = 0; i < whole_blocks(sample); i++)
        for (enum partition by = first; by <= last; by++)
            sum += sample.partitions->set_size[by] *
                       partition_chi_square(sample.partitions, by, block_at(sample, i)) -
                   cells;
    const double z = sum / sqrt(2 * blocks * cells * weights);

    /* The sum is skewed upwards, but less than a chi-square with so few degrees of freedom. */
    const double freedom = blocks * sample.layout->symbols;
    return 2 * (z < 0 ? normal_cdf(z) : chi_square_tail(freedom + z * sqrt(2 * freedom), freedom));
}

static double by_bands(const struct judge *judge, struct sample sample)
{
    (void)judge;
    const passdoku_box box = sample.layout->box;
    return by_pairs(sample, SYMBOLS_IN_BANDS, SYMBOLS_IN_STACKS, box.rows - 1 + box.columns - 1);
}

/* It needs no symbols, so a mixed base hides nothing from it. */
static double by_regions(const struct judge *judge, struct sample sample)
{
    (void)judge;
    const passdoku_box box = sample.layout->box;
    const int in_two = box.rows - 1 + box.columns - 1;
    return by_pairs(sample, ROWS, BOXES, 3 * (sample.layout->symbols - 1) + 2 * in_two);
}

/* Whether the last 64 bits have come before, as they have if the stream has fallen into a cycle. */
static double by_repetition(const struct judge *judge, struct sample sample)
{
    (void)judge;
    const size_t earlier = sample.bits.count - 64;
    const uint64_t last = bits_word(sample.bits, earlier);
    for (size_t at = 0; at < earlier; at++)
        if (bits_word(sample.bits, at) == last)
            return ldexp((double)earlier, -64);
    return 1;
}

/*
 * The strongest correlation at any run of 1, 2, 4, … neighbouring lags. A step that drops bits, as
 * von Neumann's does, smears one lag of the masks over such a run.
 */
static double by_autocorrelation(const struct judge *judge, struct sample sample)
{
    (void)judge;
    const size_t count = sample.bits.count - LAGS;
    const struct bits early = bits_slice(sample.bits, 0, count);
    double up_to[LAGS + 1] = {0}; /* sums of the lags' normal deviates */
    for (size_t lag = 1; lag <= LAGS; lag++) {
        const double unequal = (double)bits_distance(early, bits_slice(sample.bits, lag, count));
        up_to[lag] = up_to[lag - 1] + ((double)count - 2 * unequal) / sqrt((double)count);
    }

    double strongest = 0;
    int runs = 0;
    for (int width = 1; width <= LAGS; width *= 2)
        for (int end = width; end <= LAGS; end++, runs++)
            strongest = fmax(strongest, fabs(up_to[end] - up_to[end - width]) / sqrt(width));
    return fmin(runs * 2 * normal_cdf(-strongest), 1);
}

/*
 * The standard's 0 for the runs of biased bits is no p-value, and is too common for our thresholds.
 * Masks fail the test of block frequency by being too even, so there both tails count.
 */
static double by_nist(const struct judge *judge, struct sample sample)
{
    if (judge->test == TEST_RUNS)
        return nist_runs_at_any_bias(sample.bits);
    const double p = test_p_value(judge->test, sample.bits);
    return judge->test == TEST_BLOCK_FREQUENCY ? 2 * fmin(p, 1 - p) : p;
}

struct judge judge_at(int index, size_t block)
{
    /* The judge of bands and stacks finds the faintest traces of masks, so it gets half. */
    const double share = 0.5 / (JUDGES - 1);
    const size_t many = MAX(MANY_BITS, block);
    const struct judge own[OWN_JUDGES] = {
        {"solving", by_solving, share, block, .most_bits = BLOCKS_TO_SOLVE * block},
        {"bands and stacks", by_bands, 0.5, many, .most_bits = SIZE_MAX},
        {"regions", by_regions, share, many, .most_bits = SIZE_MAX},
        {"repetition", by_repetition, share, 128, .most_bits = SIZE_MAX},
        {"autocorrelation", by_autocorrelation, share, 8 * (size_t)MANY_BITS,
         .most_bits = SIZE_MAX},
    };
    if (index < OWN_JUDGES)
        return own[index];

    /* NIST's table of the longest runs is slightly off, which enough random bits would show. */
    const enum test test = (enum test)(index - OWN_JUDGES);
    const size_t most = test == TEST_LONGEST_RUN ? 1 << 23 : SIZE_MAX;
    return (struct judge){test_names[test], by_nist, share, MANY_BITS, most, test};
}
