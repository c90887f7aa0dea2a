/*
 * Singles in a plain 9×9 whose solution is known, for all cells at once. The includer
 * defines what grid/lanes.h needs. A board holds the symbol of each filled cell, and nothing for an
 * empty one.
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

INLINE struct board9 candidates_of(const struct board9 *filled)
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
    return candidates;
}

/* Fills each hidden single, and each naked one if `naked`. Returns whether there was any. */
INLINE bool fill_singles(struct board9 *filled, const struct board9 *solution, bool naked)
{
    const struct board9 open = candidates_of(filled);
    struct tally across[3];
    boxes rows[3], columns[3], found = {0};
    EACH (i) {
        across[i] = tally_of(open.at[i][0], open.at[i][1], open.at[i][2]);
        rows[i] = twice_in_line(across[i], ACROSS);
        columns[i] = twice_in_line(tally_of(open.at[0][i], open.at[1][i], open.at[2][i]), DOWN);
    }
    const boxes box = across[0].twice | across[1].twice | across[2].twice |
                      tally_of(across[0].once, across[1].once, across[2].once).twice;
    EACH (r)
        EACH (c) {
            const boxes symbol = solution->at[r][c] & open.at[r][c];
            boxes single = symbol & ~(box & rows[r] & columns[c]);
            if (naked)
                single |= symbol & if_empty(open.at[r][c] ^ symbol);
            filled->at[r][c] |= single;
            found |= single;
        }
    return any(found);
}

/* Whether singles lead from one board to all that another holds. */
INLINE bool singles_regain(struct board9 filled, const struct board9 *goal,
                           const struct board9 *solution, bool naked)
{
    while (fill_singles(&filled, solution, naked)) {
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
