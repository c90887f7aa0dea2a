/* Seven tests of NIST SP 800-22, revision 1a. Each gives a p-value, for any bits that fill it. */
#ifndef LAB_NIST_H
#define LAB_NIST_H

#include "lab/bits.h"

enum { MAX_PATTERN = 16 };

double nist_frequency(struct bits bits);

double nist_block_frequency(struct bits bits, size_t block);

/* It gives 0 for a bias of four deviations, which one random sequence in 16,000 has. */
double nist_runs(struct bits bits);
double nist_runs_at_any_bias(struct bits bits);

/* The length of its blocks follows from that of the bits, which is at least 128. */
double nist_longest_run(struct bits bits);
size_t nist_longest_run_block(size_t count);

/* For patterns of 2 to MAX_PATTERN bits. Gives the first of its two p-values, or the second. */
double nist_serial(struct bits bits, int pattern, bool second);

/* For patterns of 1 to MAX_PATTERN - 1 bits. */
double nist_approximate_entropy(struct bits bits, int pattern);

double nist_cumulative_sums(struct bits bits, bool backward);

#endif
