/* Reads the line of a recipe. */
#ifndef SUDOKU_GENERATE_RECIPE_PARSE_H
#define SUDOKU_GENERATE_RECIPE_PARSE_H

#include "sudoku/generate/recipe.h"

/* Accepts only what recipe_spell writes, since another spelling would have another seed. */
passdoku_status recipe_parse(passdoku_context *context, struct recipe *recipe, const char *line);

#endif
