/* Whether a position has one solution, and the evidence. */
#ifndef SUDOKU_SOLVE_UNIQUENESS_H
#define SUDOKU_SOLVE_UNIQUENESS_H

#include "sudoku/solve/query.h"

struct verdict {
    uint64_t count;
    passdoku_status status;
    uint8_t solutions[2][MAX_CELLS]; /* the first ones */
    uint64_t swapped; /* two symbols that no clue has, if swapping them gave the second; else 0 */
};

/* Runs a query that has no `found` of its own. */
void judge(struct verdict *verdict, const struct query *query);

/* Tells whether the query's position, which must be unique, still is without all these clues. */
passdoku_status is_spare(bool *spare, const struct query *query, struct list clues);

/* Lists the clues that are spare one at a time. Unless it returns PASSDOKU_OK, some are missing. */
passdoku_status find_spare_clues(struct list *spare, const struct query *query);

#endif
