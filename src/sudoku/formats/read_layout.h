/* Reads a layout, from a file of its own or from beside a puzzle (docs/variants.md). */
#ifndef SUDOKU_FORMATS_READ_LAYOUT_H
#define SUDOKU_FORMATS_READ_LAYOUT_H

#include <jansson.h>

#include "passdoku/read.h"
#include "sudoku/grid/layout.h"

/*
 * From an object with "regions", or just that list. `size` serves if it has no "size", and `cells`
 * if it has no "cells"; either may be 0. Errors name their place.
 */
passdoku_status layout_of_json(passdoku_context *context, passdoku_layout **layout,
                               const json_t *value, int size, size_t cells);

#endif
