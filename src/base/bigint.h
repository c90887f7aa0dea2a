/* What counts need beside GMP's own functions. */
#ifndef BASE_BIGINT_H
#define BASE_BIGINT_H

#include <gmp.h>

#include "base/buffer.h"

void buffer_add_big(struct buffer *buffer, const mpz_t number);

void add_product(mpz_t sum, const uint64_t *factors, size_t count);

/*
 * Divides the least prime out of `rest`, which is over 1, and returns how often it went. `prime`
 * must not start above it. Trial division serves, since no count has two huge factors.
 */
unsigned long take_prime(mpz_t prime, mpz_t rest);

#endif
