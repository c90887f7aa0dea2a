/* Puzzles with constraints from recipes, through the public interface. */
#ifndef SUPPORT_GENERATED_H
#define SUPPORT_GENERATED_H

#include "support/test.h"

enum { NAMES = 13 };

extern const uint8_t test_key[PASSDOKU_KEY_SIZE];

/* What a recipe's variant may name, with a bit for each kind of constraint that it stands for. */
extern const struct name {
    const char *text;
    uint64_t kinds;
} names[NAMES];

/* The kinds of all the names in a variant such as "diagonal,kropki". */
uint64_t kinds_of_variant(const char *variant);

/* With the squarest box of a size. */
passdoku_recipe_options options_of(int size, const char *variant, passdoku_tier tier);

/* The puzzle of a number under that key. The test fails if there is none. */
passdoku_puzzle *generated(passdoku_context *context, passdoku_recipe_options options, int number);

/* An assertion that names the recipe of the puzzle which fails it. */
#define assert_of(puzzle, claim)                                                                   \
    do {                                                                                           \
        if (!(claim))                                                                              \
            fail_msg("not so of %s: %s", passdoku_puzzle_recipe(puzzle), #claim);                  \
    } while (0)

#endif
