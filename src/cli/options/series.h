/* Which puzzles a call asks for. */
#ifndef CLI_OPTIONS_SERIES_H
#define CLI_OPTIONS_SERIES_H

#include "cli/options/call.h"

enum { MAX_STAGES = 20 };

struct series {
    uint64_t first, count;

    /* One for each tier that --difficulty lists. Each has an equal share of the count. */
    passdoku_recipe *recipes[MAX_STAGES];
    int stages;
};

/* From the options of TAKES_RECIPE, with a count of at most `most`. `symbols` may be NULL. */
struct series call_series(const struct call *call, const passdoku_symbols *symbols, uint64_t most);

/* That of one puzzle, counted from 0. Its number is `first` + `index`. */
const passdoku_recipe *series_recipe(const struct series *series, uint64_t index);

void series_free(struct series *series);

/* Refuses a --count that goes past the last number of any series. */
void must_have_numbers(uint64_t first, uint64_t count);

#endif
