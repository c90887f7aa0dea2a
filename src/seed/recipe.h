/* The line that names what a key is to make (docs/format.md, section 2). */
#ifndef SEED_RECIPE_H
#define SEED_RECIPE_H

#include "grid/symmetry.h"
#include "rules/tier.h"

enum { RECIPE_LINE_SIZE = 160 };

enum recipe_kind { RECIPE_SUDOKU, RECIPE_KEYSTREAM };
enum base { BASE_MIXED, BASE_STANDARD, BASES };

/* NULL follows the last. */
extern const char *const base_names[BASES + 1];

struct recipe {
    enum recipe_kind kind;
    struct box box;
    uint64_t number;
    enum base base;
    int clues; /* 0 for as many as the dig leaves */
    enum tier difficulty;
    bool minimal;
    enum symmetry symmetry;
};

/* The recipe of one mask of a keystream. */
struct recipe keystream_recipe(struct box box, uint64_t number);

/* Whether it has none of the options of section 8. */
static inline bool recipe_is_plain(const struct recipe *recipe)
{
    return !recipe->clues && !recipe->difficulty && !recipe->minimal && !recipe->symmetry;
}

void recipe_spell(char line[RECIPE_LINE_SIZE], const struct recipe *recipe);

/* Accepts only what recipe_spell writes, since another spelling would have another seed. */
passdoku_status recipe_parse(passdoku_context *context, struct recipe *recipe, const char *line);

/* Refuses options that cannot be met (section 8.5), and says what can. The box must be valid. */
passdoku_status recipe_check(passdoku_context *context, const struct recipe *recipe);

/* When a dig gives up (section 8.4). */
struct patience {
    int attempts;
    int error; /* the sum of the squares by which attempts miss the number of clues */
};

struct patience recipe_patience(const struct recipe *recipe);

#endif
