/* Cells, regions and symbols as a sentence has them. */
#ifndef SUDOKU_GRID_NAMES_H
#define SUDOKU_GRID_NAMES_H

#include "base/buffer.h"
#include "sudoku/grid/layout.h"
#include "sudoku/grid/symbols.h"

/* "r4c7", or among layers "g2r4c7", since each is a grid. */
void name_cell(struct buffer *text, const passdoku_layout *layout, int cell);

/* "box 5", "the piece at r1c4": by its kind and its first cell, so that it needs no legend. */
void name_region(struct buffer *text, const passdoku_layout *layout, int region);

/* "r1c1, r1c2 and r4c7". Cells beyond `most` are only counted. */
void name_cells(struct buffer *text, const passdoku_layout *layout, struct list cells, int most);

/* "2, 5 or 7", for a set of symbols from bit 0 and the conjunction " or ". */
void name_symbols(struct buffer *text, struct symbols symbols, uint64_t set,
                  const char *conjunction);

#endif
