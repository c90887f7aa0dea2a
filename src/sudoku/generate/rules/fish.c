/*
 * In k rows, a symbol's places all lie in k columns. Each row needs it, in a column of its own, so
 * the k columns get it from those rows and from no other. The same holds with the two exchanged.
 */
#include "sudoku/generate/rules/families.h"
#include "sudoku/generate/rules/locked_set.h"

/* Which line gives the symbol to a crossing one, in the solution. */
static int line_through_home(const struct scene *scene, int crossing)
{
    return homes_in(scene->notes, scene->across[crossing])[scene->symbol];
}

static uint64_t places_along(const struct scene *scene, int crossing)
{
    return places_in(scene->notes, scene->along[line_through_home(scene, crossing)])[scene->symbol];
}

static void fish_in(struct notes *notes, const struct scene *scene, uint64_t places)
{
    uint64_t crossings = smallest_lock(places, places_along, scene), lines = 0;
    for (uint64_t left = crossings; left;)
        lines |= bit(line_through_home(scene, take_lowest(&left)));
    while (crossings)
        notes_strike(notes, scene->across[take_lowest(&crossings)], ~lines, bit(scene->symbol));
}

static bool is_along(const struct scene *scene)
{
    for (int i = 0; i < scene->notes->layout->symbols; i++)
        if (scene->along[i] == scene->region)
            return true;
    return false;
}

void fish(struct notes *notes, int region, int symbol)
{
    const passdoku_layout *layout = notes->layout;
    const uint64_t places = places_in(notes, region)[symbol];
    for (int i = 0; fits_a_lock(places) && i < 2 * layout->squares; i++) {
        const struct square *square = &layout->square[i / 2];
        const struct scene scene = {notes, region, symbol, square->lines[i % 2],
                                    square->lines[1 - i % 2]};
        if (is_along(&scene))
            fish_in(notes, &scene, places);
    }
}
