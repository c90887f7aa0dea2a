/* Solving and checking as include/passdoku.h offers them: the search, with this room's advice. */
#include <string.h>

#include "passdoku/solve.h"
#include "sudoku/explain/explain.h"
#include "sudoku/solve/reason.h"

static passdoku_status hear(passdoku_context *context, struct verdict *verdict,
                            passdoku_puzzle position, uint64_t limit)
{
    judge(verdict,
          &(struct query){position, limit, .keep_going = context_keeps_going, .user = context,
                          .adviser = advise_by_tiers, .fallback = context->fallback});
    return verdict->status == PASSDOKU_NO_MEMORY ? FAIL_NO_MEMORY(context) : verdict->status;
}

passdoku_status passdoku_solve(passdoku_context *context, uint64_t *count, passdoku_puzzle *puzzle,
                               uint64_t limit)
{
    *count = 0;
    if (limit == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the limit of solutions must be at least 1");
    struct verdict verdict;
    const passdoku_status status = hear(context, &verdict, *puzzle, limit);
    if ((*count = verdict.count))
        puzzle_keep_solution(puzzle, verdict.solutions[0]);
    return status;
}

passdoku_status passdoku_check(passdoku_context *context, passdoku_verdict *verdict,
                               const passdoku_puzzle *puzzle)
{
    *verdict = PASSDOKU_UNDECIDED;
    const passdoku_puzzle position = *puzzle;
    struct verdict found;
    const passdoku_status status = hear(context, &found, position, 2);
    if (status)
        return status;

    struct buffer reason = {0};
    if (found.count == 0)
        say_why_none(&reason, &position, symbols_numbers());
    else if (found.count == 1)
        buffer_add_text(&reason, "no other way to fill it exists");
    else
        say_why_multiple(&reason, &position, symbols_numbers(), &found);
    context_set_message(context, "%s", buffer_string(&reason));
    const bool whole = !reason.failed;
    buffer_free(&reason);
    if (!whole)
        return FAIL_NO_MEMORY(context);
    *verdict = found.count == 0   ? PASSDOKU_NONE
               : found.count == 1 ? PASSDOKU_UNIQUE
                                  : PASSDOKU_MULTIPLE;
    return PASSDOKU_OK;
}
