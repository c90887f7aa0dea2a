#include "lab/battery.h"

#include <math.h>

#include "lab/estimate.h"
#include "lab/nist.h"

const char *const test_names[TESTS] = {
    [TEST_FREQUENCY] = "frequency",
    [TEST_BLOCK_FREQUENCY] = "block frequency",
    [TEST_RUNS] = "runs",
    [TEST_LONGEST_RUN] = "longest run",
    [TEST_SERIAL_1] = "serial 1",
    [TEST_SERIAL_2] = "serial 2",
    [TEST_ENTROPY] = "approximate entropy",
    [TEST_SUMS_FORWARD] = "cumulative sums 1",
    [TEST_SUMS_BACKWARD] = "cumulative sums 2",
};

static size_t within(double value, double least, double most)
{
    return (size_t)fmin(fmax(value, least), most);
}

/* 2.2.7 asks for M >= 20, M > n / 100 and under 100 blocks. */
static size_t recommended_block(size_t count)
{
    return MAX(20, count / 100 + 1);
}

/* The standard has results for 100 bits (2.2.8) and a million (appendix B), but with other M. */
static size_t frequency_block(size_t count)
{
    return count == 100 ? 10 : count == 1000000 ? 128 : recommended_block(count);
}

size_t test_setting(enum test test, size_t count)
{
    switch (test) {
    case TEST_BLOCK_FREQUENCY:
        return frequency_block(count);
    case TEST_LONGEST_RUN:
        return nist_longest_run_block(count);
    case TEST_SERIAL_1:
    case TEST_SERIAL_2:
        return within(log2((double)count) - 3, 2, MAX_PATTERN);
    case TEST_ENTROPY:
        return within(log2((double)count) - 8, 2, 10);
    default:
        return 0;
    }
}

const char *test_departure(enum test test, size_t count)
{
    const size_t setting = test_setting(test, count);
    if (test == TEST_BLOCK_FREQUENCY && setting != recommended_block(count))
        return "section 2.2.7 recommends longer blocks, but the publication's own results for so "
               "many bits use these, and can thus be compared";
    if (test == TEST_ENTROPY && count >= FEWEST_BITS && count < (size_t)64 << setting)
        return "section 2.12.7 recommends shorter patterns for so few bits, but the publication's "
               "own example of 100 bits uses these";
    return NULL;
}

double test_p_value(enum test test, struct bits bits)
{
    const size_t setting = test_setting(test, bits.count);
    if (bits.count < (test == TEST_LONGEST_RUN ? FEWEST_BITS_FOR_LONGEST_RUN : FEWEST_BITS))
        return NAN;
    switch (test) {
    case TEST_FREQUENCY:
        return nist_frequency(bits);
    case TEST_BLOCK_FREQUENCY:
        return nist_block_frequency(bits, setting);
    case TEST_RUNS:
        return nist_runs(bits);
    case TEST_LONGEST_RUN:
        return nist_longest_run(bits);
    case TEST_SERIAL_1:
    case TEST_SERIAL_2:
        return nist_serial(bits, (int)setting, test == TEST_SERIAL_2);
    case TEST_ENTROPY:
        return nist_approximate_entropy(bits, (int)setting);
    default:
        return nist_cumulative_sums(bits, test == TEST_SUMS_BACKWARD);
    }
}

struct sequences {
    struct bits bits;
    size_t count;
    double (*p)[TESTS];
};

static bool run_test(void *user, size_t index)
{
    const struct sequences *sequences = user;
    const size_t sequence = index / TESTS, length = sequences->bits.count / sequences->count;
    const enum test test = (enum test)(index % TESTS);
    sequences->p[sequence][test] =
        test_p_value(test, bits_block(sequences->bits, sequence, length));
    return true;
}

static struct sequences run_tests(struct lab *lab, struct bits bits, size_t count)
{
    struct sequences sequences = {bits, count, pool_array(lab->pool, count, sizeof *sequences.p)};
    lab_each(lab, count * TESTS, "tests", run_test, &sequences);
    return sequences;
}

void battery_judge_one(struct lab *lab, struct result results[TESTS], struct bits bits)
{
    const double *p = run_tests(lab, bits, 1).p[0];
    for (int test = 0; test < TESTS; test++) {
        const bool passed = p[test] >= SIGNIFICANCE;
        results[test] = isnan(p[test])
                            ? (struct result){TOO_FEW, NAN, NAN, NAN}
                            : (struct result){passed ? PASSED : FAILED, passed, p[test], p[test]};
    }
}

static double uniformity(const struct sequences *sequences, int test)
{
    enum { BINS = 10 };
    const double expected = (double)sequences->count / BINS;
    double seen[BINS] = {0}, chi_square = 0;
    for (size_t i = 0; i < sequences->count; i++)
        seen[within(BINS * sequences->p[i][test], 0, BINS - 1)]++;
    for (int bin = 0; bin < BINS; bin++)
        chi_square += (seen[bin] - expected) * (seen[bin] - expected) / expected;
    return chi_square_tail(chi_square, BINS - 1);
}

/* 4.2.1: within three deviations of the mean. Both ends are rounded down, as in NIST's suite. */
struct passes battery_passes(size_t sequences)
{
    const double count = (double)sequences, mean = count * (1 - SIGNIFICANCE);
    const double margin = 3 * sqrt(mean * SIGNIFICANCE);
    return (struct passes){within(mean - margin, 0, count), within(mean + margin, 0, count)};
}

static struct result judge(const struct sequences *sequences, int test)
{
    if (sequences->bits.count / sequences->count < fewest_bits_among(sequences->count))
        return (struct result){TOO_FEW, NAN, NAN, NAN};
    const unsigned count = (unsigned)sequences->count;
    unsigned passed = 0;
    for (size_t i = 0; i < count; i++)
        passed += sequences->p[i][test] >= SIGNIFICANCE;

    const struct passes allowed = battery_passes(count);
    const bool enough = count >= FEWEST_SEQUENCES;
    const double p = enough ? uniformity(sequences, test) : NAN;
    const bool failed = passed < allowed.fewest || passed > allowed.most || p < TOO_UNEVEN;
    const double so_few = binomial_cdf(passed, count, 1 - SIGNIFICANCE);
    const double so_many = binomial_cdf(count - passed, count, SIGNIFICANCE);
    const enum outcome outcome = failed ? FAILED : enough ? PASSED : TOO_FEW;
    return (struct result){outcome, (double)passed / count, p, fmin(p, fmin(so_few, so_many))};
}

void battery_judge_many(struct lab *lab, struct result results[TESTS], struct bits bits,
                        size_t count)
{
    const struct sequences sequences = run_tests(lab, bits, count);
    for (int test = 0; test < TESTS; test++)
        results[test] = judge(&sequences, test);
}
