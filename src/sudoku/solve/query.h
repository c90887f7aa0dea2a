/* A request for the solutions of a puzzle, and what the engines have made of it so far. */
#ifndef SUDOKU_SOLVE_QUERY_H
#define SUDOKU_SOLVE_QUERY_H

#include "base/context.h"
#include "sudoku/grid/puzzle.h"

struct query;
struct remainder;

/* An engine that finishes what the search gives up on. */
typedef void fallback(struct query *query, const struct remainder *remainder);

/* Strikes candidates that are in no solution, by stronger rules than the search has. */
typedef void adviser(struct query *query, uint64_t *candidates);

struct query {
    passdoku_puzzle puzzle;
    uint64_t limit; /* at least 1 */

    /* Each of these may be NULL. */
    void (*found)(void *user, const uint8_t *solution);
    bool (*keep_going)(void *user); /* asked every few milliseconds */
    void *user;
    adviser *adviser;
    fallback *fallback;

    uint64_t count;
    passdoku_status status; /* unless PASSDOKU_OK, there may be more solutions than `count` */
};

/* One that the context's progress callback may cancel. */
static inline struct query query_in(passdoku_context *context, const passdoku_puzzle *puzzle,
                                    uint64_t limit)
{
    return (struct query){*puzzle, limit, .keep_going = context_keeps_going, .user = context,
                          .fallback = context->fallback};
}

/* The status of a query as a public function returns it. Cancelling has set the message already. */
static inline passdoku_status query_outcome(passdoku_context *context, passdoku_status status)
{
    return status == PASSDOKU_NO_MEMORY ? FAIL_NO_MEMORY(context) : status;
}

/* Whether an engine must stop. */
static inline bool query_is_over(const struct query *query)
{
    return query->count == query->limit || query->status;
}

/* Hands in a solution, of symbols 1..n. */
static inline void query_accept(struct query *query, const uint8_t *solution)
{
    query->count++;
    if (query->found)
        query->found(query->user, solution);
}

/* Gives the caller a chance to cancel. Returns whether to go on. */
static inline bool query_poll(struct query *query)
{
    if (!query_is_over(query) && query->keep_going && !query->keep_going(query->user))
        query->status = PASSDOKU_CANCELLED;
    return !query_is_over(query);
}

#endif
