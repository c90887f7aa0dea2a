/*
 * Pairs, triples and quads. The cells of a region all differ, so k of them with only k candidates
 * between them use those up, and leave none for its other cells: a naked subset. A full region
 * holds every symbol, so k symbols with only k places there fill those, and leave no room for
 * other symbols: a hidden subset.
 */
#include "sudoku/explain/techniques/choice.h"
#include "sudoku/explain/techniques/finders.h"

static passdoku_step *begin_subset(struct step_search *search, int region, uint64_t places,
                                   uint64_t symbols)
{
    passdoku_step *step = begin_step(search);
    group_add(&step->regions, region);
    group_add_places(&step->cells, search->marks, region, places);
    step->symbols = symbols;
    return step;
}

void find_naked_subsets(struct step_search *search)
{
    const struct pencil_marks *marks = search->marks;
    const int size = techniques[search->technique].size;
    for (int region = 0; region < marks->layout->regions && search_goes_on(search); region++) {
        uint64_t candidates[MAX_SYMBOLS];
        const int count = candidates_in(candidates, marks, region);
        struct choice choice = choose(candidates, count, size, size);
        for (struct pick cells; next_pick(&cells, &choice);) {
            passdoku_step *step = begin_subset(search, region, cells.chosen, cells.members);
            strike_places(step, region, ~cells.chosen, cells.members);
            offer_step(search, 0);
        }
    }
}

void find_hidden_subsets(struct step_search *search)
{
    const struct pencil_marks *marks = search->marks;
    const int size = techniques[search->technique].size;
    for (int region = 0; region < marks->layout->regions && search_goes_on(search); region++) {
        const struct region_marks *region_marks = &marks->regions[region];
        if (!region_marks->due)
            continue;
        struct choice choice = choose(region_marks->places, marks->layout->symbols, size, size);
        for (struct pick symbols; next_pick(&symbols, &choice);) {
            passdoku_step *step = begin_subset(search, region, symbols.members, symbols.chosen);
            strike_places(step, region, symbols.members, region_marks->due & ~symbols.chosen);
            offer_step(search, 0);
        }
    }
}
