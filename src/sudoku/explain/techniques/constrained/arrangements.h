/*
 * The arrangements of a sandwich: its ends, which are a cell for 1 and one for n, and a filling
 * that fits the cells between them and has its sum.
 */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_ARRANGEMENTS_H
#define SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_ARRANGEMENTS_H

#include "sudoku/explain/techniques/constrained/combinations.h"

struct arrangements {
    uint64_t allowed[MAX_SYMBOLS]; /* by place, what any of them allows */
    uint64_t lengths;              /* of their fillings */
    struct combinations ends;      /* each is a set of two places */
    struct combinations fillings;
    bool complete; /* else the work ran out, and some ends count as if any filling would do */
};

/* With `outside_too`, the remaining symbols must fit the cells outside the ends. */
void arrange_line(struct arrangements *found, const struct cell_options *line, int sum,
                  bool outside_too);

/* Those of a step, whose `cells` are the line. */
void find_arrangements(struct arrangements *found, const passdoku_step *step);

/* The symbols 1 and n. */
static inline uint64_t crusts_of(int symbols)
{
    return bit(0) | bit(symbols - 1);
}

#endif
