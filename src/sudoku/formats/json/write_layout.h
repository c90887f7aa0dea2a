/* Writes a layout as JSON (docs/variants.md). */
#ifndef SUDOKU_FORMATS_JSON_WRITE_LAYOUT_H
#define SUDOKU_FORMATS_JSON_WRITE_LAYOUT_H

#include "sudoku/formats/json/tree.h"

/* Adds "variant", "cells" and "regions", as far as a layout needs them. A plain one needs none. */
void json_add_layout(json_t *object, const passdoku_layout *layout);

#endif
