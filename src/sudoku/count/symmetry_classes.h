/* The ways to move the cells of a small sudoku that keep its rules, in their conjugacy classes. */
#ifndef SUDOKU_COUNT_SYMMETRY_CLASSES_H
#define SUDOKU_COUNT_SYMMETRY_CLASSES_H

#include "sudoku/canon/transformation.h"

enum { MOTION_SIDE = 9, COMPANIONS = 16, MOST_MOTION_CLASSES = 400 };

/* Where each row goes, or each column. */
struct line_map {
    uint8_t to[MOTION_SIDE];
};

/* First the grid is transposed, if so. */
struct motion {
    bool transposed;
    struct line_map lines[AXES];
};

static inline int moved_cell(const struct motion *motion, int cell, int size)
{
    const int row = cell / size, column = cell % size;
    return motion->lines[ROWS].to[motion->transposed ? column : row] * size +
           motion->lines[COLUMNS].to[motion->transposed ? row : column];
}

struct motion_class {
    struct motion first;
    uint64_t motions;
    struct motion companions[COMPANIONS]; /* some that commute with the first */
    uint64_t fixed;                       /* for the caller to fill */
};

/*
 * Lists the classes of all motions, or just of the turns, for a box of up to 9 cells. The first is
 * the one that moves nothing. Returns their number.
 */
size_t list_motion_classes(struct motion_class classes[MOST_MOTION_CLASSES], passdoku_box box,
                           bool only_turns);

#endif
