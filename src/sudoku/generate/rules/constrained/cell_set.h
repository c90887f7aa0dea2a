/* Sets of cells, in the layouts that get constraints from a recipe. */
#ifndef SUDOKU_GENERATE_RULES_CONSTRAINED_CELL_SET_H
#define SUDOKU_GENERATE_RULES_CONSTRAINED_CELL_SET_H

#include "base/bits.h"
#include "sudoku/grid/layout.h"

enum {
    SET_WORDS = 6,
    MOST_CELLS = 64 * SET_WORDS, /* a samurai has 369 */
    MOST_SYMBOLS = 16
};

struct cell_set {
    uint64_t words[SET_WORDS];
};

static inline bool set_has(const struct cell_set *set, int cell)
{
    return set->words[cell >> 6] & bit(cell & 63);
}

static inline void set_add(struct cell_set *set, int cell)
{
    set->words[cell >> 6] |= bit(cell & 63);
}

static inline void set_remove(struct cell_set *set, int cell)
{
    set->words[cell >> 6] &= ~bit(cell & 63);
}

static inline void set_add_all(struct cell_set *set, struct list cells)
{
    for (int i = 0; i < cells.count; i++)
        set_add(set, cells.items[i]);
}

static inline void set_intersect(struct cell_set *set, const struct cell_set *other)
{
    for (int i = 0; i < SET_WORDS; i++)
        set->words[i] &= other->words[i];
}

static inline bool sets_meet(const struct cell_set *a, const struct cell_set *b)
{
    uint64_t common = 0;
    for (int i = 0; i < SET_WORDS; i++)
        common |= a->words[i] & b->words[i];
    return common;
}

static inline bool has_member(const uint64_t words[SET_WORDS])
{
    uint64_t any = 0;
    for (int i = 0; i < SET_WORDS; i++)
        any |= words[i];
    return any;
}

/* Removes the lowest member and returns it, or NO_CELL. */
static inline int take_member(uint64_t words[SET_WORDS])
{
    for (int i = 0; i < SET_WORDS; i++)
        if (words[i])
            return 64 * i + take_lowest(&words[i]);
    return NO_CELL;
}

#endif
