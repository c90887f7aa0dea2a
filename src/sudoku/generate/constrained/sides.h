/* Side 2p lies between cell p and its neighbour to the right, and side 2p + 1 below p. */
#ifndef SUDOKU_GENERATE_CONSTRAINED_SIDES_H
#define SUDOKU_GENERATE_CONSTRAINED_SIDES_H

#include "sudoku/grid/layout.h"

/* NO_CELL on the outline. */
static inline int cell_beyond(const passdoku_layout *layout, int side)
{
    const struct place at = layout->place[side / 2];
    return layout_cell_at(layout, 0, at.row + side % 2, at.column + 1 - side % 2);
}

#endif
