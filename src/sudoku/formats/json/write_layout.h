/* Writes a layout as JSON (docs/variants.md). */
#ifndef EXCHANGE_JSON_LAYOUT_H
#define EXCHANGE_JSON_LAYOUT_H

#include "sudoku/formats/json/tree.h"

/* Adds "variant", "cells" and "regions", as far as a layout needs them. A plain one needs none. */
void json_add_layout(json_t *object, const struct layout *layout);

#endif
