#include "tour/count/pairing.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/macros.h"

enum { MAX_POINTS = MAX_ENDS + 2, SIZES = MAX_ENDS / 2 + 1, EDGE_POINTS = 2 * (MAX_ENDS + 1) };

typedef _Atomic(uint32_t *) cached_table;

struct rank_tables {
    cached_table edges[SIZES * EDGE_POINTS * EDGE_POINTS], reversals[SIZES * 2];
};

/* A walk through all pairings in the order of their ranks, which notes what becomes of each. */
struct walk {
    uint32_t (*change)(const struct walk *walk);
    uint64_t ends;   /* a set of points */
    int first, last; /* the points that the change is about */
    struct mates {
        uint8_t of[MAX_POINTS];
    } mates;
    uint32_t *next;
};

static void pair(struct mates *mates, int one, int other)
{
    mates->of[one] = (uint8_t)other;
    mates->of[other] = (uint8_t)one;
}

static uint32_t rank_of(const struct mates *mates, uint64_t ends)
{
    int rank = 0;
    for (int choices = count_bits(ends) - 1; choices > 1; choices -= 2) {
        const uint64_t mate = bit(mates->of[take_lowest(&ends)]);
        rank = rank * choices + count_bits(ends & (mate - 1));
        ends ^= mate;
    }
    return (uint32_t)rank;
}

static int far_end(const struct walk *walk, int point)
{
    return walk->ends & bit(point) ? walk->mates.of[point] : point;
}

static uint32_t add_edge(const struct walk *walk)
{
    if (far_end(walk, walk->first) == walk->last)
        return NOWHERE;
    struct mates mates = walk->mates;
    pair(&mates, far_end(walk, walk->first), far_end(walk, walk->last));
    return rank_of(&mates, walk->ends ^ bit(walk->first) ^ bit(walk->last));
}

static int reflected(const struct walk *walk, int point)
{
    return point <= walk->last ? walk->last - point : point;
}

static uint32_t reverse(const struct walk *walk)
{
    struct mates mates = {0};
    for (uint64_t rest = walk->ends; rest;) {
        const int end = take_lowest(&rest);
        pair(&mates, reflected(walk, end), reflected(walk, walk->mates.of[end]));
    }
    return rank_of(&mates, walk->ends);
}

static void visit(struct walk *walk, uint64_t unpaired)
{
    if (!unpaired) {
        *walk->next++ = walk->change(walk);
        return;
    }
    const int end = take_lowest(&unpaired);
    for (uint64_t rest = unpaired; rest;) {
        const int mate = take_lowest(&rest);
        pair(&walk->mates, end, mate);
        visit(walk, unpaired ^ bit(mate));
    }
}

static const uint32_t *make_table(cached_table *place, struct walk walk)
{
    uint32_t *table = malloc(pairings(count_bits(walk.ends)) * sizeof *table), *rival = NULL;
    if (!table)
        return NULL;
    walk.next = table;
    visit(&walk, walk.ends);
    /* Another thread may have made the same one meanwhile. */
    if (atomic_compare_exchange_strong(place, &rival, table))
        return table;
    free(table);
    return rival;
}

static int edge_point_number(struct edge_point point)
{
    return 2 * point.ends_before + point.is_end;
}

const uint32_t *ranks_after_edge(struct rank_tables *tables, int ends, struct edge_point first,
                                 struct edge_point second)
{
    cached_table *place =
        &tables->edges[(ends / 2 * EDGE_POINTS + edge_point_number(first)) * EDGE_POINTS +
                       edge_point_number(second)];
    if (*place)
        return *place;

    /* The points are the ends, with the edge's own that are none yet in between. */
    struct walk walk = {.change = add_edge,
                        .ends = first_bits(ends + !first.is_end + !second.is_end),
                        .first = first.ends_before,
                        .last = second.ends_before + !first.is_end};
    walk.ends ^= (first.is_end ? 0 : bit(walk.first)) | (second.is_end ? 0 : bit(walk.last));
    return make_table(place, walk);
}

const uint32_t *ranks_after_reversal(struct rank_tables *tables, int ends, bool last_stays)
{
    cached_table *place = &tables->reversals[ends + last_stays];
    if (*place)
        return *place;
    return make_table(
        place,
        (struct walk){.change = reverse, .ends = first_bits(ends), .last = ends - 1 - last_stays});
}

struct rank_tables *rank_tables_new(void)
{
    return calloc(1, sizeof(struct rank_tables));
}

void rank_tables_free(struct rank_tables *tables)
{
    if (!tables)
        return;
    for (size_t i = 0; i < COUNT(tables->edges); i++)
        free(tables->edges[i]);
    for (size_t i = 0; i < COUNT(tables->reversals); i++)
        free(tables->reversals[i]);
    free(tables);
}
