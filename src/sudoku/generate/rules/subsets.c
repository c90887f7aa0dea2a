/*
 * Naked: k cells of a region have k candidates between them. They must take one each, so the other
 * cells of the region take none. Hidden: k symbols have k places between them in a region that
 * must hold them all. They fill those places, which therefore take no other symbol.
 */
#include "sudoku/generate/rules/families.h"
#include "sudoku/generate/rules/locked_set.h"

static uint64_t candidates_at_home(const struct scene *scene, int symbol)
{
    const int8_t home = homes_in(scene->notes, scene->region)[symbol];
    /* In a short region, a symbol may have no owner, and is then in no lock. */
    return home < 0 ? UINT64_MAX
                    : scene->notes->candidates[cell_at(scene->notes, scene->region, home)];
}

void naked_subset(struct notes *notes, int region, int puzzle)
{
    const uint64_t candidates = notes->candidates[cell_at(notes, region, puzzle)];
    if (!has_several(candidates))
        return;
    const uint64_t symbols =
        smallest_lock(candidates, candidates_at_home, &(struct scene){notes, .region = region});
    uint64_t positions = 0;
    for (uint64_t left = symbols; left;)
        positions |= bit(homes_in(notes, region)[take_lowest(&left)]);
    notes_strike(notes, region, ~positions, symbols);
}

static uint64_t places_of_tenant(const struct scene *scene, int puzzle)
{
    const struct notes *notes = scene->notes;
    return places_in(notes, scene->region)[notes->solution[cell_at(notes, scene->region, puzzle)]];
}

void hidden_subset(struct notes *notes, int region, int symbol)
{
    const uint64_t positions = smallest_lock(places_in(notes, region)[symbol], places_of_tenant,
                                             &(struct scene){notes, .region = region});
    uint64_t symbols = 0, candidates = 0;
    for (uint64_t left = positions; left;) {
        const int cell = cell_at(notes, region, take_lowest(&left));
        symbols |= bit(notes->solution[cell]);
        candidates |= notes->candidates[cell];
    }
    notes_strike(notes, region, positions, candidates & ~symbols);
}
