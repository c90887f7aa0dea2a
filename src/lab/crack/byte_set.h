/* A set of byte values; {0} is empty. */
#ifndef LAB_CRACK_BYTE_SET_H
#define LAB_CRACK_BYTE_SET_H

#include "base/bits.h"

enum { BYTE_VALUES = 256 };

struct byte_set {
    uint64_t words[BYTE_VALUES / 64];
};

#define EVERY_BYTE ((struct byte_set){{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}})

static inline void byte_set_add(struct byte_set *set, uint8_t value)
{
    set->words[value / 64] |= bit(value % 64);
}

static inline bool byte_set_has(const struct byte_set *set, uint8_t value)
{
    return set->words[value / 64] >> value % 64 & 1;
}

#endif
