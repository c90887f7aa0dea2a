/* The tests of nist.h as one battery, with their settings, and the judging of many sequences. */
#ifndef LAB_BATTERY_H
#define LAB_BATTERY_H

#include "lab/lab.h"

enum test {
    TEST_FREQUENCY,
    TEST_BLOCK_FREQUENCY,
    TEST_RUNS,
    TEST_LONGEST_RUN,
    TEST_SERIAL_1,
    TEST_SERIAL_2,
    TEST_ENTROPY,
    TEST_SUMS_FORWARD,
    TEST_SUMS_BACKWARD,
    TESTS
};

enum { FEWEST_BITS = 100, FEWEST_BITS_FOR_LONGEST_RUN = 128, FEWEST_SEQUENCES = 55 };

/* A sequence fails a test if its p-value is less. */
#define SIGNIFICANCE 0.01

/* A source fails if so uneven a spread of its p-values is less likely than this. */
#define TOO_UNEVEN 0.0001

enum outcome { PASSED, FAILED, TOO_FEW };

struct result {
    enum outcome outcome;
    double passed; /* the share of sequences */
    double p;      /* of a lone sequence, or else of the uniformity of the sequences' p-values */
    double chance; /* that random bits do as badly, by p or by the share */
};

extern const char *const test_names[TESTS];

/* The length of a test's blocks or patterns in sequences of `count` bits; 0 if it has none. */
size_t test_setting(enum test test, size_t count);

/* Says why that setting is not one that the standard recommends, or is NULL if it is. */
const char *test_departure(enum test test, size_t count);

/* NaN if there are too few bits. */
double test_p_value(enum test test, struct bits bits);

/* How many sequences may pass a test, if the source is to pass. */
struct passes {
    size_t fewest, most;
};

struct passes battery_passes(size_t sequences);

/* Shorter sequences have so few possible p-values that so many could not spread evenly. */
static inline size_t fewest_bits_among(size_t sequences)
{
    return MAX(2000, 10 * sequences);
}

/* Judges one sequence by its own p-values. */
void battery_judge_one(struct lab *lab, struct result results[TESTS], struct bits bits);

/* Judges a source by `count` equal parts of its bits, as in section 4.2 of the standard. */
void battery_judge_many(struct lab *lab, struct result results[TESTS], struct bits bits,
                        size_t count);

#endif
