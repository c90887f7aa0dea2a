/* Whether a solution that is known is the only one. */
#ifndef SUDOKU_GENERATE_CONSTRAINED_SECOND_SOLUTION_H
#define SUDOKU_GENERATE_CONSTRAINED_SECOND_SOLUTION_H

#include "sudoku/solve/query.h"

/* The solution has symbols 0..n-1. If a test sets the query's status, its answer means nothing. */
typedef bool solution_test(struct query *query, const uint8_t *solution);

solution_test has_second_solution;

/* Whether there is one that differs only in the cells of two symbols. This is quick at any size. */
solution_test has_traded_solution;

#endif
