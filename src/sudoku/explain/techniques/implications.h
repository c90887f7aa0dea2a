/*
 * What follows from a supposition, nearest consequences first, each with its reason. All chains
 * are read off such a list.
 */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_IMPLICATIONS_H
#define SUDOKU_EXPLAIN_TECHNIQUES_IMPLICATIONS_H

#include "sudoku/explain/step.h"

/* The inferences to draw, besides that a symbol in a cell is in no cell that sees it, and
 * rules out its rivals under any constraints. */
enum inference {
    ONE_PER_CELL = 1,   /* a cell that is one symbol is no other */
    LAST_CANDIDATE = 2, /* a cell that loses all its other candidates is the last one */
    LAST_PLACE = 4,     /* a full region that loses all other places has a symbol in the last */
    ANY_INFERENCE = ONE_PER_CELL | LAST_CANDIDATE | LAST_PLACE,
    DYNAMIC = 8 /* losses add up; else each counts alone, and only a choice of two is forced */
};

struct fact {
    struct link link; /* its cause is an index among the facts */
    int depth;        /* how many facts lead to it, itself included */
};

struct implications {
    const struct pencil_marks *marks;
    struct rival_cache *rivals; /* NULL without constraints */
    unsigned inferences;
    struct fact *facts;
    int count, current;
    int *numbers; /* by candidate and truth: 1 + its index among the facts, or 0 */

    /* The denials up to the current fact. */
    uint64_t *lost_candidates;            /* by cell */
    uint64_t (*lost_places)[MAX_SYMBOLS]; /* by region and symbol */
};

/* NULL if memory ran out. */
struct implications *implications_new(const struct pencil_marks *marks);

void implications_free(struct implications *implications);

/* Starts afresh, and returns the supposition. */
const struct fact *implications_start(struct implications *implications, struct candidate candidate,
                                      bool holds, unsigned inferences);

/* NULL after the last. */
const struct fact *implications_next(struct implications *implications);

/* The fact that rules a candidate out. There must be one. */
const struct fact *implications_denial(const struct implications *implications,
                                       struct candidate candidate);

/* NULL for the supposition. */
static inline const struct fact *implications_cause(const struct implications *implications,
                                                    const struct fact *fact)
{
    return fact->link.cause == SUPPOSED ? NULL : &implications->facts[fact->link.cause];
}

/* What the scale adds for a chain's length: a tenth beyond each of 4, 6, 8, 12, 16 and so on. */
static inline int length_surcharge(int length)
{
    int tenths = 0;
    for (int power = 4; length > power; power *= 2)
        tenths += length > power + power / 2 ? 2 : 1;
    return tenths;
}

#endif
