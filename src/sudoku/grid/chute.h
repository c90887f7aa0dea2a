/* The lines of a plain sudoku, and the bands and stacks that they form. */
#ifndef SUDOKU_GRID_CHUTE_H
#define SUDOKU_GRID_CHUTE_H

#include "sudoku/grid/box.h"

enum grid_axis { ROWS, COLUMNS, AXES };

static inline passdoku_box box_transposed(passdoku_box box)
{
    return (passdoku_box){box.columns, box.rows};
}

/* The rows of a band, or the columns of a stack. Either kind of these is a chute. */
static inline int chute_width(passdoku_box box, enum grid_axis axis)
{
    return axis == ROWS ? box.rows : box.columns;
}

/* The first line that an order takes away from the others of its chute, or -1 if there is none. */
static inline int stray_line(const uint8_t *order, int count, int width)
{
    for (int line = 0; line < count; line++)
        if (order[line] / width != order[line - line % width] / width)
            return line;
    return -1;
}

#endif
