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
static void list_cases(struct cases *cases, const struct pencil_marks *marks,
                       struct candidate candidate, int region)
{
    uint64_t rest = region == NO_REGION ? marks->candidates[candidate.cell]
                                        : places_of(marks, region, candidate.symbol);
    for (cases->count = 0; rest; cases->each[cases->count++] = candidate) {
        if (region == NO_REGION)
            candidate.symbol = take_lowest(&rest);
        else
            candidate.cell = cell_of(marks, region, take_lowest(&rest));
    }
}

/* A chain that is too long is only counted, and then not wanted. Returns the link's index. */
static int add_link(passdoku_step *step, struct link link)
{
    if (step->link_count < MAX_LINKS)
        step->links[step->link_count] = link;
    return step->link_count++;
}

/* If the supposition rules a case out, that case rules the supposition out, by the same links. */
static void add_backwards(passdoku_step *step, const struct implications *implications,
                          struct candidate from)
{
    int cause = SUPPOSED, region = NO_REGION;
    for (const struct fact *fact = implications_denial(implications, from); fact;
         fact = implications_cause(implications, fact)) {
        const struct link link = fact->link;
        cause = add_link(step, (struct link){link.candidate, !link.holds, region, cause});
        region = link.region;
    }
}

static void add_denials(passdoku_step *step, const struct implications *implications,
                        const struct cases *cases, const struct link *spared);

/* Adds a true fact after all that it rests on, unless it is there already. Returns its index. */
static int add_affirmation(passdoku_step *step, const struct implications *implications,
                           struct link link)
{
    if (step->link_count > MAX_LINKS)
        return 0;
    for (int i = 0; i < step->link_count; i++)
        if (step->links[i].holds && is_same(step->links[i].candidate, link.candidate))
            return i;
    if (link.cause != SUPPOSED) {
        struct cases cases;
        list_cases(&cases, implications->marks, link.candidate, link.region);
        add_denials(step, implications, &cases, &link);
        link.cause = step->link_count - 1;
    }
    return add_link(step, link);
}

/* Adds why the cases fail: first all causes, and then the denials in a row. */
static void add_denials(passdoku_step *step, const struct implications *implications,
                        const struct cases *cases, const struct link *spared)
{
    struct link denials[MAX_SYMBOLS];
    int count = 0;
    for (int i = 0; i < cases->count; i++) {
        if (spared && is_same(cases->each[i], spared->candidate))
            continue;
        const struct fact *denial = implications_denial(implications, cases->each[i]);
        denials[count] = denial->link;
        denials[count++].cause =
            add_affirmation(step, implications, implications_cause(implications, denial)->link);
    }
    for (int i = 0; i < count; i++)
        add_link(step, denials[i]);
}

static int surcharge_of(int links)
{
    return length_surcharge(links - 2);
}

/* The supposition has left a cell, or a region, without this last case. */
static void offer_dead_end(struct step_search *search, struct candidate last, int region)
{
    const struct implications *implications = search->implications;
    passdoku_step *step = begin_step(search);
    struct cases cases;
    list_cases(&cases, search->marks, last, region);
    if (implications->inferences & DYNAMIC)
        add_denials(step, implications, &cases, NULL);
    else
        for (int i = 0; i < cases.count; i++)
            add_backwards(step, implications, cases.each[i]);

    if (region == NO_REGION) {
        group_add(&step->cells, last.cell);
        step->symbols = search->marks->candidates[last.cell];
    } else {
        group_add(&step->regions, region);
        group_add_places(&step->cells, search->marks, region,
                         places_of(search->marks, region, last.symbol));
        step->symbols = bit(last.symbol);
    }
    const struct candidate supposed = implications->facts[0].link.candidate;
    strike_cell(step, supposed.cell, bit(supposed.symbol));
    offer_step(search, surcharge_of(step->link_count));
}

/* Offers each dead end that a denial completes, and returns whether there is any. */
static bool try_dead_ends(struct step_search *search, struct candidate denied)
{
    const struct pencil_marks *marks = search->marks;
    const struct implications *implications = search->implications;
    const struct list regions = marks->layout->regions_of[denied.cell];
    bool found = search->technique != REGION_FORCING && search->technique != NISHIO &&
                 implications->lost_candidates[denied.cell] == marks->candidates[denied.cell];
    if (found)
        offer_dead_end(search, denied, NO_REGION);
    for (int i = 0; search->technique != CELL_FORCING && i < regions.count; i++) {
        const int region = regions.items[i];
        if (marks->regions[region].due && implications->lost_places[region][denied.symbol] ==
                                              places_of(marks, region, denied.symbol)) {
            offer_dead_end(search, denied, region);
            found = true;
        }
    }
    return found;
}

static void suppose(struct step_search *search, struct candidate candidate, unsigned inferences)
{
    for (const struct fact *fact =
             implications_start(search->implications, candidate, true, inferences);
         fact && search_wants(search, surcharge_of(fact->depth), fact->depth);
         fact = implications_next(search->implications))
        if (!fact->link.holds && try_dead_ends(search, fact->link.candidate) &&
            inferences & DYNAMIC)
            return; /* from a contradiction, anything would follow */
}

static void suppose_each(struct step_search *search, unsigned inferences)
{
    for (int cell = 0; cell < search->marks->layout->cells && search_goes_on(search); cell++)
        for (uint64_t symbols = search->marks->candidates[cell]; symbols;)
            suppose(search, (struct candidate){cell, take_lowest(&symbols)}, inferences);
}

void find_forcing_chains(struct step_search *search)
{
    suppose_each(search, ANY_INFERENCE);
}

void find_contradictions(struct step_search *search)
{
    suppose_each(search, (search->technique == NISHIO ? LAST_PLACE : ANY_INFERENCE) | DYNAMIC);
}
