/*
 * A 9×9 in vectors. Each file that includes this first defines TARGET, the instructions to compile
 * it for, and WHOLE_VECTORS if those hold 256 bits. Where they do not, gcc would compare and
 * shuffle lane by lane, so arithmetic stands in.
 *
 * A vector holds one cell of every box, as sets of symbols, and a grid is nine vectors:
 *
 *      a . . | b . . | c . .
 *      . . . | . . . | . . .       at[0][0] = a b c -  d e f -  g h i -  - - - -
 *      . . . | . . . | . . .                  band 0   band 1   band 2
 *      ------+-------+------
 *      d . . | e . . | f . .       The lanes marked - stay empty.
 *
 * So a rule about a box is plain logic among vectors, and serves all boxes at once.
 */
#ifndef SUDOKU_GRID_LANES_H
#define SUDOKU_GRID_LANES_H

#include <stdbool.h>
#include <stdint.h>

#define INLINE TARGET static inline __attribute__((always_inline))

/* Unrolled, so that vectors stay in registers. */
#define EACH(i) _Pragma("GCC unroll 3") for (int(i) = 0; (i) < 3; (i)++)

typedef uint16_t boxes __attribute__((vector_size(32)));
typedef uint64_t bands __attribute__((vector_size(32)));

enum { ALL = 0x1FF, BAND_LANES = 4 };
enum direction { ACROSS, DOWN };

struct grid9 {
    boxes at[3][3]; /* by row and column within the box */
};

/* Where a cell lies in a grid. */
#define LANE(grid, row, column)                                                                    \
    (grid)->at[(row) % 3][(column) % 3][(row) / 3 * BAND_LANES + (column) / 3]
#define EACH_CELL(row, column)                                                                     \
    for (int(row) = 0; (row) < 9; (row)++)                                                         \
    _Pragma("GCC unroll 9") for (int(column) = 0; (column) < 9; (column)++)

INLINE bool any(boxes sets)
{
    const bands band = (bands)sets;
    return band[0] | band[1] | band[2];
}

/* All ones in the lanes whose set is empty. */
INLINE boxes if_empty(boxes sets)
{
#ifdef WHOLE_VECTORS
    return (boxes)(sets == 0);
#else
    return -((sets - 1) >> 15);
#endif
}

INLINE boxes but_lowest(boxes sets)
{
    return sets & (sets - 1);
}

/* Gives each box the set of the next one in its band or stack, which wraps round. */
INLINE boxes of_next(boxes sets, enum direction direction)
{
    const bands band = (bands)sets;
    if (direction == DOWN)
        return (boxes)(bands){band[1], band[2], band[0], band[3]};
#ifdef WHOLE_VECTORS
    return __builtin_shufflevector(sets, sets, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12,
                                   15);
#elif __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ /* a band's first box is in its high bits */
    return (boxes)((band << 16 | band >> 32) & UINT64_MAX << 16);
#else
    return (boxes)((band >> 16 | band << 32) & UINT64_MAX >> 16);
#endif
}

INLINE boxes of_previous(boxes sets, enum direction direction)
{
    return of_next(of_next(sets, direction), direction);
}

#endif
