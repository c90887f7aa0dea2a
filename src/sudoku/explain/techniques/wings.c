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

static struct deduction *draft_pair(struct hunt *hunt, int one, int other)
{
    struct deduction *step = hunt_draft(hunt);
    group_add(&step->cells, one);
    group_add(&step->cells, other);
    return step;
}

static void try_general_pair(struct hunt *hunt, int one, int other)
{
    const struct sheet *sheet = hunt->sheet;
    if (!sees(sheet, one, other))
        return;
    struct deduction *step = draft_pair(hunt, one, other);
    step->symbols = sheet->candidates[one];
    for (uint64_t symbols = step->symbols; symbols;)
        strike_seen_by(step, sheet, &step->cells, take_lowest(&symbols));
    hunt_offer(hunt, 0);
}

static void try_w_wing(struct hunt *hunt, int one, int other, int x)
{
    const struct sheet *sheet = hunt->sheet;
    for (int region = 0; region < sheet->layout->regions; region++) {
        const uint64_t places = places_of(sheet, region, x);
        const uint64_t seen = bearing(sheet, one, region).seen | bearing(sheet, other, region).seen;
        if (!(sheet->regions[region].due & bit(x)) || places & ~seen)
            continue;
        struct deduction *step = draft_pair(hunt, one, other);
        group_add(&step->regions, region);
        group_add_places(&step->others, sheet, region, places);
        step->hinge = bit(x);
        step->symbols = sheet->candidates[one] & ~bit(x);
        strike_seen_by(step, sheet, &step->cells, lowest(step->symbols));
        hunt_offer(hunt, 0);
    }
}

static void try_w_wings(struct hunt *hunt, int one, int other)
{
    if (sees(hunt->sheet, one, other))
        return;
    for (uint64_t symbols = hunt->sheet->candidates[one]; symbols;)
        try_w_wing(hunt, one, other, take_lowest(&symbols));
}

/* Twins have the same two candidates. */
static void try_all_twins(struct hunt *hunt, void (*try_twins)(struct hunt *, int, int))
{
    const uint64_t *candidates = hunt->sheet->candidates;
    uint16_t items[MAX_CELLS];
    struct list cells = {items, 0};
    list_bivalues(&cells, hunt->sheet);
    for (int i = 0; i < cells.count && hunt_goes_on(hunt); i++)
        for (int j = i + 1; j < cells.count; j++)
            if (candidates[items[i]] == candidates[items[j]])
                try_twins(hunt, items[i], items[j]);
}

void find_general_pairs(struct hunt *hunt)
{
    try_all_twins(hunt, try_general_pair);
}

void find_w_wings(struct hunt *hunt)
{
    try_all_twins(hunt, try_w_wings);
}

static void try_pincers(struct hunt *hunt, int pivot, int one, int other)
{
    const struct sheet *sheet = hunt->sheet;
    const uint64_t z = sheet->candidates[one] & sheet->candidates[other];
    const uint64_t xy = sheet->candidates[one] ^ sheet->candidates[other];
    if (count_bits(z) != 1 || xy != (sheet->candidates[pivot] & ~z))
        return;
    struct deduction *step = hunt_draft(hunt);
    group_add(&step->cells, pivot);
    group_add(&step->others, one);
    group_add(&step->others, other);
    step->symbols = z;
    step->hinge = xy;
    strike_seen(step, sheet, sheet->candidates[pivot] & z ? pivot : one, &step->others, lowest(z));
    hunt_offer(hunt, 0);
}

void find_wings(struct hunt *hunt)
{
    const struct sheet *sheet = hunt->sheet;
    uint16_t items[MAX_CELLS];
    struct list peers = {items, 0};
    for (int pivot = 0; pivot < sheet->layout->cells && hunt_goes_on(hunt); pivot++) {
        if (count_bits(sheet->candidates[pivot]) != methods[hunt->technique].size)
            continue;
        list_peers(&peers, sheet, pivot, sheet->candidates[pivot]);
        for (int i = 0; i < peers.count; i++)
            for (int j = i + 1; j < peers.count && is_bivalue(sheet, items[i]); j++)
                if (is_bivalue(sheet, items[j]))
                    try_pincers(hunt, pivot, items[i], items[j]);
    }
}
