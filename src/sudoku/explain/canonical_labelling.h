/* One way to lay a plain sudoku down, which is the same for all its disguises. */
#ifndef EXPLAIN_POSE_H
#define EXPLAIN_POSE_H

#include "sudoku/grid/puzzle.h"

struct pose {
    struct box box;
    uint16_t cells[MAX_CELLS];    /* the position's, for each cell of the pose */
    uint8_t symbols[MAX_SYMBOLS]; /* likewise, from 0 */
};

void pose_find(struct pose *pose, const struct position *position);

#endif
