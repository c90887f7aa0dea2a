/*
 * A search of pencil marks for steps. A finder builds each one and offers it; whoever takes it may
 * lower the ceiling, and so be spared all steps that are no easier.
 */
#ifndef SUDOKU_EXPLAIN_STEP_SEARCH_H
#define SUDOKU_EXPLAIN_STEP_SEARCH_H

#include <limits.h>

#include "sudoku/explain/step.h"
#include "sudoku/solve/query.h"

enum { NO_CEILING = INT_MAX };

struct step_search {
    struct pencil_marks *marks;
    struct implications *implications;
    struct query query; /* to be polled; its status ends the search */
    unsigned turns;

    enum technique technique;
    passdoku_step pending;
    int offers;   /* of a technique for constraints, in this round */
    int *idle_at; /* by technique and constraint: its candidates when it last gave no step */

    int ceiling; /* an effort that is too much */
    void (*take)(struct step_search *search, const passdoku_step *step);
    void *user;
};

/* On pencil marks of the query's puzzle. NULL if memory ran out. */
struct step_search *step_search_new(const struct query *query, bool unique);

void step_search_free(struct step_search *search);

/* Orders steps by rating, and then by length. */
static inline int effort(int rating, int links)
{
    return rating * (MAX_LINKS + 1) + links;
}

static inline int length_of(const passdoku_step *step)
{
    return step->link_count + step->slack;
}

/* Whether a step is of use that has so many links, and is rated so far above its technique. */
static inline bool search_wants(struct step_search *search, int surcharge, int links)
{
    enum { TURNS_PER_POLL = 4096 };
    if (search->turns++ % TURNS_PER_POLL == 0)
        query_poll(&search->query);
    return !search->query.status && links <= MAX_LINKS &&
           effort(techniques[search->technique].rating + surcharge, links) < search->ceiling;
}

static inline bool search_goes_on(struct step_search *search)
{
    return search_wants(search, 0, 0);
}

/* A blank step, for a finder to fill in. */
passdoku_step *begin_step(struct step_search *search);

/* Passes that step on, if it changes anything and is wanted. */
void offer_step(struct step_search *search, int surcharge);

#endif
