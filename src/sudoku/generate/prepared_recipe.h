/* What a passdoku_recipe holds. */
#ifndef SUDOKU_GENERATE_PREPARED_RECIPE_H
#define SUDOKU_GENERATE_PREPARED_RECIPE_H

#include "sudoku/generate/recipe.h"

struct passdoku_recipe {
    struct recipe line; /* its number does not count */
    passdoku_recipe_options options;
    char variant[ALL_NAMES_SIZE];
    passdoku_layout *layout;
    struct buffer key_settings; /* as metadata */
};

#endif
