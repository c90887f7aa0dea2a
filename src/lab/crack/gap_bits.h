/* A set of the bits in a partial mask's gaps; {0} is empty. Bit b of gap g is member 8g + b. */
#ifndef LAB_CRACK_GAP_BITS_H
#define LAB_CRACK_GAP_BITS_H

#include "lab/crack/partial_mask.h"

enum { MAX_GAP_BITS = 8 * MAX_GAPS, GAP_WORDS = MAX_GAP_BITS / 64 };

struct gap_bits {
    uint64_t words[GAP_WORDS];
};

/* What is decided in a branch of a search: the bits that are in neither set are 0. */
struct assignment {
    struct gap_bits ones, open;
};

static inline uint8_t gap_bits_byte(const struct gap_bits *set, int gap)
{
    return (uint8_t)(set->words[gap / 8] >> gap % 8 * 8);
}

static inline void gap_bits_toggle_byte(struct gap_bits *set, int gap, uint8_t bits)
{
    set->words[gap / 8] ^= (uint64_t)bits << gap % 8 * 8;
}

static inline void gap_bits_toggle(struct gap_bits *set, int member)
{
    set->words[member / 64] ^= bit(member % 64);
}

static inline struct list gap_bits_list(uint16_t members[MAX_GAP_BITS], const struct gap_bits *set)
{
    int count = 0;
    for (int w = 0; w < GAP_WORDS; w++)
        for (uint64_t rest = set->words[w]; rest;)
            members[count++] = (uint16_t)(64 * w + take_lowest(&rest));
    return (struct list){members, count};
}

static inline struct gap_bits gap_bits_both(struct gap_bits set, const struct gap_bits *other)
{
    for (int w = 0; w < GAP_WORDS; w++)
        set.words[w] &= other->words[w];
    return set;
}

static inline struct gap_bits gap_bits_without(struct gap_bits set, const struct gap_bits *other)
{
    for (int w = 0; w < GAP_WORDS; w++)
        set.words[w] &= ~other->words[w];
    return set;
}

static inline bool gap_bits_any(const struct gap_bits *set)
{
    uint64_t any = 0;
    for (int w = 0; w < GAP_WORDS; w++)
        any |= set->words[w];
    return any;
}

#endif
