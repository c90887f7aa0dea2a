/* Which puzzles a call asks for. */
#ifndef CLI_OPTIONS_SERIES_H
#define CLI_OPTIONS_SERIES_H

#include "cli/options/call.h"

/* Puzzles with consecutive numbers or dates, which share the stages of a series. */
struct recipe_run {
    passdoku_series *stages;
    uint64_t first, count;
    uint64_t start; /* how many puzzles come before it */
};

struct series {
    struct recipe_run *runs; /* one for the options, or for each recipe of --recipe */
    size_t run_count;
    uint64_t count;
    bool dated;
};

/* From the options of TAKES_RECIPE, with a count of at most `most`. `symbols` may be NULL. */
struct series call_series(const struct call *call, const passdoku_symbols *symbols, uint64_t most);

/* The recipe and the number of one puzzle, counted from 0. */
const passdoku_recipe *series_recipe(const struct series *series, uint64_t index);
uint64_t series_number(const struct series *series, uint64_t index);

/* A run's last recipe. The others differ from it only in tier and clues. */
const passdoku_recipe *run_recipe(const struct recipe_run *run);

void series_free(struct series *series);

/* Refuses a count that goes past the last number of any series. */
void must_have_numbers(uint64_t first, uint64_t count);

#endif
