/*
 * Subsets and fish are one pattern, a lock: k things that each need a different option have only k
 * options between them, so they use up those options, and nothing else can take one.
 *
 * The solution gives each thing one option, so the k things are just the owners of the k options.
 * The smallest lock round a thing therefore needs no search: add the options of each option's
 * owner until there are no new ones. Any lock falls apart into such smallest ones, and the member
 * that changed last finds each of them.
 */
#ifndef SUDOKU_GENERATE_RULES_LOCKED_SET_H
#define SUDOKU_GENERATE_RULES_LOCKED_SET_H

#include "sudoku/generate/rules/tier_state.h"

enum { LARGEST_LOCK = 4 };

/* Where to look: a region, and for a fish also a symbol and the lines of a square. */
struct scene {
    const struct notes *notes;
    int region, symbol;
    const uint16_t *along, *across;
};

typedef uint64_t options_of_owner(const struct scene *scene, int option);

static inline bool fits_a_lock(uint64_t options)
{
    for (int i = 0; i < LARGEST_LOCK; i++)
        options = without_lowest(options);
    return !options;
}

/* The options of the smallest lock that has these, or none if it is too large. */
static inline uint64_t smallest_lock(uint64_t options, options_of_owner *more,
                                     const struct scene *scene)
{
    for (uint64_t followed = 0; fits_a_lock(options);) {
        if (followed == options)
            return options;
        const int option = lowest(options ^ followed);
        followed |= bit(option);
        options |= more(scene, option);
    }
    return 0;
}

#endif
