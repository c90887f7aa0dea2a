/* The shape of a sudoku's boxes, which fixes its size. */
#ifndef GRID_BOX_H
#define GRID_BOX_H

#include "base/context.h"

enum { MAX_SYMBOLS = 64 };

struct box {
    int rows, columns;
};

static inline int box_symbols(struct box box)
{
    return box.rows * box.columns;
}

/* The number of cells in the whole grid. */
static inline int box_grid_cells(struct box box)
{
    return box_symbols(box) * box_symbols(box);
}

/* Passes a box with at least 2 rows, at least 2 columns and at most 64 cells. */
passdoku_status box_check(passdoku_context *context, struct box box);

/* Finds the squarest box, no taller than wide, or names the nearest sizes that have one. */
passdoku_status box_of_size(passdoku_context *context, struct box *box, uint64_t size);

/* Reads "HxW" in the manner of base/scan.h. The box may still fail box_check. */
bool scan_box(const char **text, struct box *box);

#endif
