/*
 * How a chain passes through a constraint. Two candidates are rivals if they are no partners in a
 * pair, or if no way to fill a sum, or no arrangement of a sandwich, has both. Each of them rules
 * out the other, so a chain can also be told backwards.
 */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_RIVALS_H
#define SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_RIVALS_H

#include "sudoku/explain/step.h"

/* The candidates of one cell that a constraint rules out. */
struct rivals {
    uint16_t constraint, cell;
    uint64_t symbols;
};

/* Chains ask for the same candidates again and again. NULL if memory ran out; freed with free. */
struct rival_cache *rival_cache_new(void);

typedef void rival_visitor(void *user, struct rivals rivals);

/* `cache` may be NULL. */
void visit_rivals(const struct pencil_marks *marks, struct candidate candidate,
                  struct rival_cache *cache, rival_visitor *visit, void *user);

/* The constraint by which a link of a step follows, or NO_CONSTRAINT. */
int constraint_behind(const passdoku_step *step, const struct link *link);

#endif
