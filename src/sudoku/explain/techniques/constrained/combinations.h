/*
 * The sets of symbols that some cells may hold, if they all differ. A set fits them if each cell
 * has a candidate in it, and each of its symbols is a candidate of one of the cells.
 */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_COMBINATIONS_H
#define SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_COMBINATIONS_H

#include "sudoku/explain/step.h"

enum { MOST_LISTED = 8, ANY_TOTAL = -1 };

/* The candidates of some cells. */
struct cell_options {
    int count;
    uint64_t of[MAX_SYMBOLS];
};

struct combinations {
    int count;
    uint64_t some, every; /* the symbols that are in any, and in all */
    uint64_t listed[MOST_LISTED];
};

bool set_fits(uint64_t set, const struct cell_options *cells);

/* A set that is among those listed counts once. */
void add_combination(struct combinations *found, uint64_t set);

typedef void combination_visitor(void *user, uint64_t set);

/* Visits the sets that fit and make a total. Returns false if it used up the work and stopped. */
bool visit_combinations(const struct cell_options *cells, int total, int *work,
                        combination_visitor *visit, void *user);

/* Gathers them. If they are too many to go through, it has none listed and rules nothing out. */
struct combinations gather_combinations(const struct cell_options *cells, int total);

/* Those of a step's cells and total, or the runs that fit its renban. */
struct combinations combinations_for(const passdoku_step *step);

#endif
