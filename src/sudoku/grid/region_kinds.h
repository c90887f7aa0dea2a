/* What shows in the cells and regions of a layout, whoever made it. */
#ifndef SUDOKU_GRID_REGION_KINDS_H
#define SUDOKU_GRID_REGION_KINDS_H

#include "sudoku/grid/layout.h"

/* Finds its squares, kinds of regions and tiles, and whether it is boxed. False if memory ran out.
 */
bool find_region_kinds(passdoku_layout *layout);

/* Whether its cells are one n×n, and its tiles the boxes of this shape. */
bool has_boxes(const passdoku_layout *layout, passdoku_box box);

/* How many cells it has in a row, or a column, of the place's layer. */
int cells_along(const passdoku_layout *layout, struct place place, enum region_kind line);

#endif
