/* Solves a plain sudoku that has few clues, by mending a grid that is wrong. */
#ifndef SUDOKU_SOLVE_REPAIR_H
#define SUDOKU_SOLVE_REPAIR_H

#include "sudoku/solve/query.h"

/*
 * Tries to fill `grid` with symbols 1..n, each among its cell's candidates. It gives up after a
 * fixed number of steps, which proves nothing. The query gives the layout and is polled.
 */
bool repair(uint8_t *grid, struct query *query, const uint64_t *candidates);

#endif
