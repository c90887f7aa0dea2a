/* What --size, --box, --symbols, --variant and --layout say. */
#ifndef CLI_OPTIONS_SHAPE_H
#define CLI_OPTIONS_SHAPE_H

#include "cli/options/call.h"

/* From --size or --box. */
passdoku_box call_box(const struct call *call, passdoku_box fallback);

/* From --symbols, for the caller to free; or NULL. */
passdoku_symbols *call_symbols(const struct call *call);

/* From --size or --box, else the number of symbols, or 0. Dies if these disagree. */
int call_size(const struct call *call, const passdoku_symbols *symbols);

/* Dies if there are symbols, but not as many as `size`. */
void must_have_symbols_for(const passdoku_symbols *symbols, int size);

struct variant {
    char names[256]; /* as the library spells them */
};

/* From --variant, or empty. */
struct variant call_variant(const struct call *call);

/* The same for a command that takes no names of constraints. */
struct variant call_layout_variant(const struct call *call);

/* The layout in the file, of `size` symbols unless that is 0, or NULL if none is given. */
passdoku_layout *call_own_layout(const struct call *call, int size);

#endif
