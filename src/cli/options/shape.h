/* What --size, --box, --symbols, --variant and --layout say. */
#ifndef CLI_OPTIONS_SHAPE_H
#define CLI_OPTIONS_SHAPE_H

#include "cli/options/call.h"
#include "sudoku/grid/symbols.h"
#include "sudoku/grid/variant.h"

/* From --size or --box. */
passdoku_box call_box(const struct call *call, passdoku_box fallback);

/* From --symbols, with `list` as their memory; or none. */
struct symbols call_symbols(const struct call *call, passdoku_symbols *list);

/* From --size or --box, else the number of symbols, or 0. Dies if these disagree. */
int call_size(const struct call *call, struct symbols symbols);

/* Dies if there are symbols, but not as many as the box needs. */
void must_have_symbols_for(struct symbols symbols, passdoku_box box);

/* 0 if it is not given. */
unsigned call_variant(const struct call *call);

/* The layout in the file, of `size` symbols unless that is 0, or NULL if none is given. */
passdoku_layout *call_own_layout(const struct call *call, int size);

#endif
