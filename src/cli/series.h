/* Which puzzles a call asks for. */
#ifndef CLI_SERIES_H
#define CLI_SERIES_H

#include "cli/call.h"
#include "seed/recipe.h"

struct series {
    struct recipe first;
    uint64_t count;
};

/* From --size or --box. */
struct box call_box(const struct call *call, struct box fallback);

/* From the options of TAKES_RECIPE, with a count of at most `most`. */
struct series call_series(const struct call *call, uint64_t most);

#endif
