#include "tour/count/frontier.h"

#include <stdlib.h>

#define PAST_ALL UINT64_MAX

static struct edge_point joint_at(uint64_t degrees, int slot)
{
    return (struct edge_point){loose_ends(degrees & (bit(2 * slot) - 1)),
                               degree_at(degrees, slot) == 1};
}

const uint32_t *ranks_after_move(struct rank_tables *tables, uint64_t degrees,
                                 const struct move *move)
{
    return ranks_after_edge(tables, loose_ends(degrees), joint_at(degrees, move->at[0].slot),
                            joint_at(degrees, move->at[1].slot));
}

bool frontier_start(struct frontier *frontier)
{
    frontier->groups = calloc(1, sizeof *frontier->groups);
    frontier->count = frontier->groups != NULL;
    return frontier->groups;
}

/* Moves `index` on to a group that allows the decision, and gives its degrees after that. */
static inline uint64_t seek(const struct frontier *old, size_t *index, const struct move *move,
                            bool used)
{
    for (; *index < old->count; ++*index)
        if (may_decide(old->groups[*index].degrees, move, used))
            return old->groups[*index].degrees + (used ? move_degrees(move) : 0);
    return PAST_ALL;
}

/* Each decision adds a constant to the degrees, which keeps their order: so this is a merge. */
bool frontier_advance(struct frontier *next, struct frontier *old, const struct move *move)
{
    *next = (struct frontier){.groups = malloc((2 * old->count + 1) * sizeof *next->groups)};
    if (!next->groups)
        return false;

    uint64_t finished = 0; /* a vertex with no moves left has degree 2, and gives up its slot */
    for (int i = 0; i < 2; i++)
        if (!move->at[i].moves_left)
            finished += 2 * bit(2 * move->at[i].slot);

    size_t skipper = 0, user = 0;
    uint64_t without = seek(old, &skipper, move, false), with = seek(old, &user, move, true);
    for (uint64_t degrees; (degrees = MIN(without, with)) != PAST_ALL; next->count++) {
        struct group group = {.bound = 0};
        if (degrees == without) {
            group = old->groups[skipper++];
            without = seek(old, &skipper, move, false);
        }
        if (degrees == with) {
            old->groups[user++].successor = (uint32_t)next->count;
            with = seek(old, &user, move, true);
        }
        group.degrees = degrees - finished;
        next->groups[next->count] = group;
    }
    return true;
}

static int compare_degrees(const void *key, const void *group)
{
    const uint64_t wanted = *(const uint64_t *)key, found = ((const struct group *)group)->degrees;
    return (wanted > found) - (wanted < found);
}

const struct group *frontier_find(const struct frontier *frontier, uint64_t degrees)
{
    return bsearch(&degrees, frontier->groups, frontier->count, sizeof *frontier->groups,
                   compare_degrees);
}
