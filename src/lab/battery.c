#include "lab/battery.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#include "lab/estimate.h"
#include "lab/nist.h"

/*
 * A source fails if so many failed sequences, or such uneven p-values, are less likely than this.
 * The first is the standard's three deviations, but by the exact distribution.
 */
#define TOO_MANY_FAILURES 0.00135
#define TOO_UNEVEN 0.0001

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

/* At 100 bits and at a million, these are the settings of the standard's own examples. */
size_t test_setting(enum test test, size_t count)
{
    switch (test) {
    case TEST_BLOCK_FREQUENCY:
        return within((double)count / 10, 10, 128);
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

/* A p-value is NaN if there are too few bits for its test. */
static void run_tests(double p[TESTS], struct bits bits)
{
    for (int test = 0; test < TESTS; test++)
        p[test] = NAN;
    if (bits.count < FEWEST_BITS)
        return;
    p[TEST_FREQUENCY] = nist_frequency(bits);
    p[TEST_BLOCK_FREQUENCY] =
        nist_block_frequency(bits, test_setting(TEST_BLOCK_FREQUENCY, bits.count));
    p[TEST_RUNS] = nist_runs(bits);
    if (bits.count >= FEWEST_BITS_FOR_LONGEST_RUN)
        p[TEST_LONGEST_RUN] = nist_longest_run(bits);
    nist_serial(&p[TEST_SERIAL_1], bits, (int)test_setting(TEST_SERIAL_1, bits.count));
    p[TEST_ENTROPY] = nist_approximate_entropy(bits, (int)test_setting(TEST_ENTROPY, bits.count));
    p[TEST_SUMS_FORWARD] = nist_cumulative_sums(bits, false);
    p[TEST_SUMS_BACKWARD] = nist_cumulative_sums(bits, true);
}

void battery_judge_one(struct result results[TESTS], struct bits bits)
{
    double p[TESTS];
    run_tests(p, bits);
    for (int test = 0; test < TESTS; test++) {
        const bool passed = p[test] >= SIGNIFICANCE;
        results[test] = isnan(p[test]) ? (struct result){TOO_FEW, NAN, NAN}
                                       : (struct result){passed ? PASSED : FAILED, passed, p[test]};
    }
}

struct sequences {
    struct bits bits;
    size_t count;
    double (*p)[TESTS];
};

static bool test_sequence(void *user, size_t index)
{
    const struct sequences *sequences = user;
    const size_t length = sequences->bits.count / sequences->count;
    run_tests(sequences->p[index], bits_block(sequences->bits, index, length));
    return true;
}

static double evenness(const struct sequences *sequences, int test)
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

static struct result judge(const struct sequences *sequences, int test)
{
    if (sequences->bits.count / sequences->count < fewest_bits_among(sequences->count))
        return (struct result){TOO_FEW, NAN, NAN};
    const unsigned count = (unsigned)sequences->count;
    unsigned failures = 0;
    for (size_t i = 0; i < count; i++)
        failures += sequences->p[i][test] < SIGNIFICANCE;

    const bool enough = count >= FEWEST_SEQUENCES;
    const double p = enough ? evenness(sequences, test) : NAN;
    const bool too_many =
        failures > 0 && gsl_cdf_binomial_Q(failures - 1, SIGNIFICANCE, count) < TOO_MANY_FAILURES;
    const enum outcome outcome = too_many || p < TOO_UNEVEN ? FAILED : enough ? PASSED : TOO_FEW;
    return (struct result){outcome, 1 - (double)failures / count, p};
}

void battery_judge_many(struct lab *lab, struct result results[TESTS], struct bits bits,
                        size_t count)
{
    struct sequences sequences = {bits, count, pool_array(lab->pool, count, sizeof *sequences.p)};
    lab_each(lab, count, "sequences", test_sequence, &sequences);
    for (int test = 0; test < TESTS; test++)
        results[test] = judge(&sequences, test);
}
