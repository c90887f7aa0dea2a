/* The shape of a sudoku's boxes, which fixes its size. */
#ifndef SUDOKU_GRID_BOX_H
#define SUDOKU_GRID_BOX_H

#include "base/context.h"
#include "passdoku/layout.h"

enum {
    MIN_SYMBOLS = 4,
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

/* Passes a box with at least 2 rows, at least 2 columns and at most 64 cells. */
passdoku_status box_check(passdoku_context *context, passdoku_box box);

/* The squarest box, no taller than wide. That of a prime size has one row, and is not valid. */
passdoku_box box_squarest(int size);

static inline bool box_is_squarest(passdoku_box box)
{
    return box.rows == box_squarest(box_symbols(box)).rows;
}

static inline bool is_grid_size(int size)
{
    return size <= MAX_SYMBOLS && box_squarest(size).rows > 1;
}

/* The size of the grid that has so many cells, or 0 if none has. */
int grid_size_of(size_t cells);

/* Finds the squarest box, or names the nearest sizes that have one. */
passdoku_status box_of_size(passdoku_context *context, passdoku_box *box, uint64_t size);

/* Reads "HxW" in the manner of base/scan.h. The box may still fail box_check. */
bool scan_box(const char **text, passdoku_box *box);

#endif
