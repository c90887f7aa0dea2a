/* The numbers in the comments are the standard's sections. */
#include "lab/nist.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lab/estimate.h"

static double square(double x)
{
    return x * x;
}

/* Ones less zeros. */
static double excess(struct bits bits)
{
    return 2 * (double)bits_ones(bits) - (double)bits.count;
}

/* 2.1 */
double nist_frequency(struct bits bits)
{
    return erfc(fabs(excess(bits)) / sqrt(2 * (double)bits.count));
}

/* 2.2 */
double nist_block_frequency(struct bits bits, size_t block)
{
    const size_t blocks = bits.count / block;
    double sum = 0;
    for (size_t i = 0; i < blocks; i++)
        sum += square(excess(bits_block(bits, i, block)));
    return chi_square_tail(sum / (double)block, (double)blocks);
}

/* 2.3.4, from step 3 */
double nist_runs_at_any_bias(struct bits bits)
{
    const double n = (double)bits.count, share = (double)bits_ones(bits) / n;
    const size_t runs =
        1 + bits_distance(bits_slice(bits, 0, bits.count - 1), bits_slice(bits, 1, bits.count - 1));
    const double change = 2 * share * (1 - share);
    return erfc(fabs((double)runs - n * change) / (sqrt(2 * n) * change));
}

/* 2.3 */
double nist_runs(struct bits bits)
{
    const double n = (double)bits.count, share = (double)bits_ones(bits) / n;
    return fabs(share - 0.5) >= 2 / sqrt(n) ? 0 : nist_runs_at_any_bias(bits);
}

/* The chances of a block's longest run: up to `shortest`, then each length, and then longer. */
struct run_classes {
    size_t block;
    int shortest, count;
    double chances[7];
};

/* 2.4.2 and 3.4. The last row is off by up to 0.002, but the standard's own results use it. */
static const struct run_classes *run_classes(size_t count)
{
    static const struct run_classes classes[] = {
        {8, 1, 4, {55 / 256.0, 94 / 256.0, 59 / 256.0, 48 / 256.0}},
        {128, 4, 6, {0.1174036, 0.2429560, 0.2493635, 0.1751771, 0.1027011, 0.1123988}},
        {10000, 10, 7, {0.0882, 0.2092, 0.2483, 0.1933, 0.1208, 0.0675, 0.0727}},
    };
    return &classes[count < 6272 ? 0 : count < 750000 ? 1 : 2];
}

size_t nist_longest_run_block(size_t count)
{
    return run_classes(count)->block;
}

static int longest_run(struct bits bits)
{
    int longest = 0, run = 0;
    for (size_t i = 0; i < bits.count; i++) {
        run = (run + 1) * bits_at(bits, i);
        longest = MAX(longest, run);
    }
    return longest;
}

/* 2.4 */
double nist_longest_run(struct bits bits)
{
    const struct run_classes *classes = run_classes(bits.count);
    const size_t blocks = bits.count / classes->block;
    double seen[COUNT(classes->chances)] = {0}, chi_square = 0;
    for (size_t i = 0; i < blocks; i++) {
        const int over = longest_run(bits_block(bits, i, classes->block)) - classes->shortest;
        seen[over < 0 ? 0 : MIN(over, classes->count - 1)]++;
    }
    for (int i = 0; i < classes->count; i++) {
        const double expected = (double)blocks * classes->chances[i];
        chi_square += square(seen[i] - expected) / expected;
    }
    return chi_square_tail(chi_square, classes->count - 1);
}

/* How often each pattern of a length occurs, with the bits joined into a ring. */
struct patterns {
    size_t kinds;
    uint32_t counts[1 << MAX_PATTERN];
};

static void count_patterns(struct patterns *patterns, struct bits bits, int length)
{
    const size_t lead = (size_t)length - 1;
    patterns->kinds = (size_t)1 << length;
    memset(patterns->counts, 0, patterns->kinds * sizeof *patterns->counts);
    size_t pattern = 0;
    for (size_t i = bits.count - lead; i < bits.count; i++)
        pattern = 2 * pattern + (size_t)bits_at(bits, i);
    for (size_t i = 0; i < bits.count; i++) {
        pattern = (2 * pattern + (size_t)bits_at(bits, i)) & (patterns->kinds - 1);
        patterns->counts[pattern]++;
    }
}

/* On a ring, the counts of patterns one bit shorter follow from those of the longer. */
static void shorten(struct patterns *patterns)
{
    patterns->kinds /= 2;
    for (size_t i = 0; i < patterns->kinds; i++)
        patterns->counts[i] = patterns->counts[2 * i] + patterns->counts[2 * i + 1];
}

static double psi_square(const struct patterns *patterns, size_t count)
{
    const double expected = (double)count / (double)patterns->kinds;
    double sum = 0;
    for (size_t i = 0; i < patterns->kinds; i++)
        sum += square(patterns->counts[i] - expected);
    return sum / expected;
}

/* 2.11 */
double nist_serial(struct bits bits, int pattern, bool second)
{
    struct patterns patterns;
    double psi[3];
    count_patterns(&patterns, bits, pattern);
    for (int i = 0; i < 3; i++, shorten(&patterns))
        psi[i] = psi_square(&patterns, bits.count);
    if (second)
        return chi_square_tail(psi[0] - 2 * psi[1] + psi[2], ldexp(1, pattern - 2));
    return chi_square_tail(psi[0] - psi[1], ldexp(1, pattern - 1));
}

static double phi(const struct patterns *patterns, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < patterns->kinds; i++) {
        const double share = patterns->counts[i] / (double)count;
        sum += share > 0 ? share * log(share) : 0;
    }
    return sum;
}

/* 2.12 */
double nist_approximate_entropy(struct bits bits, int pattern)
{
    struct patterns patterns;
    count_patterns(&patterns, bits, pattern + 1);
    const double longer = phi(&patterns, bits.count);
    shorten(&patterns);
    const double entropy = phi(&patterns, bits.count) - longer;
    return chi_square_tail(2 * (double)bits.count * (M_LN2 - entropy), ldexp(1, pattern));
}

/* The normal distribution's mass from (middle - 1) to (middle + 1) steps. */
static double band(long middle, double step)
{
    return normal_cdf((double)(middle + 1) * step) - normal_cdf((double)(middle - 1) * step);
}

/* 2.13 */
double nist_cumulative_sums(struct bits bits, bool backward)
{
    long sum = 0, farthest = 1;
    for (size_t i = 0; i < bits.count; i++) {
        sum += 2 * bits_at(bits, backward ? bits.count - 1 - i : i) - 1;
        farthest = MAX(farthest, labs(sum));
    }

    /* The standard sums up to n / farthest steps, but beyond 40 deviations there is no mass. */
    const double step = (double)farthest / sqrt((double)bits.count);
    const long steps = MIN((long)bits.count / farthest, (long)(40 / step) + 4);
    double p = 1;
    for (long k = (-steps + 1) / 4; k <= (steps - 1) / 4; k++)
        p -= band(4 * k, step);
    for (long k = (-steps - 3) / 4; k <= (steps - 1) / 4; k++)
        p += band(4 * k + 2, step);
    return fmin(fmax(p, 0), 1);
}
