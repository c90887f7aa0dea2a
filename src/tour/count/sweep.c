/*
 * Counters stay where they are when a move is not used, and are added to their heir's when it is.
 * So there is only ever one copy of them.
 */
#include "tour/count/sweep.h"

#include <stdlib.h>

#include "platform/parallel.h"

enum { GROUPS_PER_TASK = 512 };

struct step {
    struct sweep *sweep;
    struct frontier old;
    const struct move *move;
    bool touched; /* whether it is the turn of the groups where the move's first vertex is */
};

static bool hand_down(const struct step *step, const struct group *group)
{
    const struct sweep *sweep = step->sweep;
    struct group *successor = &sweep->frontier.groups[group->successor];
    const uint32_t *ranks = ranks_after_move(sweep->known, group->degrees, step->move);
    if (!successor->counters)
        successor->counters = calloc(group_states(successor), sweep->width);
    if (!ranks || !successor->counters)
        return false;
    counters_scatter(successor->counters, group->counters, ranks, group_states(group),
                     sweep->width);
    return true;
}

static bool decide_some(void *user, size_t task)
{
    const struct step *step = user;
    const size_t end = MIN((task + 1) * GROUPS_PER_TASK, step->old.count);
    for (size_t i = task * GROUPS_PER_TASK; i < end; i++) {
        struct group *group = &step->old.groups[i];
        if ((degree_at(group->degrees, step->move->at[0].slot) > 0) != step->touched)
            continue;
        if (may_decide(group->degrees, step->move, true) && !hand_down(step, group))
            return false;
        if (!may_decide(group->degrees, step->move, false)) {
            free(group->counters);
            group->counters = NULL;
        }
    }
    return true;
}

/*
 * A group must hand its counters down before it inherits. It inherits from one where the move's
 * vertices have a degree less, so two turns are enough, and in each no two groups get in the way.
 */
static bool decide(struct step *step)
{
    const size_t tasks = (step->old.count + GROUPS_PER_TASK - 1) / GROUPS_PER_TASK;
    step->touched = true;
    if (!parallel_for(step->sweep->jobs, tasks, decide_some, step))
        return false;
    step->touched = false;
    return parallel_for(step->sweep->jobs, tasks, decide_some, step);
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
    *sweep = (struct sweep){.width = sizeof(uint32_t), .known = rewirings_new(), .jobs = jobs};
    if (!sweep->known || !frontier_start(&sweep->frontier))
        return false;
    uint32_t *ways = malloc(sizeof *ways);
    if (ways)
        *ways = 1;
    sweep->frontier.groups[0].counters = ways;
    return ways;
}

bool sweep_advance(struct sweep *sweep, const struct move *move, size_t width)
{
    struct step step = {.sweep = sweep, .old = sweep->frontier, .move = move};
    struct frontier next;
    if ((width > sweep->width && !widen(sweep, width)) || !frontier_advance(&next, &step.old, move))
        return false;
    sweep->frontier = next;
    const bool ok = decide(&step);
    for (size_t i = 0; !ok && i < step.old.count; i++)
        if (!may_decide(step.old.groups[i].degrees, move, false))
            free(step.old.groups[i].counters);
    free(step.old.groups);
    return ok;
}

void sweep_free(struct sweep *sweep)
{
    for (size_t i = 0; i < sweep->frontier.count; i++)
        free(sweep->frontier.groups[i].counters);
    free(sweep->frontier.groups);
    rewirings_free(sweep->known);
}
