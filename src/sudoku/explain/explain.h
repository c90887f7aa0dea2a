/* Solves as a person would, and tells how hard that was. */
#ifndef SUDOKU_EXPLAIN_EXPLAIN_H
#define SUDOKU_EXPLAIN_EXPLAIN_H

#include "passdoku/explain.h"
#include "sudoku/explain/deduction.h"
#include "sudoku/solve/query.h"

struct listener {
    /* Is shown each step with the sheet before it, and returns whether to go on. May be NULL. */
    bool (*hear)(void *user, const struct sheet *sheet, const struct deduction *step);
    void *user;
};

/*
 * Takes steps in the query's position, which must have a solution, until none is left: each from
 * the lowest tier that has one, and the easiest of those. `unique` allows the techniques that need
 * that proof. If the listener or the query's `keep_going` stops it, the grade is of the steps so
 * far. All disguises of a unique plain sudoku get the same grade.
 */
passdoku_status explain(struct grade *grade, const struct query *query, bool unique,
                        struct listener listener);

/* For a position that is known to have just one solution. */
static inline passdoku_status grade_puzzle(struct grade *grade, const struct query *query)
{
    return explain(grade, query, true, (struct listener){0});
}

/* Helps the search with the tiers up to expert, whose steps lose no solution. */
adviser advise_by_tiers;

#endif
