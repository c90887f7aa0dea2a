/*
 * A cut is a random one, and mostly leaves the rules stuck in a few cells, where two symbols could
 * change places. Only the cages there are cut again.
 */
#include "sudoku/generate/constrained/cages.h"

#include <stdlib.h>

#include "sudoku/generate/constrained/merge.h"
#include "sudoku/generate/constrained/sides.h"

enum { MOST_CUTS = 16 };

static bool is_alone(const struct cages *cages, int cell)
{
    return cages->next[cell] == cell;
}

/* Far from the middle, a sum of two has few combinations. Large grids need those to get going. */
static void sort_by_sum(struct side *sides, int count, const struct puzzle_builder *builder)
{
    uint8_t distances[2 * MOST_CELLS];
    for (int i = 0; i < count; i++) {
        const struct side side = sides[i];
        const int sum = builder->solution[side.cells[0]] + builder->solution[side.cells[1]];
        const int distance = abs(sum - (builder->layout->symbols - 1));
        int at = i;
        for (; at && distances[at - 1] < distance; at--) {
            sides[at] = sides[at - 1];
            distances[at] = distances[at - 1];
        }
        sides[at] = side;
        distances[at] = (uint8_t)distance;
    }
}

/* A cell that is its own image may need several neighbours at once, so it chooses first. */
static bool is_lone_centre(const struct puzzle_builder *builder, int cell)
{
    return is_alone(&builder->cages, cell) &&
           symmetry_image(builder->layout, builder->recipe->symmetry, cell) == cell;
}

/* Merges each cell that is alone with a neighbour's cage, and keeps cages small while it can. */
static void cover(struct puzzle_builder *builder, bool by_sum)
{
    struct side sides[2 * MOST_CELLS];
    const int count = draw_sides(sides, builder);
    if (by_sum)
        sort_by_sum(sides, count, builder);
    for (int i = 0; builder->recipe->symmetry && i < count; i++)
        if (is_lone_centre(builder, sides[i].cells[0]) ||
            is_lone_centre(builder, sides[i].cells[1]))
            merge_across(&(struct merge){0}, builder, sides[i], LARGEST_CAGE);
    for (int largest = by_sum ? 2 : 3; largest <= LARGEST_CAGE; largest++)
        for (int i = 0; i < count; i++)
            if (is_alone(&builder->cages, sides[i].cells[0]) ||
                is_alone(&builder->cages, sides[i].cells[1]))
                merge_across(&(struct merge){0}, builder, sides[i], largest);
}

/* Finds the cells that are alone, or that the rules do not fill. Returns whether there are any. */
static bool find_flaws(bool *flawed, const struct puzzle_builder *builder)
{
    bool any = false;
    constraint_state_push(builder->state);
    assume_cages(builder);
    constraint_closure_finishes(builder->state);
    for (int cell = 0; cell < builder->layout->cells; cell++)
        any |= flawed[cell] =
            is_alone(&builder->cages, cell) || !builder->state->regions->filled[cell];
    constraint_state_pop(builder->state);
    return any;
}

/* Leaves all the cells of a cell's cage alone, and those of its images. */
static void dissolve(struct puzzle_builder *builder, int first)
{
    uint16_t *next = builder->cages.next;
    while (!is_alone(&builder->cages, first)) {
        for (int cell = first, after; next[cell] != cell; cell = after) {
            after = next[cell];
            next[cell] = (uint16_t)cell;
        }
        first = symmetry_image(builder->layout, builder->recipe->symmetry, first);
    }
}

/* The cages beside a flaw go too, or else the next cut would mostly be the same there. */
static void dissolve_flaws(struct puzzle_builder *builder, const bool *flawed)
{
    for (int side = 0; side < 2 * builder->layout->cells; side++) {
        const int cell = side / 2, other = cell_beyond(builder->layout, side);
        if (other != NO_CELL && (flawed[cell] || flawed[other])) {
            dissolve(builder, cell);
            dissolve(builder, other);
        }
    }
}

bool cut_cages(struct puzzle_builder *builder)
{
    for (int cell = 0; cell < builder->layout->cells; cell++)
        builder->cages.next[cell] = (uint16_t)cell;
    for (int cut = 1; cut <= MOST_CUTS; cut++) {
        bool flawed[MOST_CELLS] = {0};
        cover(builder, cut % 4 == 0);
        if (!find_flaws(flawed, builder))
            return true;
        dissolve_flaws(builder, flawed);
    }
    return false;
}
