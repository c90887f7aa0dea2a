/* Sets of up to 64 small numbers, one bit each. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline uint64_t bit(int member)
{
    return UINT64_C(1) << member;
}

/* The set 0..count-1, for a count from 1 to 64. */
static inline uint64_t first_bits(int count)
{
    return UINT64_MAX >> (64 - count);
}

static inline int count_bits(uint64_t set)
{
    return __builtin_popcountll(set);
}

static inline uint64_t without_lowest(uint64_t set)
{
    return set & (set - 1);
}

static inline bool has_several(uint64_t set)
{
    return without_lowest(set);
}

static inline bool has_two(uint64_t set)
{
    return has_several(set) && !has_several(without_lowest(set));
}

/* For a small count this is quicker than count_bits, which not every processor has. */
static inline bool has_more_than(uint64_t set, int count)
{
    for (int i = 0; i < count; i++)
        set = without_lowest(set);
    return set;
}

/* Of a set that is not empty. */
static inline int lowest(uint64_t set)
{
    return __builtin_ctzll(set);
}

static inline int highest(uint64_t set)
{
    return 63 - __builtin_clzll(set);
}

/* Removes the lowest member of a set that is not empty, and returns it. */
static inline int take_lowest(uint64_t *set)
{
    const int member = lowest(*set);
    *set = without_lowest(*set);
    return member;
}

#endif
