/* The clauses are stored by bit too, 64 to a word, so a branch needs no state but its ones. */
#include "lab/crack/clauses.h"

#include <string.h>

struct group {
    uint64_t all, holding[MAX_GAP_BITS]; /* its clauses, and those that hold each bit */
    uint64_t met, met_twice;             /* by the ones at hand */
    struct gap_bits clauses[64];
};

static struct group *first_group(const struct clauses *clauses)
{
    return (void *)clauses->groups.bytes;
}

static size_t group_count(const struct clauses *clauses)
{
    return clauses->groups.size / sizeof(struct group);
}

void clauses_add(struct clauses *clauses, const struct gap_bits *clause)
{
    const int index = (int)(clauses->count % 64);
    if (index == 0) {
        void *room = buffer_extend(&clauses->groups, sizeof(struct group));
        if (!room)
            return;
        memset(room, 0, sizeof(struct group));
    }
    struct group *group = first_group(clauses) + clauses->count++ / 64;
    group->all |= bit(index);
    group->clauses[index] = *clause;
    uint16_t room[MAX_GAP_BITS];
    const struct list members = gap_bits_list(room, clause);
    for (int i = 0; i < members.count; i++)
        group->holding[members.items[i]] |= bit(index);
}

static void mark_met(struct clauses *clauses, struct list ones)
{
    for (size_t g = 0; g < group_count(clauses); g++) {
        struct group *group = first_group(clauses) + g;
        uint64_t met = 0, twice = 0;
        for (int i = 0; i < ones.count; i++) {
            twice |= met & group->holding[ones.items[i]];
            met |= group->holding[ones.items[i]];
        }
        group->met = met;
        group->met_twice = twice;
    }
}

/* Closes the bits that are in all the critical clauses of a 1. Returns the first's number, or 0. */
static size_t keep_critical(const struct clauses *clauses, struct gap_bits *open, int one)
{
    struct gap_bits in_all = *open;
    size_t first = 0;
    for (size_t g = 0; g < group_count(clauses); g++) {
        const struct group *group = first_group(clauses) + g;
        for (uint64_t critical = group->holding[one] & ~group->met_twice; critical;) {
            const int index = take_lowest(&critical);
            first = first ? first : 64 * g + (size_t)index + 1;
            in_all = gap_bits_both(in_all, &group->clauses[index]);
            if (!gap_bits_any(&in_all))
                return first;
        }
    }
    *open = gap_bits_without(*open, &in_all);
    return first;
}

/* The bit that does most for the clauses that are not met, the short ones above all. */
static int best_bit(const struct clauses *clauses, const struct gap_bits *open)
{
    uint32_t scores[MAX_GAP_BITS] = {0};
    int best = ALL_MET;
    for (size_t g = 0; g < group_count(clauses); g++) {
        const struct group *group = first_group(clauses) + g;
        for (uint64_t unmet = group->all & ~group->met; unmet;) {
            uint16_t room[MAX_GAP_BITS];
            const struct gap_bits left = gap_bits_both(group->clauses[take_lowest(&unmet)], open);
            const struct list ways = gap_bits_list(room, &left);
            if (ways.count <= 1)
                return ways.count ? ways.items[0] : DEAD_END;
            for (int i = 0; i < ways.count; i++) {
                scores[ways.items[i]] += 1U << MAX(20 - 2 * ways.count, 0);
                if (best < 0 || scores[ways.items[i]] > scores[best])
                    best = ways.items[i];
            }
        }
    }
    return best;
}

int clauses_next_bit(struct clauses *clauses, struct assignment *assignment, size_t *needed)
{
    uint16_t room[MAX_GAP_BITS];
    const struct list ones = gap_bits_list(room, &assignment->ones);
    mark_met(clauses, ones);
    *needed = 0;
    for (int i = 0; i < ones.count; i++) {
        const size_t first = keep_critical(clauses, &assignment->open, ones.items[i]);
        if (!first)
            return DEAD_END;
        *needed = MAX(*needed, first);
    }
    return best_bit(clauses, &assignment->open);
}
