#include "show.h"

passdoku_status choose_shown(passdoku_context *context, struct shown *shown,
                             const passdoku_puzzle *puzzle, const char *name)
{
    shown->solution = NULL;
    const passdoku_status status = passdoku_show_parse(context, &shown->show, name);
    if (status || shown->show != PASSDOKU_SHOW_SOLUTION)
        return status;
    const uint8_t *known = passdoku_puzzle_get_parts(puzzle).solution;
    shown->solution = known ? known : shown->found;
    return known ? PASSDOKU_OK : passdoku_unique_solution(context, shown->found, puzzle);
}
