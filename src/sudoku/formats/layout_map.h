/* A layout as maps of letters, one letter for each region (docs/variants.md). */
#ifndef READ_MAP_H
#define READ_MAP_H

#include "sudoku/grid/layout.h"
#include "base/text/line_reader.h"

/* `size` is the number of symbols, or 0 to take that of the pieces. Errors name their place. */
passdoku_status read_map(passdoku_context *context, struct layout **layout, struct feed *feed,
                         int size);

#endif
