/* The puzzle of include/passdoku.h. */
#ifndef GRID_PUBLIC_H
#define GRID_PUBLIC_H

#include "sudoku/generate/mask.h"

struct passdoku_puzzle {
    struct layout *layout;
    uint8_t clues[MAX_CELLS], solution[MAX_CELLS]; /* symbols 1..n, or 0 */
};

/* One with no clues, that shares the layout. Returns NULL if memory ran out. */
passdoku_puzzle *public_puzzle_new(const struct layout *layout);

#endif
