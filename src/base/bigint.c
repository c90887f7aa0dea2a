#include "base/bigint.h"

#include <string.h>

enum { PRIME_TESTS = 25 };

void buffer_add_big(struct buffer *buffer, const mpz_t number)
{
    const size_t start = buffer->size;
    char *digits = buffer_extend(buffer, mpz_sizeinbase(number, 10) + 1);
    if (digits)
        buffer->size = start + strlen(mpz_get_str(digits, 10, number));
}

/* GMP's own functions take a long, which may have only 32 bits. */
void add_product(mpz_t sum, const uint64_t *factors, size_t count)
{
    mpz_t product, factor;
    mpz_init_set_ui(product, 1);
    mpz_init(factor);
    for (size_t i = 0; i < count; i++) {
        mpz_import(factor, 1, 1, sizeof *factors, 0, 0, &factors[i]);
        mpz_mul(product, product, factor);
    }
    mpz_add(sum, sum, product);
    mpz_clears(product, factor, NULL);
}

unsigned long take_prime(mpz_t prime, mpz_t rest)
{
    if (mpz_probab_prime_p(rest, PRIME_TESTS))
        mpz_set(prime, rest);
    while (!mpz_divisible_p(rest, prime))
        mpz_add_ui(prime, prime, 1);
    return mpz_remove(rest, rest, prime);
}
