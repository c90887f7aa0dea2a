/*
 * The deductions of the 9×9 kernel. Rows and columns are never looked at. They act through triads,
 * the three cells that a box shares with a line, and only there do lanes meet.
 */
#ifndef SUDOKU_SOLVE_KERNEL9_RULES_H
#define SUDOKU_SOLVE_KERNEL9_RULES_H

#include "sudoku/grid/lanes.h"

/* The candidates of the three rows, or the three columns, of each box. */
struct triads {
    boxes at[3];
};

/* The symbols that have not yet settled on one triad of their box. */
INLINE boxes undecided(const struct triads *triads)
{
    const boxes *at = triads->at;
    return (at[0] & at[1]) | ((at[0] | at[1]) & at[2]);
}

/* Strikes each cell's only candidate from the rest of its box. Returns what a box has twice. */
INLINE boxes naked_singles(struct grid9 *grid)
{
    boxes single[3][3], placed = {0}, sum = {0};
    EACH (r)
        EACH (c) {
            single[r][c] = grid->at[r][c] & if_empty(but_lowest(grid->at[r][c]));
            placed |= single[r][c];
            sum += single[r][c];
        }
    EACH (r)
        EACH (c)
            grid->at[r][c] &= ~placed | single[r][c];
    return sum ^ placed;
}

/* A triad with just three candidates needs them all, so the box's other triads lose them. */
INLINE void naked_triples(struct triads *triads)
{
    boxes needed[3];
    EACH (i)
        needed[i] = triads->at[i] & if_empty(but_lowest(but_lowest(but_lowest(triads->at[i]))));
    EACH (i)
        triads->at[i] &= ~(needed[(i + 1) % 3] | needed[(i + 2) % 3]);
}

/*
 * In a band, a symbol takes one triad in each row and each box. So it can stay in a triad only if
 * it fits the other two rows of the other two boxes, one way round or the other. This one rule
 * does the work of rows, and of locked candidates. Likewise in a stack.
 */
INLINE void lines(struct triads *triads, enum direction direction)
{
    boxes next[3], previous[3];
    EACH (i) {
        next[i] = of_next(triads->at[i], direction);
        previous[i] = of_previous(triads->at[i], direction);
    }
    EACH (i) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        triads->at[i] &= (next[j] & previous[k]) | (previous[j] & next[k]);
    }
}

/* A triad on which three symbols have settled has no room for others. */
INLINE void hidden_triples(struct triads *triads)
{
    const boxes open = undecided(triads);
    EACH (i) {
        const boxes settled = triads->at[i] & ~open;
        triads->at[i] &= settled | if_empty(but_lowest(but_lowest(settled)));
    }
}

INLINE void through_triads(struct grid9 *grid, struct triads triads[2])
{
    EACH (i) {
        triads[ACROSS].at[i] = grid->at[i][0] | grid->at[i][1] | grid->at[i][2];
        triads[DOWN].at[i] = grid->at[0][i] | grid->at[1][i] | grid->at[2][i];
    }
    naked_triples(&triads[ACROSS]), naked_triples(&triads[DOWN]);
    lines(&triads[ACROSS], ACROSS), lines(&triads[DOWN], DOWN);
    hidden_triples(&triads[ACROSS]), hidden_triples(&triads[DOWN]);
    EACH (r)
        EACH (c)
            grid->at[r][c] &= triads[ACROSS].at[r] & triads[DOWN].at[c];
}

/*
 * Gives a cell the symbol that has no other place in its box. Returns a set that is not empty
 * where a box has a cell with no candidate, or a symbol with no place.
 */
INLINE boxes hidden_singles(struct grid9 *grid)
{
    boxes once = {0}, twice = {0}, emptied = {0};
    EACH (r)
        EACH (c) {
            twice |= once & grid->at[r][c];
            once |= grid->at[r][c];
            emptied |= if_empty(grid->at[r][c]);
        }
    EACH (r)
        EACH (c) {
            const boxes hidden = grid->at[r][c] & ~twice;
            grid->at[r][c] &= hidden | if_empty(hidden);
        }
    return (emptied | ~once) & (boxes){ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, ALL, ALL, ALL};
}

/* Candidates are only ever removed, so this falls with each change. */
INLINE boxes total(const struct grid9 *grid)
{
    boxes sum = {0};
    EACH (r)
        EACH (c)
            sum += grid->at[r][c];
    return sum;
}

/* Deduces all that it can, and leaves the grid's triads. Returns false on a contradiction. */
INLINE bool settle(struct grid9 *grid, struct triads triads[2])
{
    struct grid9 now = *grid;
    for (boxes before = total(&now);;) {
        boxes wrong = naked_singles(&now);
        through_triads(&now, triads);
        wrong |= hidden_singles(&now);
        if (any(wrong))
            return false;
        const boxes after = total(&now);
        if (!any(after ^ before))
            break;
        before = after;
    }
    *grid = now;
    return true;
}

#endif
