/*
 * What the decided moves can look like from the rest of the board. They form paths, and all that
 * matters of those is the degree of each vertex on the frontier, and how the loose ends pair up.
 * States with the same degrees form a group, with a counter for each pairing; so a state needs no
 * key of its own, and is never searched for.
 */
#ifndef TOUR_COUNT_FRONTIER_H
#define TOUR_COUNT_FRONTIER_H

#include "base/bits.h"
#include "tour/count/move_order.h"
#include "tour/count/pairing.h"

struct group {
    uint64_t degrees; /* two bits for each slot */
    union {
        void *counters;
        uint64_t bound; /* in a forecast, which has no counters */
    };
    uint32_t
        successor; /* if it may use the move, the group of the next frontier that this leads to */
};

struct frontier {
    struct group *groups; /* sorted by degrees */
    size_t count;
};

static inline int degree_at(uint64_t degrees, int slot)
{
    return (int)(degrees >> 2 * slot & 3);
}

static inline int loose_ends(uint64_t degrees)
{
    return count_bits(degrees & UINT64_C(0x5555555555555555));
}

static inline size_t group_states(const struct group *group)
{
    return pairings(loose_ends(group->degrees));
}

/* What using the move adds to the degrees. */
static inline uint64_t move_degrees(const struct move *move)
{
    return bit(2 * move->at[0].slot) + bit(2 * move->at[1].slot);
}

/* Whether both its vertices can still end with degree 2, if the move is used or if it is not. */
static inline bool may_decide(uint64_t degrees, const struct move *move, bool used)
{
    const int one = degree_at(degrees, move->at[0].slot) + used;
    const int other = degree_at(degrees, move->at[1].slot) + used;
    return one <= 2 && one + move->at[0].moves_left >= 2 && other <= 2 &&
           other + move->at[1].moves_left >= 2;
}

/* What using the move does to a group's pairings. NULL if there is no memory. */
const uint32_t *ranks_after_move(struct rank_tables *tables, uint64_t degrees,
                                 const struct move *move);

/* One group, with nothing in it. This and the next are false if there is no memory. */
bool frontier_start(struct frontier *frontier);

/*
 * Lists the groups after one more move is decided, and sets the successors of the old ones. A group
 * that can do without the move passes on what it holds; the others start with nothing.
 */
bool frontier_advance(struct frontier *next, struct frontier *old, const struct move *move);

/* NULL if there is none. */
const struct group *frontier_find(const struct frontier *frontier, uint64_t degrees);

#endif
