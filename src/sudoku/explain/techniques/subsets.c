/*
 * Pairs, triples and quads. The cells of a region all differ, so k of them with only k candidates
 * between them use those up, and leave none for its other cells: a naked subset. A full region
 * holds every symbol, so k symbols with only k places there fill those, and leave no room for
 * other symbols: a hidden subset.
 */
#include "sudoku/explain/techniques/choice.h"
#include "sudoku/explain/techniques/finders.h"

static struct deduction *draft_subset(struct hunt *hunt, int region, uint64_t places,
                                      uint64_t symbols)
{
    struct deduction *step = hunt_draft(hunt);
    group_add(&step->regions, region);
    group_add_places(&step->cells, hunt->sheet, region, places);
    step->symbols = symbols;
    return step;
}

void find_naked_subsets(struct hunt *hunt)
{
    const struct sheet *sheet = hunt->sheet;
    const int size = methods[hunt->technique].size;
    for (int region = 0; region < sheet->layout->regions && hunt_goes_on(hunt); region++) {
        uint64_t candidates[MAX_SYMBOLS];
        const int count = candidates_in(candidates, sheet, region);
        struct choice choice = choose(candidates, count, size, size);
        for (struct pick cells; next_pick(&cells, &choice);) {
            struct deduction *step = draft_subset(hunt, region, cells.chosen, cells.members);
            strike_places(step, sheet, region, ~cells.chosen, cells.members);
            hunt_offer(hunt, 0);
        }
    }
}

void find_hidden_subsets(struct hunt *hunt)
{
    const struct sheet *sheet = hunt->sheet;
    const int size = methods[hunt->technique].size;
    for (int region = 0; region < sheet->layout->regions && hunt_goes_on(hunt); region++) {
        const struct region_marks *marks = &sheet->regions[region];
        if (!marks->due)
            continue;
        struct choice choice = choose(marks->places, sheet->layout->symbols, size, size);
        for (struct pick symbols; next_pick(&symbols, &choice);) {
            struct deduction *step = draft_subset(hunt, region, symbols.members, symbols.chosen);
            strike_places(step, sheet, region, symbols.members, marks->due & ~symbols.chosen);
            hunt_offer(hunt, 0);
        }
    }
}
