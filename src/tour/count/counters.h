/*
 * Arrays of counters that all have one `width` in bytes: 4 while that is enough, and then whole
 * limbs of GMP. The caller picks a width that no sum outgrows.
 */
#ifndef TOUR_COUNT_COUNTERS_H
#define TOUR_COUNT_COUNTERS_H

#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NOWHERE UINT32_MAX

/* The least width for numbers of that many bits. */
size_t counters_width(size_t bits);

/* Adds each from[i] to to[places[i]], unless that place is NOWHERE. */
void counters_scatter(void *restrict to, const void *restrict from, const uint32_t *places,
                      size_t count, size_t width);

bool counters_are_zero(const void *counters, size_t count, size_t width);

/* Adds the product of two counters to `sum`. */
void counters_add_product(mpz_t sum, const void *one, const void *other, size_t width);

/* A wider copy, for the caller to free. NULL if there is no memory. */
void *counters_widened(const void *counters, size_t count, size_t width, size_t wider);

#endif
