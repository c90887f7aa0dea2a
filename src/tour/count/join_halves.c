/*
 * A tour is an upper half, some central moves, and a lower half whose degrees bring every shared
 * vertex to 2, and whose pairing makes one loop with the upper's.
 */
#include "tour/count/join_halves.h"

#include <stdlib.h>
#include <string.h>

#include "platform/parallel.h"

enum { CHUNKS = 64 };

struct join {
    const struct sweep *sweep;
    const struct move_order *order;
    size_t share, shares;
    mpz_t sums[CHUNKS];
};

/* The tours whose upper half is in one group. */
struct group_tours {
    const struct sweep *sweep;
    const struct move_order *order;
    const struct group *upper;
    mpz_t twice, once; /* the tours that stand for their turned images as well, and the others */
};

/*
 * Adds the products of all upper and lower counters whose pairings make one loop. The lower ones
 * that pair end 0 with the same mate lie together, and to the upper ones that path is just one
 * more edge: which leaves the same problem with two ends fewer, far cheaper than trying all pairs.
 */
static bool add_loops(mpz_t sum, const struct sweep *sweep, const char *upper, const char *lower,
                      int ends, char *scratch)
{
    if (ends == 2) {
        counters_add_product(sum, upper, lower, sweep->width);
        return true;
    }
    const size_t part = pairings(ends - 2), bytes = part * sweep->width;
    for (int mate = 1; mate < ends; mate++, lower += bytes) {
        if (counters_are_zero(lower, part, sweep->width))
            continue;
        const uint32_t *ranks = ranks_after_edge(sweep->tables, ends, (struct edge_point){0, true},
                                                 (struct edge_point){mate, true});
        if (!ranks)
            return false;
        memset(scratch, 0, bytes);
        counters_scatter(scratch, upper, ranks, pairings(ends), sweep->width);
        if (!add_loops(sum, sweep, scratch, lower, ends - 2, scratch + bytes))
            return false;
    }
    return true;
}

/* The degrees that are missing, as the lower half has them before it is turned. */
static uint64_t counterpart(const struct move_order *order, uint64_t degrees)
{
    uint64_t missing = order->closed ? 0 : (uint64_t)(2 - degree_at(degrees, order->shared));
    for (int slot = 0; slot < order->shared; slot++)
        missing = missing << 2 | (uint64_t)(2 - degree_at(degrees, slot));
    return missing;
}

static bool add_lower_half(struct group_tours *tours, uint64_t degrees, const void *counters)
{
    const struct sweep *sweep = tours->sweep;
    const uint64_t missing = counterpart(tours->order, degrees);
    /* With the halves swapped there are as many tours, so one of the two is enough. */
    if (missing < tours->upper->degrees)
        return true;
    const struct group *lower = frontier_find(&sweep->frontier, missing);
    const int ends = loose_ends(degrees);
    if (!lower || !ends)
        return true;

    const size_t count = pairings(ends);
    const uint32_t *ranks =
        ranks_after_reversal(sweep->tables, ends, degree_at(degrees, tours->order->shared) == 1);
    char *turned = calloc(2 * count, sweep->width); /* and as much again for scratch */
    bool ok = ranks && turned;
    if (ok) {
        counters_scatter(turned, lower->counters, ranks, count, sweep->width);
        ok = add_loops(lower == tours->upper ? tours->once : tours->twice, sweep, counters, turned,
                       ends, turned + count * sweep->width);
    }
    free(turned);
    return ok;
}

/* Tries both ways with each central move from `index` on. */
static bool add_central_moves(struct group_tours *tours, int index, uint64_t degrees,
                              const void *counters)
{
    if (index == tours->order->central_count)
        return add_lower_half(tours, degrees, counters);
    if (!add_central_moves(tours, index + 1, degrees, counters))
        return false;
    const struct move *move = &tours->order->central[index];
    if (!may_decide(degrees, move, true))
        return true;

    const struct sweep *sweep = tours->sweep;
    const uint64_t raised = degrees + move_degrees(move);
    const uint32_t *ranks = ranks_after_move(sweep->tables, degrees, move);
    void *moved = calloc(pairings(loose_ends(raised)), sweep->width);
    bool ok = ranks && moved;
    if (ok) {
        counters_scatter(moved, counters, ranks, pairings(loose_ends(degrees)), sweep->width);
        ok = add_central_moves(tours, index + 1, raised, moved);
    }
    free(moved);
    return ok;
}

/* Neighbouring groups cost much the same, so each chunk is drawn from all over the list. */
static bool join_chunk(void *user, size_t chunk)
{
    struct join *join = user;
    const struct frontier *frontier = &join->sweep->frontier;
    struct group_tours tours = {.sweep = join->sweep, .order = join->order};
    mpz_inits(tours.twice, tours.once, NULL);
    bool ok = true;
    for (size_t i = join->share * CHUNKS + chunk; ok && i < frontier->count;
         i += join->shares * CHUNKS) {
        tours.upper = &frontier->groups[i];
        ok = add_central_moves(&tours, 0, tours.upper->degrees, tours.upper->counters);
    }
    mpz_set(join->sums[chunk], tours.once);
    mpz_addmul_ui(join->sums[chunk], tours.twice, 2);
    mpz_clears(tours.twice, tours.once, NULL);
    return ok;
}

bool join_halves(mpz_t sum, const struct sweep *sweep, const struct move_order *order, size_t share,
                 size_t shares)
{
    struct join join = {.sweep = sweep, .order = order, .share = share, .shares = shares};
    for (int i = 0; i < CHUNKS; i++)
        mpz_init(join.sums[i]);
    const bool ok = parallel_for(sweep->jobs, CHUNKS, join_chunk, &join);
    for (int i = 0; i < CHUNKS; i++) {
        mpz_add(sum, sum, join.sums[i]);
        mpz_clear(join.sums[i]);
    }
    return ok;
}
