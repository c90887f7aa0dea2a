/* What shows in the cells and regions of a layout, whoever made it. */
#ifndef GRID_SURVEY_H
#define GRID_SURVEY_H

#include "sudoku/grid/layout.h"

/* Finds its squares, looks and tiles, and whether it is boxed. False if memory ran out. */
bool layout_survey(struct layout *layout);

/* Whether its cells are one n×n, and its tiles the boxes of this shape. */
bool has_boxes(const struct layout *layout, struct box box);

/* How many cells it has in a row, or a column, of the spot's layer. */
int cells_along(const struct layout *layout, struct spot spot, enum look line);

#endif
