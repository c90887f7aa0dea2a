/*
 * Alternating inference chains. If a candidate is false, its only rival in a cell or a full region
 * is true; then any rival of that one is false, and so on. Wherever such a chain ends in a true
 * candidate, that or the first one holds, and the rivals of both can go. An X-chain keeps to one
 * symbol, and an XY-chain finds its true candidates only in cells that have two.
 *
 * If the last candidate is a rival of the first, the chain is a loop in which each link implies
 * all the others. Then one of any two neighbours is true, and the rivals of both can go.
 */
#include "sudoku/explain/techniques/finders.h"
#include "sudoku/explain/techniques/implications.h"

static unsigned inferences_of(enum technique technique)
{
    if (technique == X_CHAIN)
        return LAST_PLACE;
    return technique == XY_CHAIN || technique == XY_LOOP ? LAST_CANDIDATE : ANY_INFERENCE;
}

static bool is_loop(enum technique technique)
{
    return technique == XY_LOOP || technique == ALTERNATING_LOOP;
}

static int surcharge_of(enum technique technique, int links)
{
    /* The scale knows X-chains of six and of eight as patterns, at 5.4 and 5.8; others from 6.6. */
    if (technique == X_CHAIN)
        return links <= 6 ? 0 : links <= 8 ? 4 : 12 + length_surcharge(links);
    return length_surcharge(is_loop(technique) ? links - 2 : links);
}

/* Whether they cannot both be true. */
static bool are_rivals(const struct pencil_marks *marks, struct candidate one,
                       struct candidate other)
{
    return one.symbol == other.symbol ? sees(marks, one.cell, other.cell) : one.cell == other.cell;
}

static void strike_rivals_of_both(passdoku_step *step, struct candidate one, struct candidate other)
{
    if (one.cell == other.cell) {
        strike_cell(step, one.cell, ~(bit(one.symbol) | bit(other.symbol)));
    } else if (one.symbol == other.symbol) {
        struct group ends;
        ends.count = 0;
        group_add(&ends, other.cell);
        strike_seen(step, one.cell, &ends, one.symbol);
    } else if (sees(step->marks, one.cell, other.cell)) {
        strike_cell(step, one.cell, bit(other.symbol));
        strike_cell(step, other.cell, bit(one.symbol));
    }
}

static void copy_links(passdoku_step *step, const struct implications *implications,
                       const struct fact *last)
{
    step->link_count = last->depth;
    for (const struct fact *fact = last; fact; fact = implications_cause(implications, fact)) {
        struct link *link = &step->links[fact->depth - 1];
        *link = fact->link;
        link->cause = fact->depth > 1 ? fact->depth - 2 : SUPPOSED;
    }
}

static void try_chain(struct step_search *search, struct candidate first, const struct fact *last)
{
    const struct candidate end = last->link.candidate;
    if (search->technique != ALTERNATING_CHAIN && end.symbol != first.symbol)
        return;
    passdoku_step *step = begin_step(search);
    step->closed = is_same(first, end);
    if (step->closed)
        step_place(step, first);
    else
        strike_rivals_of_both(step, first, end);
    if (!step->places && !step->strike_count)
        return;
    copy_links(step, search->implications, last);
    offer_step(search, surcharge_of(search->technique, last->depth));
}

static void try_loop(struct step_search *search, struct candidate first, const struct fact *last)
{
    const struct candidate end = last->link.candidate;
    if (last->depth < 4 || !are_rivals(search->marks, first, end) ||
        (search->technique == XY_LOOP && end.symbol != first.symbol))
        return;
    passdoku_step *step = begin_step(search);
    step->closed = true;
    copy_links(step, search->implications, last);
    for (int i = 1; i < step->link_count; i += 2)
        strike_rivals_of_both(step, step->links[i].candidate,
                              step->links[(i + 1) % step->link_count].candidate);
    offer_step(search, surcharge_of(search->technique, last->depth));
}

static void try_chains_from(struct step_search *search, struct candidate first)
{
    const enum technique technique = search->technique;
    for (const struct fact *fact =
             implications_start(search->implications, first, false, inferences_of(technique));
         fact; fact = implications_next(search->implications)) {
        const int links = fact->depth + !fact->link.holds; /* it must end in a true one */
        if (!search_wants(search, surcharge_of(technique, links), links))
            return;
        if (fact->link.holds)
            (is_loop(technique) ? try_loop : try_chain)(search, first, fact);
    }
}

void find_chains(struct step_search *search)
{
    for (int cell = 0; cell < search->marks->layout->cells && search_goes_on(search); cell++)
        for (uint64_t symbols = search->marks->candidates[cell]; symbols;)
            try_chains_from(search, (struct candidate){cell, take_lowest(&symbols)});
}
