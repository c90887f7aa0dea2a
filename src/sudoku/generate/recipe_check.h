/* Which options a recipe may join, and the layout that it stands for. Format 1 fixes both. */
#ifndef SUDOKU_GENERATE_RECIPE_CHECK_H
#define SUDOKU_GENERATE_RECIPE_CHECK_H

#include "sudoku/generate/recipe.h"

/*
 * Refuses a box or options that cannot be met (8.5, 9.7 and 12.7), and says what can. What
 * depends on a user's layout is left to recipe_layout.
 */
passdoku_status recipe_check(passdoku_context *context, const struct recipe *recipe);

/*
 * The layout of a recipe that passes the check, with boxes where a jigsaw will have its pieces.
 * `own` is the user's layout or NULL, and is refused unless it is the one that the recipe names.
 */
passdoku_status recipe_layout(passdoku_context *context, passdoku_layout **layout,
                              const struct recipe *recipe, const passdoku_layout *own);

#define NEEDS_OWN_LAYOUT "this recipe has a layout of its own, so it needs that layout's file too"

#endif
