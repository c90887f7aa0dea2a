/* The line that names what a key is to make (docs/format.md, section 2). */
#ifndef SUDOKU_GENERATE_RECIPE_H
#define SUDOKU_GENERATE_RECIPE_H

#include "seed/stream.h"
#include "sudoku/generate/symmetry.h"
#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/tier.h"
#include "sudoku/grid/variant.h"

enum recipe_kind { RECIPE_SUDOKU, RECIPE_KEYSTREAM };
enum base { BASE_MIXED, BASE_STANDARD, BASES };

/* NULL follows the last. */
extern const char *const base_names[BASES + 1];

struct recipe {
    enum recipe_kind kind;
    passdoku_box box;
    uint64_t number;
    enum base base;
    int clues; /* 0 for as many as the dig leaves */
    passdoku_tier difficulty;
    passdoku_symmetry symmetry;
    unsigned variant;
    bool minimal;
    bool has_layout;                  /* of the user's own, */
    uint8_t layout[LAYOUT_HASH_SIZE]; /* with this hash */
};

/* The recipe of one mask of a keystream. */
struct recipe keystream_recipe(passdoku_box box, uint64_t number);

/* Whether it has none of the options of section 8. */
static inline bool recipe_is_plain(const struct recipe *recipe)
{
    return !recipe->clues && !recipe->difficulty && !recipe->minimal && !recipe->symmetry;
}

/* Whether it has either option of section 9. */
static inline bool recipe_is_variant(const struct recipe *recipe)
{
    return recipe->variant || recipe->has_layout;
}

void recipe_spell(char line[RECIPE_LINE_SIZE], const struct recipe *recipe);

void recipe_stream(struct stream *stream, const uint8_t key[KEY_SIZE], const struct recipe *recipe);

/* Accepts only what recipe_spell writes, since another spelling would have another seed. */
passdoku_status recipe_parse(passdoku_context *context, struct recipe *recipe, const char *line);

/*
 * Refuses a box or options that cannot be met (sections 8.5 and 9.7), and says what can. What
 * depends on a user's layout is left to recipe_layout.
 */
passdoku_status recipe_check(passdoku_context *context, const struct recipe *recipe);

/* The part of that which depends on the recipe's layout. */
passdoku_status recipe_fits(passdoku_context *context, const struct recipe *recipe,
                            const passdoku_layout *layout);

/*
 * The layout of a recipe that passes the check, with boxes where a jigsaw will have its pieces.
 * `own` is the user's layout or NULL, and is refused unless it is the one that the recipe names.
 */
passdoku_status recipe_layout(passdoku_context *context, passdoku_layout **layout,
                              const struct recipe *recipe, const passdoku_layout *own);

#define NEEDS_OWN_LAYOUT "this recipe has a layout of its own, so it needs that layout's file too"

/* When a dig gives up (section 8.4). */
struct patience {
    int attempts;
    int error; /* the sum of the squares by which attempts miss the number of clues */
};

struct patience patience_for(const passdoku_layout *layout);

#endif
