/* Series of puzzles whose tier or number of clues changes along the way. */
#ifndef PASSDOKU_SERIES_H
#define PASSDOKU_SERIES_H

#include "generate.h"

enum { PASSDOKU_MAX_SERIES_TIERS = 20 };

/* What changes. With zeros, the series has the one recipe of its `recipe`. */
typedef struct {
    passdoku_recipe_options recipe;
    passdoku_tier tiers[PASSDOKU_MAX_SERIES_TIERS]; /* in place of its difficulty, up to a zero */
    int last_clues; /* the clues go from its own to these, through all that its symmetry allows */
} passdoku_series_options;

/* A recipe for each of its stages. Once set up, threads may share it. */
typedef struct passdoku_series passdoku_series;

/* Makes a series, or says why some stage can have no puzzle. It is NULL on failure. */
passdoku_status passdoku_series_new(passdoku_context *context, passdoku_series **series,
                                    const passdoku_series_options *options);

/* Has its puzzles carry a copy of these settings, as passdoku_recipe_set_key_settings does. */
passdoku_status passdoku_series_set_key_settings(passdoku_context *context, passdoku_series *series,
                                                 const passdoku_key_settings *settings);

/* Returns how many stages it has: as many as tiers or as counts of clues, whichever are more. */
int passdoku_series_stages(const passdoku_series *series);

/* Lends the recipe of a stage, from 0. */
const passdoku_recipe *passdoku_series_recipe(const passdoku_series *series, int stage);

/* Frees a series. NULL is allowed. */
void passdoku_series_free(passdoku_series *series);

#endif
