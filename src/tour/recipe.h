/* The tour of a key and a recipe (docs/format.md, section 10). */
#ifndef TOUR_RECIPE_H
#define TOUR_RECIPE_H

#include "tour/tour.h"
#include "tour/weave.h"

struct tour_recipe {
    struct chessboard board;
    uint64_t number;
    bool closed;
    int start; /* or NO_SQUARE */
};

void tour_recipe_spell(char line[RECIPE_LINE_SIZE], const struct tour_recipe *recipe);

/* Accepts only that spelling, and only if there is such a tour. */
passdoku_status tour_recipe_parse(passdoku_context *context, struct tour_recipe *recipe,
                                  const char *line);

/* Makes a new route, to be freed even if this fails. `effort` may be NULL. */
passdoku_status tour_of_key(passdoku_context *context, struct route *tour, struct effort *effort,
                            const uint8_t key[KEY_SIZE], const struct tour_recipe *recipe);

#endif
