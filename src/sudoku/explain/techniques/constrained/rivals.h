/*
 * How a chain passes through a constraint: by a pair, or by a cage with two empty cells. Either way
 * two candidates rule each other out, so a chain can also be told backwards.
 */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_RIVALS_H
#define SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_RIVALS_H

#include "sudoku/explain/step.h"

/* The candidates of one cell that a constraint rules out. */
struct rivals {
    int constraint, cell;
    uint64_t symbols;
};

/* Gives the next rivals of a candidate, unless there are none. `turn` starts at 0. */
bool next_rivals(struct rivals *rivals, int *turn, const struct pencil_marks *marks,
                 struct candidate candidate);

/* The constraint by which a link of a step follows, or NO_CONSTRAINT. */
int constraint_behind(const passdoku_step *step, const struct link *link);

#endif
