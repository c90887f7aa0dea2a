#include "read/regions.h"

#include "solve/solve.h"

enum { MOST_POLLS = 4 }; /* they come by steps and not by the clock, so a file always reads alike */

static bool is_short(void *polls)
{
    return ++*(int *)polls < MOST_POLLS;
}

enum merit merit_of(struct position position, bool search)
{
    if (position_clashes(&position))
        return MERIT_FLAWED;
    if (!search)
        return MERIT_CLEAN;
    struct query query = {position, 2, .keep_going = is_short, .user = &(int){0}};
    solve(&query);
    return query.status || query.count > 1 ? MERIT_SOLVABLE
           : query.count                   ? MERIT_UNIQUE
                                           : MERIT_CLEAN;
}
