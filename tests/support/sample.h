/* Random puzzles on layouts that need not be plain, with what the complete solver says of them. */
#ifndef SUPPORT_SAMPLE_H
#define SUPPORT_SAMPLE_H

#include "sudoku/grid/puzzle.h"

enum { SAMPLE_SYMBOLS = 12, SAMPLE_CELLS = SAMPLE_SYMBOLS * SAMPLE_SYMBOLS };

enum twist {
    NO_TWIST,
    DIAGONALS,     /* two more full regions */
    CAGES,         /* short regions of three cells anywhere, besides the usual ones */
    CLIPPED_BOXES, /* each lacks a cell */
    CLIPPED_ROWS,  /* every other one lacks two cells, so that there is no square */
    TWISTS
};

struct sample {
    passdoku_puzzle puzzle;
    uint64_t possible[SAMPLE_CELLS]; /* the symbols that a cell has in any solution */
    uint64_t solutions;

    passdoku_layout *layout;
    uint8_t cells[SAMPLE_CELLS];
    uint64_t marks[SAMPLE_CELLS];
};

/* An empty grid. */
void sample_lay_out(struct sample *sample, passdoku_box box, enum twist twist);

void sample_free(struct sample *sample);

/*
 * Fills the grid at random, and clears each clue that leaves it at most so many solutions. With
 * `marks`, it then tries to turn each remaining clue into a few pencil marks.
 */
void sample_dig(struct sample *sample, uint64_t most_solutions, bool marks);

/* Finds `possible` and `solutions` for the clues and marks as they stand. */
void sample_solve(struct sample *sample);

#endif
