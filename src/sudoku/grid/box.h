/* The shape of a sudoku's boxes, which fixes its size. */
#ifndef SUDOKU_GRID_BOX_H
#define SUDOKU_GRID_BOX_H

#include "base/context.h"
#include "passdoku/layout.h"

enum {
    MIN_SYMBOLS = PASSDOKU_MIN_SYMBOLS,
    MAX_SYMBOLS = PASSDOKU_MAX_SYMBOLS,
    MIN_GRID_CELLS = MIN_SYMBOLS * MIN_SYMBOLS
};

static inline int box_symbols(passdoku_box box)
{
    return box.rows * box.columns;
}

/* The number of cells in the whole grid. */
static inline int box_grid_cells(passdoku_box box)
{
    return box_symbols(box) * box_symbols(box);
}

static inline bool box_is_squarest(passdoku_box box)
{
    return box.rows == passdoku_box_squarest(box_symbols(box)).rows;
}

static inline bool is_grid_size(int size)
{
    return size <= MAX_SYMBOLS && passdoku_box_squarest(size).rows > 1;
}

/* The size of the grid that has so many cells, or 0 if none has. */
int grid_size_of(size_t cells);

/* Adds the member "box" to a JSON object, as in "2x3". */
void json_put_box(struct buffer *json, passdoku_box box);

/* Reads "HxW", as a recipe spells it, in the manner of base/scan.h. The box is not checked. */
bool scan_box(const char **text, passdoku_box *box);

#endif
