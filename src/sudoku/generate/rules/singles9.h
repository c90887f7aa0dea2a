/*
 * Singles in a 9×9, plain or with diagonals, whose solution is known, for all cells at once. The
 * includer defines what sudoku/grid/lanes.h needs.
 *
 * A grid of blanks holds the symbol of each empty cell, and nothing for a filled one. A round asks
 * one question twice: which symbols does every region of a cell hold somewhere? Of the blanks, the
 * answer is the cell's candidates. Of the wrong candidates, it is those that are no hidden single.
 */
#ifndef SUDOKU_GENERATE_RULES_SINGLES9_H
#define SUDOKU_GENERATE_RULES_SINGLES9_H

#include <immintrin.h>

#include "sudoku/grid/lanes.h"

struct singles {
    bool naked;     /* besides hidden ones */
    bool diagonals; /* are regions too */
};

/* What each box holds somewhere. */
INLINE boxes in_box(const struct grid9 *grid)
{
    boxes box = {0};
    EACH (r)
        box |= grid->at[r][0] | grid->at[r][1] | grid->at[r][2];
    return box;
}

/* From the three cells that each box has on a line, to the whole line. */
INLINE boxes in_line(boxes part, enum direction direction)
{
    if (direction == ACROSS)
        return part | of_next(part, ACROSS) | of_previous(part, ACROSS);
    /* Spelled out, since gcc would choose shuffles that take twice as long. */
    const __m256i half = (__m256i)part | _mm256_shuffle_epi32((__m256i)part, 0x4E);
    return (boxes)(half | _mm256_permute2x128_si256(half, half, 1));
}

/* What a diagonal holds somewhere, in the boxes that it crosses. The others get all symbols. */
INLINE boxes in_diagonal(const struct grid9 *grid, bool rising)
{
    const boxes crossed = rising ? (boxes){0, 0, ALL, 0, 0, ALL, 0, 0, ALL}
                                 : (boxes){ALL, 0, 0, 0, 0, ALL, 0, 0, 0, 0, ALL};
    const boxes part = grid->at[0][rising ? 2 : 0] | grid->at[1][1] | grid->at[2][rising ? 0 : 2];
    return in_line(in_line(part & crossed, ACROSS), DOWN) | ~crossed;
}

INLINE struct grid9 in_every_region(const struct grid9 *grid, bool diagonals)
{
    const boxes box = in_box(grid);
    struct grid9 common;
    boxes rows[3], columns[3];
    EACH (i) {
        rows[i] = box & in_line(grid->at[i][0] | grid->at[i][1] | grid->at[i][2], ACROSS);
        columns[i] = in_line(grid->at[0][i] | grid->at[1][i] | grid->at[2][i], DOWN);
    }
    EACH (r)
        EACH (c)
            common.at[r][c] = rows[r] & columns[c];
    if (diagonals)
        EACH (r) {
            common.at[r][r] &= in_diagonal(grid, false);
            common.at[r][2 - r] &= in_diagonal(grid, true);
        }
    return common;
}

/* Empties the lanes in which `other` is empty, in one instruction. */
INLINE boxes only_with(boxes sets, boxes other)
{
    return (boxes)_mm256_sign_epi16((__m256i)sets, (__m256i)other);
}

INLINE void fill_singles(struct grid9 *blanks, struct singles rules)
{
    struct grid9 wrong = in_every_region(blanks, rules.diagonals);
    EACH (r)
        EACH (c)
            wrong.at[r][c] = only_with(wrong.at[r][c] ^ blanks->at[r][c], blanks->at[r][c]);
    const struct grid9 contested = in_every_region(&wrong, rules.diagonals);
    EACH (r)
        EACH (c) {
            blanks->at[r][c] &= contested.at[r][c];
            if (rules.naked)
                blanks->at[r][c] = only_with(blanks->at[r][c], wrong.at[r][c]);
        }
}

INLINE bool meet(boxes a, boxes b)
{
    return !_mm256_testz_si256((__m256i)a, (__m256i)b);
}

/* Fills singles until no box lacks a symbol of `goal`. Returns false if they stall before. */
INLINE bool fill_towards(struct grid9 *blanks, boxes goal, struct singles rules)
{
    boxes lacking = in_box(blanks), before = ~(boxes){0};
    while (meet(lacking, goal) && meet(before, ~lacking)) {
        before = lacking;
        fill_singles(blanks, rules);
        lacking = in_box(blanks);
    }
    return !meet(lacking, goal);
}

#endif
