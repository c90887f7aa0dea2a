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
static bool are_rivals(const struct sheet *sheet, struct candidate one, struct candidate other)
{
    return one.symbol == other.symbol ? sees(sheet, one.cell, other.cell) : one.cell == other.cell;
}

static void strike_rivals_of_both(struct deduction *step, const struct sheet *sheet,
                                  struct candidate one, struct candidate other)
{
    if (one.cell == other.cell) {
        strike_cell(step, sheet, one.cell, ~(bit(one.symbol) | bit(other.symbol)));
    } else if (one.symbol == other.symbol) {
        struct group ends;
        ends.count = 0;
        group_add(&ends, other.cell);
        strike_seen(step, sheet, one.cell, &ends, one.symbol);
    } else if (sees(sheet, one.cell, other.cell)) {
        strike_cell(step, sheet, one.cell, bit(other.symbol));
        strike_cell(step, sheet, other.cell, bit(one.symbol));
    }
}

static void copy_links(struct deduction *step, const struct trail *trail, const struct fact *last)
{
    step->link_count = last->depth;
    for (const struct fact *fact = last; fact; fact = trail_cause(trail, fact)) {
        struct link *link = &step->links[fact->depth - 1];
        *link = fact->link;
        link->cause = fact->depth > 1 ? fact->depth - 2 : SUPPOSED;
    }
}

static void try_chain(struct hunt *hunt, struct candidate first, const struct fact *last)
{
    const struct candidate end = last->link.candidate;
    if (hunt->technique != ALTERNATING_CHAIN && end.symbol != first.symbol)
        return;
    struct deduction *step = hunt_draft(hunt);
    step->closed = is_same(first, end);
    if (step->closed)
        deduction_place(step, first);
    else
        strike_rivals_of_both(step, hunt->sheet, first, end);
    if (!step->places && !step->strike_count)
        return;
    copy_links(step, hunt->trail, last);
    hunt_offer(hunt, surcharge_of(hunt->technique, last->depth));
}

static void try_loop(struct hunt *hunt, struct candidate first, const struct fact *last)
{
    const struct candidate end = last->link.candidate;
    if (last->depth < 4 || !are_rivals(hunt->sheet, first, end) ||
        (hunt->technique == XY_LOOP && end.symbol != first.symbol))
        return;
    struct deduction *step = hunt_draft(hunt);
    step->closed = true;
    copy_links(step, hunt->trail, last);
    for (int i = 1; i < step->link_count; i += 2)
        strike_rivals_of_both(step, hunt->sheet, step->links[i].candidate,
                              step->links[(i + 1) % step->link_count].candidate);
    hunt_offer(hunt, surcharge_of(hunt->technique, last->depth));
}

static void try_chains_from(struct hunt *hunt, struct candidate first)
{
    const enum technique technique = hunt->technique;
    for (const struct fact *fact = trail_start(hunt->trail, first, false, inferences_of(technique));
         fact; fact = trail_next(hunt->trail)) {
        const int links = fact->depth + !fact->link.holds; /* it must end in a true one */
        if (!hunt_wants(hunt, surcharge_of(technique, links), links))
            return;
        if (fact->link.holds)
            (is_loop(technique) ? try_loop : try_chain)(hunt, first, fact);
    }
}

void find_chains(struct hunt *hunt)
{
    for (int cell = 0; cell < hunt->sheet->layout->cells && hunt_goes_on(hunt); cell++)
        for (uint64_t symbols = hunt->sheet->candidates[cell]; symbols;)
            try_chains_from(hunt, (struct candidate){cell, take_lowest(&symbols)});
}
