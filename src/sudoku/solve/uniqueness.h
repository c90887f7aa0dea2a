/* Whether a puzzle has one solution, and whether it needs a clue for that. */
#ifndef SUDOKU_SOLVE_UNIQUENESS_H
#define SUDOKU_SOLVE_UNIQUENESS_H

#include "sudoku/solve/query.h"

struct evidence {
    uint64_t count;
    passdoku_status status;
    uint8_t solutions[2][MAX_CELLS]; /* the first ones */
    uint64_t swapped; /* two symbols that no clue has, if swapping them gave the second; else 0 */
};

/* Runs a query that has no `found` of its own. */
void gather_evidence(struct evidence *evidence, const struct query *query);

/* Tells whether the query's puzzle, which must be unique, still is without all these clues. */
passdoku_status is_spare(bool *spare, const struct query *query, struct list clues);

#endif
