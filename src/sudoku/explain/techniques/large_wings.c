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
static int surcharge_of(const struct sheet *sheet, const struct deduction *step)
{
    int fullest = 0;
    for (int i = 0; i < step->cells.count; i++)
        fullest = MAX(fullest, count_bits(sheet->candidates[step->cells.items[i]]));
    return methods[step->technique].size - 3 - abs(fullest - 3);
}

static void strike_symbol(struct deduction *step, const struct sheet *sheet, struct body body,
                          int tip, int symbol)
{
    struct group holders;
    holders.count = 0;
    group_add_places(&holders, sheet, body.region,
                     body.places & places_of(sheet, body.region, symbol));
    if (sheet->candidates[tip] & bit(symbol))
        group_add(&holders, tip);
    strike_seen_by(step, sheet, &holders, symbol);
}

/* The tip's candidates that the body would lose to it. */
static uint64_t hinge_of(const struct sheet *sheet, struct body body, int tip)
{
    const uint64_t unseen = body.places & ~bearing(sheet, tip, body.region).seen;
    uint64_t hinge = 0;
    for (uint64_t symbols = sheet->candidates[tip]; symbols;) {
        const int symbol = take_lowest(&symbols);
        if (!(places_of(sheet, body.region, symbol) & unseen))
            hinge |= bit(symbol);
    }
    return hinge;
}

static void try_tip(struct hunt *hunt, struct body body, int tip)
{
    const struct sheet *sheet = hunt->sheet;
    const uint64_t hinge = hinge_of(sheet, body, tip);
    if (!hinge)
        return;
    struct deduction *step = hunt_draft(hunt);
    group_add(&step->regions, body.region);
    group_add_places(&step->cells, sheet, body.region, body.places);
    group_add(&step->others, tip);
    step->hinge = hinge;
    step->closed = has_several(hinge);
    step->symbols = step->closed ? body.symbols : sheet->candidates[tip] & ~hinge;
    for (uint64_t symbols = step->symbols; symbols;)
        strike_symbol(step, sheet, body, tip, take_lowest(&symbols));
    hunt_offer(hunt, surcharge_of(sheet, step));
}

void find_large_wings(struct hunt *hunt)
{
    const struct sheet *sheet = hunt->sheet;
    const int size = methods[hunt->technique].size;
    uint16_t items[MAX_CELLS];
    struct list tips = {items, 0};
    list_bivalues(&tips, sheet);
    for (int region = 0; region < sheet->layout->regions; region++) {
        uint64_t candidates[MAX_SYMBOLS];
        const int count = candidates_in(candidates, sheet, region);
        struct choice choice = choose(candidates, count, size - 1, size);
        for (struct pick cells; hunt_goes_on(hunt) && next_pick(&cells, &choice);)
            for (int i = 0; i < tips.count; i++)
                if (!(sheet->candidates[items[i]] & ~cells.members))
                    try_tip(hunt, (struct body){region, cells.chosen, cells.members}, items[i]);
    }
}
