#include "solve/verdict.h"

#include <string.h>

#include "solve/solve.h"

struct hearing {
    struct verdict *verdict;
    const struct query *asked;
};

static void keep(void *user, const uint8_t *solution)
{
    const struct hearing *hearing = user;
    struct verdict *verdict = hearing->verdict;
    if (verdict->count < COUNT(verdict->solutions))
        memcpy(verdict->solutions[verdict->count++], solution,
               (size_t)hearing->asked->position.layout->cells);
}

static bool ask_caller(void *user)
{
    const struct query *asked = ((const struct hearing *)user)->asked;
    return !asked->keep_going || asked->keep_going(asked->user);
}

void judge(struct verdict *verdict, const struct query *query)
{
    struct query own = *query;
    own.found = keep;
    own.keep_going = ask_caller;
    own.user = &(struct hearing){verdict, query};
    verdict->count = 0;
    solve(&own);
    verdict->count = own.count;
    verdict->status = own.status;
}

/* Any new solution differs in the cell that was cleared, so only such a one is looked for. */
passdoku_status find_spare_clues(struct list *spare, const struct query *query)
{
    const struct position *position = &query->position;
    const struct layout *layout = position->layout;
    uint8_t cells[MAX_CELLS];
    uint64_t marks[MAX_CELLS];
    memcpy(cells, position->cells, (size_t)layout->cells);
    position_candidates(marks, position);

    spare->count = 0;
    for (int cell = 0; cell < layout->cells; cell++) {
        if (!cells[cell])
            continue;
        struct query other = *query;
        other.position = (struct position){layout, cells, marks};
        other.limit = 1;
        marks[cell] ^= first_bits(layout->symbols);
        cells[cell] = 0;
        if (query_poll(&other))
            solve(&other);
        if (other.status)
            return other.status;
        cells[cell] = position->cells[cell];
        if (!other.count)
            spare->items[spare->count++] = (uint16_t)cell;
    }
    return PASSDOKU_OK;
}
