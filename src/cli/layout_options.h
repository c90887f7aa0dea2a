/* What --variant and --layout say. */
#ifndef CLI_LAYOUT_OPTIONS_H
#define CLI_LAYOUT_OPTIONS_H

#include "cli/call.h"
#include "grid/variant.h"

/* 0 if it is not given. */
unsigned call_variant(const struct call *call);

/* The layout in the file, of `size` symbols unless that is 0, or NULL if none is given. */
struct layout *call_own_layout(const struct call *call, int size);

#endif
