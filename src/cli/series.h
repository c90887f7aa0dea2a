/* Which puzzles a call asks for. */
#ifndef CLI_SERIES_H
#define CLI_SERIES_H

#include "cli/call.h"
#include "seed/recipe.h"
#include "text/symbols.h"

struct series {
    struct recipe first;
    uint64_t count;
};

/* From --size or --box. */
struct box call_box(const struct call *call, struct box fallback);

/* From --symbols, with `list` as their memory; or none. */
struct symbols call_symbols(const struct call *call, struct symbol_list *list);

/* Dies if there are symbols, but not as many as the box has cells. */
void must_have_symbols_for(struct symbols symbols, struct box box);

/* From the options of TAKES_RECIPE, with a count of at most `most`. */
struct series call_series(const struct call *call, struct box fallback, uint64_t most);

#endif
