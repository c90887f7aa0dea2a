/* Which variants with constraints a recipe may ask for (docs/format.md, 12.7). */
#ifndef SUDOKU_GENERATE_CONSTRAINED_CHECK_H
#define SUDOKU_GENERATE_CONSTRAINED_CHECK_H

#include "sudoku/generate/recipe.h"

/* For a recipe that names some. */
passdoku_status check_named(passdoku_context *context, const struct recipe *recipe);

#endif
