/*
 * Forcing chains. A cell needs one of its candidates, and a full region one of its places for a
 * symbol. A candidate from which it follows that all of those cases fail is false.
 *
 * In a cell or region forcing chain, a plain chain leads to each failure. It is told backwards, as
 * people find it: each case leads to the end of that candidate. In a dynamic forcing chain a link
 * may rest on several earlier ones, so it is told forwards, as a contradiction. Nishio is the same
 * for a single symbol. Nothing is ever supposed within a supposition.
 */
#include "sudoku/explain/techniques/finders.h"
#include "sudoku/explain/techniques/implications.h"

/* One of them must be true. */
struct cases {
    int count;
    struct candidate each[MAX_SYMBOLS];
};

/* A candidate and its rivals in a region, or in its cell for NO_REGION. */
static void list_cases(struct cases *cases, const struct sheet *sheet, struct candidate candidate,
                       int region)
{
    uint64_t rest = region == NO_REGION ? sheet->candidates[candidate.cell]
                                        : places_of(sheet, region, candidate.symbol);
    for (cases->count = 0; rest; cases->each[cases->count++] = candidate) {
        if (region == NO_REGION)
            candidate.symbol = take_lowest(&rest);
        else
            candidate.cell = cell_of(sheet, region, take_lowest(&rest));
    }
}

/* A chain that is too long is only counted, and then not wanted. Returns the link's index. */
static int add_link(struct deduction *step, struct link link)
{
    if (step->link_count < MAX_LINKS)
        step->links[step->link_count] = link;
    return step->link_count++;
}

/* If the supposition rules a case out, that case rules the supposition out, by the same links. */
static void add_backwards(struct deduction *step, const struct trail *trail, struct candidate from)
{
    int cause = SUPPOSED, region = NO_REGION;
    for (const struct fact *fact = trail_denial(trail, from); fact;
         fact = trail_cause(trail, fact)) {
        const struct link link = fact->link;
        cause = add_link(step, (struct link){link.candidate, !link.holds, region, cause});
        region = link.region;
    }
}

static void add_denials(struct deduction *step, const struct trail *trail,
                        const struct cases *cases, const struct link *spared);

/* Adds a true fact after all that it rests on, unless it is there already. Returns its index. */
static int add_affirmation(struct deduction *step, const struct trail *trail, struct link link)
{
    if (step->link_count > MAX_LINKS)
        return 0;
    for (int i = 0; i < step->link_count; i++)
        if (step->links[i].holds && is_same(step->links[i].candidate, link.candidate))
            return i;
    if (link.cause != SUPPOSED) {
        struct cases cases;
        list_cases(&cases, trail->sheet, link.candidate, link.region);
        add_denials(step, trail, &cases, &link);
        link.cause = step->link_count - 1;
    }
    return add_link(step, link);
}

/* Adds why the cases fail: first all causes, and then the denials in a row. */
static void add_denials(struct deduction *step, const struct trail *trail,
                        const struct cases *cases, const struct link *spared)
{
    struct link denials[MAX_SYMBOLS];
    int count = 0;
    for (int i = 0; i < cases->count; i++) {
        if (spared && is_same(cases->each[i], spared->candidate))
            continue;
        const struct fact *denial = trail_denial(trail, cases->each[i]);
        denials[count] = denial->link;
        denials[count++].cause = add_affirmation(step, trail, trail_cause(trail, denial)->link);
    }
    for (int i = 0; i < count; i++)
        add_link(step, denials[i]);
}

static int surcharge_of(int links)
{
    return length_surcharge(links - 2);
}

/* The supposition has left a cell, or a region, without this last case. */
static void offer_dead_end(struct hunt *hunt, struct candidate last, int region)
{
    const struct trail *trail = hunt->trail;
    struct deduction *step = hunt_draft(hunt);
    struct cases cases;
    list_cases(&cases, hunt->sheet, last, region);
    if (trail->inferences & DYNAMIC)
        add_denials(step, trail, &cases, NULL);
    else
        for (int i = 0; i < cases.count; i++)
            add_backwards(step, trail, cases.each[i]);

    if (region == NO_REGION) {
        group_add(&step->cells, last.cell);
        step->symbols = hunt->sheet->candidates[last.cell];
    } else {
        group_add(&step->regions, region);
        group_add_places(&step->cells, hunt->sheet, region,
                         places_of(hunt->sheet, region, last.symbol));
        step->symbols = bit(last.symbol);
    }
    const struct candidate supposed = trail->facts[0].link.candidate;
    strike_cell(step, hunt->sheet, supposed.cell, bit(supposed.symbol));
    hunt_offer(hunt, surcharge_of(step->link_count));
}

/* Offers each dead end that a denial completes, and returns whether there is any. */
static bool try_dead_ends(struct hunt *hunt, struct candidate denied)
{
    const struct sheet *sheet = hunt->sheet;
    const struct trail *trail = hunt->trail;
    const struct list regions = sheet->layout->regions_of[denied.cell];
    bool found = hunt->technique != REGION_FORCING && hunt->technique != NISHIO &&
                 trail->lost_candidates[denied.cell] == sheet->candidates[denied.cell];
    if (found)
        offer_dead_end(hunt, denied, NO_REGION);
    for (int i = 0; hunt->technique != CELL_FORCING && i < regions.count; i++) {
        const int region = regions.items[i];
        if (sheet->regions[region].due &&
            trail->lost_places[region][denied.symbol] == places_of(sheet, region, denied.symbol)) {
            offer_dead_end(hunt, denied, region);
            found = true;
        }
    }
    return found;
}

static void suppose(struct hunt *hunt, struct candidate candidate, unsigned inferences)
{
    for (const struct fact *fact = trail_start(hunt->trail, candidate, true, inferences);
         fact && hunt_wants(hunt, surcharge_of(fact->depth), fact->depth);
         fact = trail_next(hunt->trail))
        if (!fact->link.holds && try_dead_ends(hunt, fact->link.candidate) && inferences & DYNAMIC)
            return; /* from a contradiction, anything would follow */
}

static void suppose_each(struct hunt *hunt, unsigned inferences)
{
    for (int cell = 0; cell < hunt->sheet->layout->cells && hunt_goes_on(hunt); cell++)
        for (uint64_t symbols = hunt->sheet->candidates[cell]; symbols;)
            suppose(hunt, (struct candidate){cell, take_lowest(&symbols)}, inferences);
}

void find_forcing_chains(struct hunt *hunt)
{
    suppose_each(hunt, ANY_INFERENCE);
}

void find_contradictions(struct hunt *hunt)
{
    suppose_each(hunt, (hunt->technique == NISHIO ? LAST_PLACE : ANY_INFERENCE) | DYNAMIC);
}
