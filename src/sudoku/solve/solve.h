/* The solutions of a puzzle, by whichever engine suits it. */
#ifndef SUDOKU_SOLVE_SOLVE_H
#define SUDOKU_SOLVE_SOLVE_H

#include "sudoku/solve/query.h"

/* Hands in each solution once, up to the limit. Their order may change between releases. */
void solve(struct query *query);

#endif
