/*
 * Counters stay where they are when a move is not used, and are added to their successor's when it
 * is. So there is only ever one copy of them.
 */
#include "tour/count/sweep.h"

#include <stdlib.h>

#include "platform/parallel.h"

enum { GROUPS_PER_CHUNK = 512 };

struct transition {
    struct sweep *sweep;
    struct frontier old;
    const struct move *move;
    bool touched; /* whether it is the turn of the groups where the move's first vertex is */
};

static bool add_to_successor(const struct transition *transition, const struct group *group)
{
    const struct sweep *sweep = transition->sweep;
    struct group *successor = &sweep->frontier.groups[group->successor];
    const uint32_t *ranks = ranks_after_move(sweep->tables, group->degrees, transition->move);
    if (!successor->counters)
        successor->counters = calloc(group_states(successor), sweep->width);
    if (!ranks || !successor->counters)
        return false;
    counters_scatter(successor->counters, group->counters, ranks, group_states(group),
                     sweep->width);
    return true;
}

static bool decide_chunk(void *user, size_t chunk)
{
    const struct transition *transition = user;
    const size_t end = MIN((chunk + 1) * GROUPS_PER_CHUNK, transition->old.count);
    for (size_t i = chunk * GROUPS_PER_CHUNK; i < end; i++) {
        struct group *group = &transition->old.groups[i];
        if ((degree_at(group->degrees, transition->move->at[0].slot) > 0) != transition->touched)
            continue;
        if (may_decide(group->degrees, transition->move, true) &&
            !add_to_successor(transition, group))
            return false;
        if (!may_decide(group->degrees, transition->move, false)) {
            free(group->counters);
            group->counters = NULL;
        }
    }
    return true;
}

/*
 * A group must pass its counters on before it gains any. It gains them from one where the move's
 * vertices have a degree less, so two turns are enough, and in each no two groups get in the way.
 */
static bool decide(struct transition *transition)
{
    const size_t chunks = (transition->old.count + GROUPS_PER_CHUNK - 1) / GROUPS_PER_CHUNK;
    transition->touched = true;
    if (!parallel_for(transition->sweep->jobs, chunks, decide_chunk, transition))
        return false;
    transition->touched = false;
    return parallel_for(transition->sweep->jobs, chunks, decide_chunk, transition);
}

static bool widen(struct sweep *sweep, size_t width)
{
    for (size_t i = 0; i < sweep->frontier.count; i++) {
        struct group *group = &sweep->frontier.groups[i];
        void *wider = counters_widened(group->counters, group_states(group), sweep->width, width);
        if (!wider)
            return false;
        free(group->counters);
        group->counters = wider;
    }
    sweep->width = width;
    return true;
}

bool sweep_start(struct sweep *sweep, unsigned jobs)
{
    *sweep = (struct sweep){.width = sizeof(uint32_t), .tables = rank_tables_new(), .jobs = jobs};
    if (!sweep->tables || !frontier_start(&sweep->frontier))
        return false;
    uint32_t *ways = malloc(sizeof *ways);
    if (ways)
        *ways = 1;
    sweep->frontier.groups[0].counters = ways;
    return ways;
}

bool sweep_advance(struct sweep *sweep, const struct move *move, size_t width)
{
    struct transition transition = {.sweep = sweep, .old = sweep->frontier, .move = move};
    struct frontier next;
    if ((width > sweep->width && !widen(sweep, width)) ||
        !frontier_advance(&next, &transition.old, move))
        return false;
    sweep->frontier = next;
    const bool ok = decide(&transition);
    for (size_t i = 0; !ok && i < transition.old.count; i++)
        if (!may_decide(transition.old.groups[i].degrees, move, false))
            free(transition.old.groups[i].counters);
    free(transition.old.groups);
    return ok;
}

void sweep_free(struct sweep *sweep)
{
    for (size_t i = 0; i < sweep->frontier.count; i++)
        free(sweep->frontier.groups[i].counters);
    free(sweep->frontier.groups);
    rank_tables_free(sweep->tables);
}
