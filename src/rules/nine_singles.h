/*
 * Singles in a 9×9, plain or with diagonals, whose solution is known, for all cells at once. The
 * includer defines what grid/lanes.h needs. A board holds the symbol of each filled cell, and
 * nothing for an empty one.
 */
#ifndef RULES_NINE_SINGLES_H
#define RULES_NINE_SINGLES_H

#include "grid/lanes.h"

/* The symbols that are in at least one of some cells, and in at least two. */
struct tally {
    boxes once, twice;
};

INLINE struct tally tally_of(boxes a, boxes b, boxes c)
{
    return (struct tally){a | b | c, (a & b) | ((a | b) & c)};
}

/* From the three cells that each box has on a line, to the whole line. */
INLINE boxes anywhere_in_line(boxes part, enum direction direction)
{
    return part | of_next(part, direction) | of_previous(part, direction);
}

INLINE boxes twice_in_line(struct tally part, enum direction direction)
{
    return anywhere_in_line(part.twice, direction) |
           tally_of(part.once, of_next(part.once, direction), of_previous(part.once, direction))
               .twice;
}

struct singles {
    bool naked;     /* besides hidden ones */
    bool diagonals; /* are regions too */
};

/* The boxes that a diagonal crosses. In each, it has one cell of each row. */
INLINE boxes crossed_by(bool rising)
{
    return rising ? (boxes){0, 0, ALL, 0, 0, ALL, 0, 0, ALL}
                  : (boxes){ALL, 0, 0, 0, 0, ALL, 0, 0, 0, 0, ALL};
}

/* The tally of a whole diagonal, in the boxes that it crosses. */
INLINE struct tally tally_along(const struct board9 *board, bool rising)
{
    const struct tally part =
        tally_of(board->at[0][rising ? 2 : 0], board->at[1][1], board->at[2][rising ? 0 : 2]);
    const struct tally band = {anywhere_in_line(part.once & crossed_by(rising), ACROSS),
                               anywhere_in_line(part.twice & crossed_by(rising), ACROSS)};
    return (struct tally){anywhere_in_line(band.once, DOWN) & crossed_by(rising),
                          twice_in_line(band, DOWN) & crossed_by(rising)};
}

INLINE struct board9 candidates_of(const struct board9 *filled, bool diagonals)
{
    boxes box = {0}, rows[3], columns[3];
    EACH (i) {
        const boxes across = filled->at[i][0] | filled->at[i][1] | filled->at[i][2];
        box |= across;
        rows[i] = anywhere_in_line(across, ACROSS);
        columns[i] = anywhere_in_line(filled->at[0][i] | filled->at[1][i] | filled->at[2][i], DOWN);
    }
    struct board9 candidates;
    EACH (r)
        EACH (c)
            candidates.at[r][c] = ALL & ~(box | rows[r] | columns[c]) & if_empty(filled->at[r][c]);
    if (diagonals) {
        const boxes falling = tally_along(filled, false).once,
                    rising = tally_along(filled, true).once;
        EACH (r) {
            candidates.at[r][r] &= ~falling;
            candidates.at[r][2 - r] &= ~rising;
        }
    }
    return candidates;
}

/* The symbols that have at most one place on a diagonal, in the boxes that it crosses. */
INLINE boxes lonely_along(const struct board9 *open, bool rising)
{
    return crossed_by(rising) & ~tally_along(open, rising).twice;
}

/* Fills each single. Returns whether there was any. */
INLINE bool fill_singles(struct board9 *filled, const struct board9 *solution, struct singles rules)
{
    const struct board9 open = candidates_of(filled, rules.diagonals);
    struct tally across[3];
    boxes rows[3], columns[3], found = {0};
    EACH (i) {
        across[i] = tally_of(open.at[i][0], open.at[i][1], open.at[i][2]);
        rows[i] = twice_in_line(across[i], ACROSS);
        columns[i] = twice_in_line(tally_of(open.at[0][i], open.at[1][i], open.at[2][i]), DOWN);
    }
    const boxes box = across[0].twice | across[1].twice | across[2].twice |
                      tally_of(across[0].once, across[1].once, across[2].once).twice;
    const boxes none = {0};
    const boxes falling = rules.diagonals ? lonely_along(&open, false) : none;
    const boxes rising = rules.diagonals ? lonely_along(&open, true) : none;
    EACH (r)
        EACH (c) {
            const boxes symbol = solution->at[r][c] & open.at[r][c];
            boxes single = symbol & (~(box & rows[r] & columns[c]) | (c == r ? falling : none) |
                                     (c == 2 - r ? rising : none));
            if (rules.naked)
                single |= symbol & if_empty(open.at[r][c] ^ symbol);
            filled->at[r][c] |= single;
            found |= single;
        }
    return any(found);
}

/* Whether singles lead from one board to all that another holds. */
INLINE bool singles_regain(struct board9 filled, const struct board9 *goal,
                           const struct board9 *solution, struct singles rules)
{
    while (fill_singles(&filled, solution, rules)) {
        boxes missing = {0};
        EACH (r)
            EACH (c)
                missing |= goal->at[r][c] & ~filled.at[r][c];
        if (!any(missing))
            return true;
    }
    return false;
}

#endif
