/* Random puzzles on layouts that need not be plain, with what the complete solver says of them. */
#ifndef SUPPORT_RIDDLE_H
#define SUPPORT_RIDDLE_H

#include "sudoku/grid/puzzle.h"

enum { RIDDLE_SYMBOLS = 12, RIDDLE_CELLS = RIDDLE_SYMBOLS * RIDDLE_SYMBOLS };

enum twist {
    NO_TWIST,
    DIAGONALS,     /* two more full regions */
    CAGES,         /* short regions of three cells anywhere, besides the usual ones */
    CLIPPED_BOXES, /* each lacks a cell */
    CLIPPED_ROWS,  /* every other one lacks two cells, so that there is no square */
    TWISTS
};

struct riddle {
    passdoku_puzzle puzzle;
    uint64_t possible[RIDDLE_CELLS]; /* the symbols that a cell has in any solution */
    uint64_t solutions;

    passdoku_layout *layout;
    uint8_t cells[RIDDLE_CELLS];
    uint64_t marks[RIDDLE_CELLS];
};

/* An empty grid. */
void riddle_lay_out(struct riddle *riddle, passdoku_box box, enum twist twist);

void riddle_free(struct riddle *riddle);

/*
 * Fills the grid at random, and clears each clue that leaves it at most so many solutions. With
 * `marks`, it then tries to turn each remaining clue into a few pencil marks.
 */
void riddle_dig(struct riddle *riddle, uint64_t most_solutions, bool marks);

/* Finds `possible` and `solutions` for the clues and marks as they stand. */
void riddle_solve(struct riddle *riddle);

#endif
