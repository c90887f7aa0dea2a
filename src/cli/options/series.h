/* Which puzzles a call asks for. */
#ifndef CLI_OPTIONS_SERIES_H
#define CLI_OPTIONS_SERIES_H

#include "cli/options/call.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/grid/symbols.h"

enum { MAX_STAGES = 20 };

struct series {
    struct recipe first;
    uint64_t count;
    passdoku_layout *layout; /* the recipe's */
    passdoku_layout *own;    /* as --layout gives it, or NULL */

    /* As --difficulty lists them. Each has an equal share of the count. */
    passdoku_tier tiers[MAX_STAGES];
    int stages;
};

/* That of one puzzle, counted from 0. */
struct recipe series_recipe(const struct series *series, uint64_t index);

/* From the options of TAKES_RECIPE, with a count of at most `most`. `symbols` may be none. */
struct series call_series(const struct call *call, const passdoku_symbols *symbols, uint64_t most);

void series_free(struct series *series);

/* Refuses a --count that goes past the last number of any series. */
void must_have_numbers(uint64_t first, uint64_t count);

#endif
