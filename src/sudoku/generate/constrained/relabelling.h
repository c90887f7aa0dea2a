/* A second solution that takes no search. Under grid rules, a search may need seconds for any. */
#ifndef SUDOKU_GENERATE_CONSTRAINED_RELABELLING_H
#define SUDOKU_GENERATE_CONSTRAINED_RELABELLING_H

#include "sudoku/grid/puzzle.h"

/*
 * Whether a solution, of symbols 0..n-1, still is one with its symbols in reverse, or with the
 * first two swapped that no clue has.
 */
bool has_relabelled_solution(const passdoku_puzzle *puzzle, const uint8_t *solution);

#endif
