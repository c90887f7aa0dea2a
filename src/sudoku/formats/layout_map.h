/* A layout as maps of letters, one letter for each region (docs/variants.md). */
#ifndef SUDOKU_FORMATS_LAYOUT_MAP_H
#define SUDOKU_FORMATS_LAYOUT_MAP_H

#include "base/text/line_reader.h"
#include "sudoku/grid/layout.h"

/* `size` is the number of symbols, or 0 to take that of the pieces. Errors name their place. */
passdoku_status read_map(passdoku_context *context, passdoku_layout **layout,
                         struct line_reader *input, int size);

#endif
