/* The solver of passdoku/solve.h: the search of solve/, with advice from the techniques. */
#include "passdoku/solve.h"
#include "sudoku/explain/advice.h"
#include "sudoku/solve/other_box.h"
#include "sudoku/solve/reason.h"
#include "sudoku/solve/solve.h"

const char *passdoku_verdict_name(passdoku_verdict verdict)
{
    static const char *const names[] = {
        [PASSDOKU_UNDECIDED] = "undecided",
        [PASSDOKU_NONE] = "none",
        [PASSDOKU_UNIQUE] = "unique",
        [PASSDOKU_MULTIPLE] = "multiple",
    };
    return (unsigned)verdict < COUNT(names) ? names[verdict] : NULL;
}

static struct query advised_query(passdoku_context *context, const passdoku_puzzle *puzzle,
                                  uint64_t limit)
{
    struct query query = query_in(context, puzzle, limit);
    query.adviser = advise_by_tiers;
    return query;
}

static passdoku_status check_limit(passdoku_context *context, uint64_t limit)
{
    return limit
               ? PASSDOKU_OK
               : FAIL(context, PASSDOKU_BAD_ARGUMENT, "the limit of solutions must be at least 1");
}

static passdoku_status gather(passdoku_context *context, struct evidence *evidence,
                              const passdoku_puzzle *puzzle, uint64_t limit)
{
    evidence->count = 0;
    if (check_limit(context, limit))
        return PASSDOKU_BAD_ARGUMENT;
    const struct query query = advised_query(context, puzzle, limit);
    gather_evidence(evidence, &query);
    return query_outcome(context, evidence->status);
}

passdoku_status passdoku_solve(passdoku_context *context, uint64_t *count, passdoku_puzzle *puzzle,
                               uint64_t limit)
{
    struct evidence evidence;
    const passdoku_status status = gather(context, &evidence, puzzle, limit);
    if ((*count = evidence.count))
        puzzle_keep_solution(puzzle, evidence.solutions[0]);
    return status;
}

passdoku_status passdoku_count_solutions(passdoku_context *context, uint64_t *count,
                                         const passdoku_puzzle *puzzle, uint64_t limit)
{
    struct evidence evidence;
    const passdoku_status status = gather(context, &evidence, puzzle, limit);
    *count = evidence.count;
    return status;
}

struct listing {
    struct query query;
    passdoku_context *context;
    passdoku_solution_handler *handler;
    void *user;
};

static void pass_on(void *user, const uint8_t *solution)
{
    struct listing *listing = user;
    if (!listing->handler(listing->user, solution))
        listing->query.limit = listing->query.count;
}

static bool listing_goes_on(void *listing)
{
    return context_keeps_going(((struct listing *)listing)->context);
}

passdoku_status passdoku_list_solutions(passdoku_context *context, uint64_t *count,
                                        const passdoku_puzzle *puzzle, uint64_t limit,
                                        passdoku_solution_handler *handler, void *user)
{
    *count = 0;
    if (check_limit(context, limit))
        return PASSDOKU_BAD_ARGUMENT;
    struct listing listing = {advised_query(context, puzzle, limit), context, handler, user};
    listing.query.found = handler ? pass_on : NULL;
    listing.query.keep_going = listing_goes_on;
    listing.query.user = &listing;
    solve(&listing.query);
    *count = listing.query.count;
    return query_outcome(context, listing.query.status);
}

passdoku_status passdoku_diagnose(passdoku_context *context, passdoku_diagnosis *diagnosis,
                                  const passdoku_puzzle *puzzle)
{
    struct evidence evidence;
    const passdoku_status status = gather(context, &evidence, puzzle, 2);
    diagnosis->verdict = PASSDOKU_UNDECIDED;
    diagnosis->reason = "";
    diagnosis->solutions = (int)evidence.count;
    if (evidence.count)
        memcpy(diagnosis->solution, evidence.solutions[0], (size_t)puzzle->layout->cells);
    if (status)
        return status;
    if (evidence.count == 1) {
        diagnosis->verdict = PASSDOKU_UNIQUE;
        diagnosis->reason = "no other way to fill it exists";
        return PASSDOKU_OK;
    }
    if (evidence.count ? why_multiple(context, &diagnosis->reason, puzzle, &evidence)
                       : passdoku_why_no_solution(context, &diagnosis->reason, puzzle))
        return PASSDOKU_NO_MEMORY;
    diagnosis->verdict = evidence.count ? PASSDOKU_MULTIPLE : PASSDOKU_NONE;
    return PASSDOKU_OK;
}

passdoku_status passdoku_check(passdoku_context *context, passdoku_verdict *verdict,
                               const passdoku_puzzle *puzzle)
{
    passdoku_diagnosis diagnosis;
    const passdoku_status status = passdoku_diagnose(context, &diagnosis, puzzle);
    *verdict = diagnosis.verdict;
    if (!status)
        context_set_message(context, "%s", diagnosis.reason);
    return status;
}

passdoku_status passdoku_spare_clues(passdoku_context *context, int *cells, int *count,
                                     const passdoku_puzzle *puzzle)
{
    const struct query query = advised_query(context, puzzle, 1);
    passdoku_status status = PASSDOKU_OK;
    *count = 0;
    for (uint16_t cell = 0; cell < puzzle->layout->cells && !status; cell++) {
        bool spare = false;
        if (puzzle->clues[cell])
            status = is_spare(&spare, &query, (struct list){&cell, 1});
        if (spare)
            cells[(*count)++] = cell;
    }
    return query_outcome(context, status);
}

passdoku_status passdoku_other_box(passdoku_context *context, passdoku_box *box,
                                   const passdoku_puzzle *puzzle)
{
    *box = (passdoku_box){0};
    const struct query query = advised_query(context, puzzle, 2);
    return puzzle->box_assumed ? query_outcome(context, find_other_box(box, &query)) : PASSDOKU_OK;
}
