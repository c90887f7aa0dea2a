/*
 * Subsets and fish are one pattern, a locked set: k things that each need a different option have
 * only k options between them, so they use up those options, and nothing else can take one.
 *
 * The solution gives each thing one option, so the k things are just the owners of the k options.
 * The smallest locked set round a thing therefore needs no search: add the options of each option's
 * owner until there are no new ones. Any locked set falls apart into such smallest ones, and the
 * member that changed last finds each of them.
 */
#ifndef SUDOKU_GENERATE_RULES_LOCKED_SET_H
#define SUDOKU_GENERATE_RULES_LOCKED_SET_H

#include "sudoku/generate/rules/tier_state.h"

enum { LARGEST_LOCKED_SET = 4 };

/* Where to look: a region, and for a fish also a symbol and the lines of a square. */
struct scope {
    const struct tier_state *state;
    int region, symbol;
    const uint16_t *along, *across;
};

typedef uint64_t options_of_owner(const struct scope *scope, int option);

static inline bool fits_a_locked_set(uint64_t options)
{
    return !has_more_than(options, LARGEST_LOCKED_SET);
}

/* The options of the smallest locked set that has these, or none if it is too large. */
static inline uint64_t smallest_locked_set(uint64_t options, options_of_owner *more,
                                           const struct scope *scope)
{
    for (uint64_t followed = 0; fits_a_locked_set(options);) {
        if (followed == options)
            return options;
        const int option = lowest(options ^ followed);
        followed |= bit(option);
        options |= more(scope, option);
    }
    return 0;
}

#endif
