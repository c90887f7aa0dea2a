/* Solving and checking. */
#ifndef PASSDOKU_SOLVE_H
#define PASSDOKU_SOLVE_H

#include "puzzle.h"

typedef enum {
    PASSDOKU_UNDECIDED, /* the call failed, or was cancelled */
    PASSDOKU_NONE,
    PASSDOKU_UNIQUE,
    PASSDOKU_MULTIPLE
} passdoku_verdict;

/* Counts solutions up to `limit`, and keeps one in the puzzle. If cancelled, more may exist. */
passdoku_status passdoku_solve(passdoku_context *context, uint64_t *count, passdoku_puzzle *puzzle,
                               uint64_t limit);

/* Tells whether a puzzle or a full grid has one solution. passdoku_message then says why. */
passdoku_status passdoku_check(passdoku_context *context, passdoku_verdict *verdict,
                               const passdoku_puzzle *puzzle);

/*
 * Lets this context hand a search that stalls to the SAT solver CaDiCaL. No answer changes, but
 * hard grids from 25x25 up are far quicker. A program that calls it must link CaDiCaL.
 */
void passdoku_use_cadical(passdoku_context *context);

#endif
