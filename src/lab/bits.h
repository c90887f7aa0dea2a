/* A run of bits in bytes that someone else owns, packed like a mask. */
#ifndef LAB_BITS_H
#define LAB_BITS_H

#include "sudoku/generate/mask.h"

struct bits {
    const uint8_t *bytes;
    size_t first, count;
};

static inline struct bits bits_of(const uint8_t *bytes, size_t count)
{
    return (struct bits){bytes, 0, count};
}

static inline int bits_at(struct bits bits, size_t index)
{
    return mask_bit(bits.bytes, bits.first + index);
}

static inline struct bits bits_slice(struct bits bits, size_t first, size_t count)
{
    return (struct bits){bits.bytes, bits.first + first, count};
}

/* Block number `index`, from 0, if each has `size` bits. */
static inline struct bits bits_block(struct bits bits, size_t index, size_t size)
{
    return bits_slice(bits, index * size, size);
}

static inline size_t bits_ones(struct bits bits)
{
    size_t ones = 0;
    for (size_t i = 0; i < bits.count; i++)
        ones += (size_t)bits_at(bits, i);
    return ones;
}

/* In how many places two runs of one length differ. */
static inline size_t bits_distance(struct bits a, struct bits b)
{
    size_t distance = 0;
    for (size_t i = 0; i < a.count; i++)
        distance += bits_at(a, i) != bits_at(b, i);
    return distance;
}

/* XORs the bits into `to`, from its bit `at` on. */
static inline void bits_xor_into(uint8_t *to, size_t at, struct bits bits)
{
    mask_xor(to, at, bits.bytes, bits.first, bits.count);
}

static inline void flip_bit(uint8_t *bytes, size_t index)
{
    mask_xor_bit(bytes, index, 1);
}

#endif
