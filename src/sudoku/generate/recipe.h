/* The line that names what a key is to make (docs/format.md, section 2). */
#ifndef SUDOKU_GENERATE_RECIPE_H
#define SUDOKU_GENERATE_RECIPE_H

#include "seed/stream.h"
#include "sudoku/generate/symmetry.h"
#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/named_constraints.h"
#include "sudoku/grid/tier.h"
#include "sudoku/grid/variant.h"

enum recipe_kind { RECIPE_SUDOKU, RECIPE_KEYSTREAM };
enum base { BASE_MIXED, BASE_STANDARD, BASES };

/* NULL follows the last. */
extern const char *const base_names[BASES + 1], *const minimal_names[];

struct recipe {
    enum recipe_kind kind;
    passdoku_box box;
    enum base base;
    uint64_t number;
    int clues; /* 0 for as many as the dig leaves */
    passdoku_tier difficulty;
    passdoku_symmetry symmetry;
    unsigned variant, named; /* the names of its layout, and of its constraints */
    bool minimal;
    bool has_layout;                  /* of the user's own, */
    uint8_t layout[LAYOUT_HASH_SIZE]; /* with this hash */
};

/* The recipe of one mask of a keystream. */
struct recipe keystream_recipe(passdoku_box box, uint64_t number);

/* Whether it has none of the options of section 8, and no constraints. */
static inline bool recipe_is_plain(const struct recipe *recipe)
{
    return !recipe->clues && !recipe->difficulty && !recipe->minimal && !recipe->symmetry &&
           !recipe->named;
}

/* As a set of kinds of constraint. */
static inline uint64_t recipe_grid_rules(const struct recipe *recipe)
{
    return named_kinds(recipe->named & NAMED_GRID_RULES);
}

/* Whether its base grid is one of section 9. */
static inline bool recipe_is_variant(const struct recipe *recipe)
{
    return recipe->variant || recipe->has_layout || recipe->named & NAMED_GRID_RULES;
}

/* It must have passed recipe_check. With too many names, its line would not fit. */
void recipe_spell(char line[RECIPE_LINE_SIZE], const struct recipe *recipe);

void recipe_stream(struct stream *stream, const uint8_t key[KEY_SIZE], const struct recipe *recipe);

#endif
