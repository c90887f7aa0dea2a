/*
 * WXYZ- and VWXYZ-wings. Their body is k cells of a region with k + 1 candidates between
 * them: it can spare any one of those, but then needs all the rest. Their tip is a cell {x, z} that
 * sees every x of the body. If the tip is not z, the body loses x and needs z. So z goes from every
 * cell that sees the tip and every z of the body.
 *
 * If the tip sees every z of the body too, the wing is closed. The body then loses whichever the
 * tip takes, the k + 1 cells hold all k + 1 symbols, and each of those can be struck like z.
 */
#include <stdlib.h>

#include "sudoku/explain/techniques/choice.h"
#include "sudoku/explain/techniques/finders.h"

struct body {
    int region;
    uint64_t places, symbols;
};

/* The scale rates a wing highest if the fullest cell of its body has three candidates. */
static int surcharge_of(const struct pencil_marks *marks, const passdoku_step *step)
{
    int fullest = 0;
    for (int i = 0; i < step->cells.count; i++)
        fullest = MAX(fullest, count_bits(marks->candidates[step->cells.items[i]]));
    return techniques[step->technique].size - 3 - abs(fullest - 3);
}

static void strike_symbol(passdoku_step *step, const struct pencil_marks *marks, struct body body,
                          int tip, int symbol)
{
    struct group holders;
    holders.count = 0;
    group_add_places(&holders, marks, body.region,
                     body.places & places_of(marks, body.region, symbol));
    if (marks->candidates[tip] & bit(symbol))
        group_add(&holders, tip);
    strike_seen_by(step, &holders, symbol);
}

/* The tip's candidates that the body would lose to it. */
static uint64_t hinge_of(const struct pencil_marks *marks, struct body body, int tip)
{
    const uint64_t unseen = body.places & ~relation(marks, tip, body.region).seen;
    uint64_t other_symbols = 0;
    for (uint64_t symbols = marks->candidates[tip]; symbols;) {
        const int symbol = take_lowest(&symbols);
        if (!(places_of(marks, body.region, symbol) & unseen))
            other_symbols |= bit(symbol);
    }
    return other_symbols;
}

static void try_tip(struct step_search *search, struct body body, int tip)
{
    const struct pencil_marks *marks = search->marks;
    const uint64_t other_symbols = hinge_of(marks, body, tip);
    if (!other_symbols)
        return;
    passdoku_step *step = begin_step(search);
    group_add(&step->regions, body.region);
    group_add_places(&step->cells, marks, body.region, body.places);
    group_add(&step->others, tip);
    step->other_symbols = other_symbols;
    step->closed = has_several(other_symbols);
    step->symbols = step->closed ? body.symbols : marks->candidates[tip] & ~other_symbols;
    for (uint64_t symbols = step->symbols; symbols;)
        strike_symbol(step, marks, body, tip, take_lowest(&symbols));
    offer_step(search, surcharge_of(marks, step));
}

void find_large_wings(struct step_search *search)
{
    const struct pencil_marks *marks = search->marks;
    const int size = techniques[search->technique].size;
    uint16_t items[MAX_CELLS];
    struct list tips = {items, 0};
    list_bivalues(&tips, marks);
    for (int region = 0; region < marks->layout->regions; region++) {
        uint64_t candidates[MAX_SYMBOLS];
        const int count = candidates_in(candidates, marks, region);
        struct choice choice = choose(candidates, count, size - 1, size);
        for (struct pick cells; search_goes_on(search) && next_pick(&cells, &choice);)
            for (int i = 0; i < tips.count; i++)
                if (!(marks->candidates[items[i]] & ~cells.members))
                    try_tip(search, (struct body){region, cells.chosen, cells.members}, items[i]);
    }
}
