/* Estimates with their 95 % confidence intervals. */
#ifndef LAB_ESTIMATE_H
#define LAB_ESTIMATE_H

#include "base/statistics.h"
#include "draw/plot/figure.h"
#include "lab/bits.h"

/* The mean, with Student's interval, which is cut off at 0 as nothing measured here is less. */
struct estimate tally_mean(const struct tally *tally);

/* The share of ones, with each block of `size` bits as one sample. */
struct estimate estimate_density(struct bits bits, size_t size);

/* The share of hits in independent trials, with Wilson's interval. */
struct estimate estimate_share(size_t hits, size_t trials);

struct estimate estimate_times(struct estimate estimate, double factor);

/* Whether the interval leaves the value out. */
bool estimate_excludes(struct estimate estimate, double value);

/* Whether a share is so far over a half that luck does it but once in a thousand times or less. */
bool estimate_beats_chance(struct estimate share);

/* Whether it is as far from a half to either side. */
bool estimate_is_biased(struct estimate share);

#endif
