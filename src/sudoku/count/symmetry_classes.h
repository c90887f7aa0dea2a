/* The ways to move the cells of a small sudoku that keep its rules, in their conjugacy classes. */
#ifndef SUDOKU_COUNT_SYMMETRY_CLASSES_H
#define SUDOKU_COUNT_SYMMETRY_CLASSES_H

#include "sudoku/grid/chute.h"

enum { SYMMETRY_SIDE = 9, COMMUTING = 16, MOST_SYMMETRY_CLASSES = 400 };

/* Where each row goes, or each column. */
struct line_map {
    uint8_t to[SYMMETRY_SIDE];
};

/* First the grid is transposed, if so. */
struct grid_symmetry {
    bool transposed;
    struct line_map lines[AXES];
};

static inline int moved_cell(const struct grid_symmetry *symmetry, int cell, int size)
{
    const int row = cell / size, column = cell % size;
    return symmetry->lines[ROWS].to[symmetry->transposed ? column : row] * size +
           symmetry->lines[COLUMNS].to[symmetry->transposed ? row : column];
}

struct symmetry_class {
    struct grid_symmetry first;
    uint64_t symmetries;
    struct grid_symmetry commuting[COMMUTING]; /* some that commute with the first */
    uint64_t fixed;                            /* for the caller to fill */
};

/*
 * Lists the classes of all symmetries, or just of the rotations, for a box of up to 9 cells. The
 * first is the one that moves nothing. Returns their number.
 */
size_t list_symmetry_classes(struct symmetry_class classes[MOST_SYMMETRY_CLASSES], passdoku_box box,
                             bool only_rotations);

#endif
