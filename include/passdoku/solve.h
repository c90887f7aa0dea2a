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

/* Returns a name such as "unique", or NULL after the last verdict. */
const char *passdoku_verdict_name(passdoku_verdict verdict);

/* Counts solutions up to `limit`, and keeps one in the puzzle. If cancelled, more may exist. */
passdoku_status passdoku_solve(passdoku_context *context, uint64_t *count, passdoku_puzzle *puzzle,
                               uint64_t limit);

/* Only counts them. `limit` is at least 1. */
passdoku_status passdoku_count_solutions(passdoku_context *context, uint64_t *count,
                                         const passdoku_puzzle *puzzle, uint64_t limit);

/* Is lent a symbol 1..n for each cell, and returns whether to go on. It may use the context. */
typedef bool passdoku_solution_handler(void *user, const uint8_t *solution);

/* Counts them, and passes each to `handler`. Their order may change between releases. */
passdoku_status passdoku_list_solutions(passdoku_context *context, uint64_t *count,
                                        const passdoku_puzzle *puzzle, uint64_t limit,
                                        passdoku_solution_handler *handler, void *user);

/* Tells whether a puzzle or a full grid has one solution. passdoku_message then says why. */
passdoku_status passdoku_check(passdoku_context *context, passdoku_verdict *verdict,
                               const passdoku_puzzle *puzzle);

typedef struct {
    passdoku_verdict verdict;
    const char *reason; /* words that can follow "because", lent until the context's next call */
    int solutions;      /* how many were found, up to 2, even if it is undecided */
    uint8_t solution[PASSDOKU_MAX_CELLS]; /* the first of those */
} passdoku_diagnosis;

/* The same with the evidence, all from one search. */
passdoku_status passdoku_diagnose(passdoku_context *context, passdoku_diagnosis *diagnosis,
                                  const passdoku_puzzle *puzzle);

/* Writes a symbol for each cell. If it has no solution or several, this fails and says why. */
passdoku_status passdoku_unique_solution(passdoku_context *context, uint8_t *solution,
                                         const passdoku_puzzle *puzzle);

/* Lends just the reason, with no search. It takes the caller's word that there is no solution. */
passdoku_status passdoku_why_no_solution(passdoku_context *context, const char **reason,
                                         const passdoku_puzzle *puzzle);

/*
 * Lists the cells of the clues of which any one could go without adding a solution. `cells` has
 * room for all clues. If cancelled, it lists those found so far.
 */
passdoku_status passdoku_spare_clues(passdoku_context *context, int *cells, int *count,
                                     const passdoku_puzzle *puzzle);

/*
 * For a puzzle whose text did not show its boxes: finds another shape with which it has one
 * solution, or gives zeros. It gives up on a shape that takes long, or if it is cancelled.
 */
passdoku_status passdoku_other_box(passdoku_context *context, passdoku_box *box,
                                   const passdoku_puzzle *puzzle);

/*
 * Lets this context hand a search that stalls to the SAT solver CaDiCaL. No answer changes, but
 * hard grids from 25x25 up are far quicker. A program that calls it must link CaDiCaL.
 */
void passdoku_use_cadical(passdoku_context *context);

#endif
