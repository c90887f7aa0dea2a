/* Whether a solution that is known is the only one. */
#ifndef SUDOKU_GENERATE_CONSTRAINED_SECOND_SOLUTION_H
#define SUDOKU_GENERATE_CONSTRAINED_SECOND_SOLUTION_H

#include "sudoku/solve/query.h"

/* The solution has symbols 0..n-1. If this sets the query's status, the answer means nothing. */
bool has_second_solution(struct query *query, const uint8_t *solution);

#endif
