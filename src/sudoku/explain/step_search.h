/*
 * A search of a sheet for steps. A finder drafts each one and offers it; whoever takes it may lower
 * the ceiling, and so be spared all steps that are no easier.
 */
#ifndef SUDOKU_EXPLAIN_STEP_SEARCH_H
#define SUDOKU_EXPLAIN_STEP_SEARCH_H

#include <limits.h>

#include "sudoku/explain/deduction.h"
#include "sudoku/solve/query.h"

enum { NO_CEILING = INT_MAX };

struct hunt {
    struct sheet *sheet;
    struct trail *trail;
    struct query query; /* to be polled; its status ends the hunt */
    unsigned turns;

    enum technique technique;
    struct deduction draft;

    int ceiling; /* an effort that is too much */
    void (*take)(struct hunt *hunt, const struct deduction *step);
    void *user;
};

/* On a sheet of the query's position. NULL if memory ran out. */
struct hunt *hunt_new(const struct query *query, bool unique);

void hunt_free(struct hunt *hunt);

/* Hands `take` the steps of a technique that are below the ceiling, some of them more than once. */
void hunt_for(struct hunt *hunt, enum technique technique);

/* Orders steps by rating, and then by length. */
static inline int effort(int rating, int links)
{
    return rating * (MAX_LINKS + 1) + links;
}

/* Whether a step is of use that has so many links, and is rated so far above its technique. */
static inline bool hunt_wants(struct hunt *hunt, int surcharge, int links)
{
    enum { TURNS_PER_POLL = 4096 };
    if (hunt->turns++ % TURNS_PER_POLL == 0)
        query_poll(&hunt->query);
    return !hunt->query.status && links <= MAX_LINKS &&
           effort(methods[hunt->technique].rating + surcharge, links) < hunt->ceiling;
}

static inline bool hunt_goes_on(struct hunt *hunt)
{
    return hunt_wants(hunt, 0, 0);
}

/* A blank step. */
struct deduction *hunt_draft(struct hunt *hunt);

/* Passes the draft on, if it changes anything and is wanted. */
void hunt_offer(struct hunt *hunt, int surcharge);

#endif
