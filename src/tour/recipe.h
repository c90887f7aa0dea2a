/* The tour of a key and a recipe (docs/format.md, section 10). */
#ifndef TOUR_RECIPE_H
#define TOUR_RECIPE_H

#include "passdoku/tour.h"
#include "seed/recipe.h"

/* Of a recipe that is known to be sound. */
void tour_recipe_spell(char line[RECIPE_LINE_SIZE], const passdoku_tour_recipe *recipe);

#endif
