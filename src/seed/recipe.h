/* What all recipes have in common (docs/format.md, section 2). */
#ifndef SEED_RECIPE_H
#define SEED_RECIPE_H

#include "base/context.h"

enum { RECIPE_LINE_SIZE = 256 };

/* How a recipe for a tour begins. */
#define TOUR_RECIPE "passdoku/1 tour "

/* Refuses a recipe unless it is spelled as we would spell it. */
passdoku_status check_spelling(passdoku_context *context, const char *line, const char *spelled);

#endif
