#include "tour/count/counters.h"

#include <stdlib.h>
#include <string.h>

enum { NARROW = sizeof(uint32_t), LIMB = sizeof(mp_limb_t) };

size_t counters_width(size_t bits)
{
    return bits <= 32 ? NARROW : (bits + GMP_NUMB_BITS - 1) / GMP_NUMB_BITS * LIMB;
}

void counters_scatter(void *restrict to, const void *restrict from, const uint32_t *places,
                      size_t count, size_t width)
{
    const size_t limbs = width / LIMB;
    if (width == NARROW) {
        for (size_t i = 0; i < count; i++)
            if (places[i] != NOWHERE)
                ((uint32_t *)to)[places[i]] += ((const uint32_t *)from)[i];
    } else if (width == LIMB) {
        for (size_t i = 0; i < count; i++)
            if (places[i] != NOWHERE)
                ((mp_limb_t *)to)[places[i]] += ((const mp_limb_t *)from)[i];
    } else {
        for (size_t i = 0; i < count; i++)
            if (places[i] != NOWHERE) {
                mp_limb_t *sum = (mp_limb_t *)to + places[i] * limbs;
                mpn_add_n(sum, sum, (const mp_limb_t *)from + i * limbs, (mp_size_t)limbs);
            }
    }
}

bool counters_are_zero(const void *counters, size_t count, size_t width)
{
    if (width != NARROW)
        return mpn_zero_p(counters, (mp_size_t)(count * width / LIMB));
    for (size_t i = 0; i < count; i++)
        if (((const uint32_t *)counters)[i])
            return false;
    return true;
}

void counters_add_product(mpz_t sum, const void *one, const void *other, size_t width)
{
    mpz_t x, y;
    if (width == NARROW) {
        const mp_limb_t limb = *(const uint32_t *)one;
        mpz_addmul_ui(sum, mpz_roinit_n(x, &limb, 1), *(const uint32_t *)other);
    } else {
        const mp_size_t limbs = (mp_size_t)(width / LIMB);
        mpz_addmul(sum, mpz_roinit_n(x, one, limbs), mpz_roinit_n(y, other, limbs));
    }
}

void *counters_widened(const void *counters, size_t count, size_t width, size_t wider)
{
    mp_limb_t *copy = calloc(count, wider);
    for (size_t i = 0; copy && i < count; i++)
        if (width == NARROW)
            copy[i * (wider / LIMB)] = ((const uint32_t *)counters)[i];
        else
            memcpy(copy + i * (wider / LIMB), (const char *)counters + i * width, width);
    return copy;
}
