/* A run of bits in bytes that someone else owns, packed like a mask. */
#ifndef LAB_BITS_H
#define LAB_BITS_H

#include <endian.h>
#include <string.h>

#include "base/bits.h"
#include "base/macros.h"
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

/* The 64 bits from `index` on, which must all exist. The first is the highest. */
static inline uint64_t bits_word(struct bits bits, size_t index)
{
    const uint8_t *b = bits.bytes + (bits.first + index) / 8;
    const size_t shift = (bits.first + index) % 8;
    uint64_t word;
    memcpy(&word, b, sizeof word);
    word = be64toh(word);
    return shift ? word << shift | (uint64_t)b[8] >> (8 - shift) : word;
}

static inline size_t bits_ones(struct bits bits)
{
    size_t ones = 0, i = 0;
    for (; i + 64 <= bits.count; i += 64)
        ones += (size_t)count_bits(bits_word(bits, i));
    for (; i < bits.count; i++)
        ones += (size_t)bits_at(bits, i);
    return ones;
}

/* In how many places two runs of one length differ. */
static inline size_t bits_distance(struct bits a, struct bits b)
{
    size_t distance = 0, i = 0;
    for (; i + 64 <= a.count; i += 64)
        distance += (size_t)count_bits(bits_word(a, i) ^ bits_word(b, i));
    for (; i < a.count; i++)
        distance += bits_at(a, i) != bits_at(b, i);
    return distance;
}

/* XORs the bits into `to`, from its bit `at` on. */
static inline void bits_xor_into(uint8_t *to, size_t at, struct bits bits)
{
    mask_xor(to, at, bits.bytes, bits.first, bits.count);
}

/* XORs them, over and over, into the first `count` bits of `to`. */
static inline void bits_xor_repeated(uint8_t *to, size_t count, struct bits bits)
{
    for (size_t at = 0; at < count; at += bits.count)
        bits_xor_into(to, at, bits_slice(bits, 0, MIN(bits.count, count - at)));
}

static inline void flip_bit(uint8_t *bytes, size_t index)
{
    mask_xor_bit(bytes, index, 1);
}

#endif
