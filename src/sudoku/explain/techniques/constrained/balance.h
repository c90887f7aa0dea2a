/*
 * The rule of 45. An area of full regions has a known total, and so have some cages that reach into
 * it. They differ by the area's cells that are in none of those cages, the innies, less the cages'
 * cells that are not in the area, the outies. The techniques differ in the cages that they count.
 */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_BALANCE_H
#define SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_BALANCE_H

#include "sudoku/explain/step.h"

/* The innies or the outies. Each group stops at MAX_GROUP. */
struct side {
    struct group empty, filled;
    int filled_total;
};

struct balance {
    int area_total, cage_total;
    struct group cages;
    struct side innies, outies;
};

/* For the technique of a step, whose `regions` are the area, of at most MAX_GROUP cells. */
void draw_balance(struct balance *balance, const passdoku_step *step);

#endif
