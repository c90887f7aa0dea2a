/* A layout is cells, and regions in which no symbol may repeat. */
#ifndef PASSDOKU_LAYOUT_H
#define PASSDOKU_LAYOUT_H

#include "context.h"

enum { PASSDOKU_MAX_SYMBOLS = 64, PASSDOKU_MAX_CELLS = 4096 };

/* The shape of a sudoku's boxes. It has rows * columns symbols. */
typedef struct {
    int rows, columns;
} passdoku_box;

/* Where a cell is drawn, counted from 0. Only a stack of grids has more than one layer. */
typedef struct {
    int layer, row, column;
} passdoku_place;

/* It never changes, so any number of threads may use it. */
typedef struct passdoku_layout passdoku_layout;

/* Returns n, the number of symbols. */
int passdoku_layout_size(const passdoku_layout *layout);

/* Returns its box, which is 1 by n if n is prime. */
passdoku_box passdoku_layout_box(const passdoku_layout *layout);

/* Returns the number of cells. They count from 0, layer by layer and row by row. */
int passdoku_layout_cells(const passdoku_layout *layout);

/* Returns where a cell lies, or all -1 if there is no such cell. */
passdoku_place passdoku_layout_place(const passdoku_layout *layout, int cell);

/* Writes the up to n cells of a region (from 0), and returns how many: 0 after the last region. */
int passdoku_layout_region(const passdoku_layout *layout, int *cells, int region);

/* Frees a layout. A puzzle that has it keeps it alive. NULL is allowed. */
void passdoku_layout_free(passdoku_layout *layout);

#endif
