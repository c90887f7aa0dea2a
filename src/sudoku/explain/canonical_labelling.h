/* An order of the cells and symbols of a plain sudoku that is the same for all its disguises. */
#ifndef SUDOKU_EXPLAIN_CANONICAL_LABELLING_H
#define SUDOKU_EXPLAIN_CANONICAL_LABELLING_H

#include "sudoku/grid/puzzle.h"

struct canonical_labelling {
    passdoku_box box;
    uint16_t cells[MAX_CELLS];    /* the puzzle's, for each relabelled cell */
    uint8_t symbols[MAX_SYMBOLS]; /* likewise, from 0 */
};

void find_canonical_labelling(struct canonical_labelling *labelling, const passdoku_puzzle *puzzle);

#endif
