/*
 * The ways to fill the cells of a sum: a candidate for each, so that they make its total, and so
 * that cells differ which see each other or are the cage that it is about.
 */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_WAYS_H
#define SUDOKU_EXPLAIN_TECHNIQUES_CONSTRAINED_WAYS_H

#include "sudoku/explain/step.h"

enum { MOST_WAYS = 6 };

/* The first `added` terms, less the others, make the total. */
struct sum {
    int count, added, total;
    int cells[MAX_TERMS];
    uint64_t options[MAX_TERMS];
    uint64_t conflicts[MAX_TERMS]; /* the terms from which it differs */
};

/*
 * Has a blank step rest on a cage, arrow or renban, with the empty cells as its `cells` and what
 * they lack as its `total`. An arrow's circle, if it is empty, is the one of its `others`.
 */
void set_out_sum(passdoku_step *step, int constraint);

static inline bool is_about_cage(const passdoku_step *step)
{
    return !step->regions.count && constraint_of(step).kind == PASSDOKU_CAGE;
}

/* That of a step: its `cells`, less its `others`. */
struct sum sum_of(const passdoku_step *step);

bool all_differ(const struct sum *sum);

struct ways {
    int count; /* more than MOST_WAYS if it could not list all */
    uint8_t listed[MOST_WAYS + 1][MAX_TERMS];
};

struct ways ways_of(const struct sum *sum);

/* The least that its added terms can make by themselves, or a lower bound if that is much work. */
int least_total(struct sum sum);

/* Takes out the options that no way has. */
void keep_ways(struct sum *sum);

/* Strikes those of a step's sum. */
void strike_without_way(passdoku_step *step);

#endif
