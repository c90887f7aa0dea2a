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

/* Sets `tiers` from a list such as "easy,medium", in any case. Spaces or "+" part them too. */
passdoku_status passdoku_series_parse_tiers(passdoku_context *context,
                                            passdoku_series_options *options, const char *text);

/* Sets the recipe's `clues`, and `last_clues`, from a count or a range such as "40-32". */
passdoku_status passdoku_series_parse_clues(passdoku_context *context,
                                            passdoku_series_options *options, const char *text);

/*
 * A recipe for each of its stages. Each of T tiers has equally many, as few as give each of S
 * counts of clues one. Of M stages, stage j has tier j * T / M and count j * S / M, rounded down.
 * Once set up, threads may share it.
 */
typedef struct passdoku_series passdoku_series;

/* Makes a series, or says why some stage can have no puzzle. It is NULL on failure. */
passdoku_status passdoku_series_new(passdoku_context *context, passdoku_series **series,
                                    const passdoku_series_options *options);

/* Has its puzzles carry a copy of these settings, as passdoku_recipe_set_key_settings does. */
passdoku_status passdoku_series_set_key_settings(passdoku_context *context, passdoku_series *series,
                                                 const passdoku_key_settings *settings);

/* Return T, which is 1 if it lists no tiers, and M. */
int passdoku_series_tiers(const passdoku_series *series);
int passdoku_series_stages(const passdoku_series *series);

/* Lends the recipe of a stage, from 0. */
const passdoku_recipe *passdoku_series_recipe(const passdoku_series *series, int stage);

/*
 * Returns the stage of puzzle `index`, from 0, in a run of `count`. The tiers have equal shares,
 * and the first ones what is left over. Their stages divide those likewise. Too few puzzles for all
 * are spread from end to end.
 */
int passdoku_series_stage_of(const passdoku_series *series, uint64_t index, uint64_t count);

/* Frees a series. NULL is allowed. */
void passdoku_series_free(passdoku_series *series);

#endif
