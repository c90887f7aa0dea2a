/* One way to lay a plain sudoku down, which is the same for all its disguises. */
#ifndef SUDOKU_EXPLAIN_CANONICAL_LABELLING_H
#define SUDOKU_EXPLAIN_CANONICAL_LABELLING_H

#include "sudoku/grid/puzzle.h"

struct pose {
    passdoku_box box;
    uint16_t cells[MAX_CELLS];    /* the position's, for each cell of the pose */
    uint8_t symbols[MAX_SYMBOLS]; /* likewise, from 0 */
};

void pose_find(struct pose *pose, const passdoku_puzzle *puzzle);

#endif
