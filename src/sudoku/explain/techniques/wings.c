/*
 * Wings: a few cells of which one must be z, so that z goes from every cell that sees them all.
 *
 * In an XY-wing a pivot {x, y} sees the pincers {x, z} and {y, z}; whichever it is, it turns a
 * pincer into z. In an XYZ-wing the pivot may also be z itself. With a single pincer, {x, z} sees
 * {x, z}: a naked pair, but some layouts have cells that see both from outside their regions.
 *
 * In a W-wing two cells {x, z} between them see all places for x in a full region. They cannot
 * both be x, so one is z.
 */
#include "sudoku/explain/techniques/finders.h"

static passdoku_step *begin_pair(struct step_search *search, int one, int other)
{
    passdoku_step *step = begin_step(search);
    group_add(&step->cells, one);
    group_add(&step->cells, other);
    return step;
}

static void try_general_pair(struct step_search *search, int one, int other)
{
    const struct pencil_marks *marks = search->marks;
    if (!sees(marks, one, other))
        return;
    passdoku_step *step = begin_pair(search, one, other);
    step->symbols = marks->candidates[one];
    for (uint64_t symbols = step->symbols; symbols;)
        strike_seen_by(step, &step->cells, take_lowest(&symbols));
    offer_step(search, 0);
}

static void try_w_wing(struct step_search *search, int one, int other, int x)
{
    const struct pencil_marks *marks = search->marks;
    for (int region = 0; region < marks->layout->regions; region++) {
        const uint64_t places = places_of(marks, region, x);
        const uint64_t seen =
            relation(marks, one, region).seen | relation(marks, other, region).seen;
        if (!(marks->regions[region].due & bit(x)) || places & ~seen)
            continue;
        passdoku_step *step = begin_pair(search, one, other);
        group_add(&step->regions, region);
        group_add_places(&step->others, marks, region, places);
        step->other_symbols = bit(x);
        step->symbols = marks->candidates[one] & ~bit(x);
        strike_seen_by(step, &step->cells, lowest(step->symbols));
        offer_step(search, 0);
    }
}

static void try_w_wings(struct step_search *search, int one, int other)
{
    if (sees(search->marks, one, other))
        return;
    for (uint64_t symbols = search->marks->candidates[one]; symbols;)
        try_w_wing(search, one, other, take_lowest(&symbols));
}

/* Tries each two cells that have the same two candidates. */
static void try_equal_bivalues(struct step_search *search,
                               void (*try_pair)(struct step_search *, int, int))
{
    const uint64_t *candidates = search->marks->candidates;
    uint16_t items[MAX_CELLS];
    struct list cells = {items, 0};
    list_bivalues(&cells, search->marks);
    for (int i = 0; i < cells.count && search_goes_on(search); i++)
        for (int j = i + 1; j < cells.count; j++)
            if (candidates[items[i]] == candidates[items[j]])
                try_pair(search, items[i], items[j]);
}

void find_general_pairs(struct step_search *search)
{
    try_equal_bivalues(search, try_general_pair);
}

void find_w_wings(struct step_search *search)
{
    try_equal_bivalues(search, try_w_wings);
}

static void try_pincers(struct step_search *search, int pivot, int one, int other)
{
    const struct pencil_marks *marks = search->marks;
    const uint64_t z = marks->candidates[one] & marks->candidates[other];
    const uint64_t xy = marks->candidates[one] ^ marks->candidates[other];
    if (count_bits(z) != 1 || xy != (marks->candidates[pivot] & ~z))
        return;
    passdoku_step *step = begin_step(search);
    group_add(&step->cells, pivot);
    group_add(&step->others, one);
    group_add(&step->others, other);
    step->symbols = z;
    step->other_symbols = xy;
    strike_seen(step, marks->candidates[pivot] & z ? pivot : one, &step->others, lowest(z));
    offer_step(search, 0);
}

void find_wings(struct step_search *search)
{
    const struct pencil_marks *marks = search->marks;
    uint16_t items[MAX_CELLS];
    struct list peers = {items, 0};
    for (int pivot = 0; pivot < marks->layout->cells && search_goes_on(search); pivot++) {
        if (count_bits(marks->candidates[pivot]) != techniques[search->technique].size)
            continue;
        list_peers(&peers, marks, pivot, marks->candidates[pivot]);
        for (int i = 0; i < peers.count; i++)
            for (int j = i + 1; j < peers.count && is_bivalue(marks, items[i]); j++)
                if (is_bivalue(marks, items[j]))
                    try_pincers(search, pivot, items[i], items[j]);
    }
}
