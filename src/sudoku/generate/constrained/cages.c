#include "sudoku/generate/constrained/cages.h"

#include <stdlib.h>

#include "sudoku/generate/constrained/sides.h"

enum { LARGEST_ORBIT = 4, MOST_CUTS = 16 };

/* Two neighbours. */
struct side {
    uint16_t cells[2];
};

/* What a merge did. Swapping the successors of two cells joins their rings, or parts them again. */
struct merge {
    int swaps, swapped[LARGEST_ORBIT][2];
    int count, cells[LARGEST_ORBIT * LARGEST_CAGE];
};

static void swap_successors(struct cages *cages, const int cells[2])
{
    const uint16_t next = cages->next[cells[0]];
    cages->next[cells[0]] = cages->next[cells[1]];
    cages->next[cells[1]] = next;
}

static bool share_a_cage(const struct cages *cages, int a, int b)
{
    int cell = cages->next[a];
    while (cell != a && cell != b)
        cell = cages->next[cell];
    return cell == b;
}

static bool is_alone(const struct cages *cages, int cell)
{
    return cages->next[cell] == cell;
}

static void undo_merge(struct cages *cages, struct merge *merge)
{
    while (merge->swaps)
        swap_successors(cages, merge->swapped[--merge->swaps]);
}

/* Lists a new cage's cells, unless it is too large or has a symbol twice. */
static bool accept_cage(struct merge *merge, const struct draft *draft, int first, int largest)
{
    uint64_t symbols = 0;
    int cell = first;
    do {
        if (!largest-- || symbols & bit(draft->solution[cell]))
            return false;
        symbols |= bit(draft->solution[cell]);
        merge->cells[merge->count++] = cell;
    } while ((cell = draft->cages.next[cell]) != first);
    return true;
}

/* Merges across a side and its images, if that changes anything and gives good cages. */
static bool merge_across(struct merge *merge, struct draft *draft, struct side side, int largest)
{
    int cells[] = {side.cells[0], side.cells[1]};
    merge->swaps = merge->count = 0;
    while (!share_a_cage(&draft->cages, cells[0], cells[1])) {
        swap_successors(&draft->cages, memcpy(merge->swapped[merge->swaps++], cells, sizeof cells));
        for (int i = 0; i < 2; i++)
            cells[i] = symmetry_image(draft->layout, draft->recipe->symmetry, cells[i]);
    }
    for (int i = 0; i < merge->swaps; i++)
        if (!accept_cage(merge, draft, merge->swapped[i][0], largest))
            undo_merge(&draft->cages, merge);
    return merge->swaps;
}

/* In the stream's order. */
static int draw_sides(struct side sides[2 * MOST_CELLS], const struct draft *draft)
{
    uint16_t order[2 * MOST_CELLS];
    stream_shuffled(draft->stream, order, 2 * draft->layout->cells);
    int count = 0;
    for (int i = 0; i < 2 * draft->layout->cells; i++) {
        const int other = cell_beyond(draft->layout, order[i]);
        if (other != NO_CELL)
            sides[count++] = (struct side){{order[i] / 2, (uint16_t)other}};
    }
    return count;
}

/* The further a sum of two is from the middle, the fewer combinations it has. */
static void sort_by_sum(struct side *sides, int count, const struct draft *draft)
{
    uint8_t distances[2 * MOST_CELLS];
    for (int i = 0; i < count; i++) {
        const struct side side = sides[i];
        const int sum = draft->solution[side.cells[0]] + draft->solution[side.cells[1]];
        const int distance = abs(sum - (draft->layout->symbols - 1));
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
static bool is_lone_centre(const struct draft *draft, int cell)
{
    return is_alone(&draft->cages, cell) &&
           symmetry_image(draft->layout, draft->recipe->symmetry, cell) == cell;
}

/* Merges each cell that is alone with a neighbour's cage, and keeps cages small while it can. */
static void cover(struct draft *draft, bool by_sum)
{
    struct side sides[2 * MOST_CELLS];
    const int count = draw_sides(sides, draft);
    if (by_sum)
        sort_by_sum(sides, count, draft);
    for (int i = 0; draft->recipe->symmetry && i < count; i++)
        if (is_lone_centre(draft, sides[i].cells[0]) || is_lone_centre(draft, sides[i].cells[1]))
            merge_across(&(struct merge){0}, draft, sides[i], LARGEST_CAGE);
    for (int largest = by_sum ? 2 : 3; largest <= LARGEST_CAGE; largest++)
        for (int i = 0; i < count; i++)
            if (is_alone(&draft->cages, sides[i].cells[0]) ||
                is_alone(&draft->cages, sides[i].cells[1]))
                merge_across(&(struct merge){0}, draft, sides[i], largest);
}

/* Finds the cells that are alone, or that the rules do not fill. Returns whether there are any. */
static bool find_flaws(bool *flawed, const struct draft *draft)
{
    bool any = false;
    constraint_state_push(draft->state);
    assume_cages(draft);
    constraint_closure_finishes(draft->state);
    for (int cell = 0; cell < draft->layout->cells; cell++)
        any |= flawed[cell] = is_alone(&draft->cages, cell) || !draft->state->regions->filled[cell];
    constraint_state_pop(draft->state);
    return any;
}

/* Leaves all the cells of a cell's cage alone, and those of its images. */
static void dissolve(struct draft *draft, int first)
{
    uint16_t *next = draft->cages.next;
    while (!is_alone(&draft->cages, first)) {
        for (int cell = first, after; next[cell] != cell; cell = after) {
            after = next[cell];
            next[cell] = (uint16_t)cell;
        }
        first = symmetry_image(draft->layout, draft->recipe->symmetry, first);
    }
}

/* The cages beside a flaw go too, or else the next cut would mostly be the same there. */
static void dissolve_flaws(struct draft *draft, const bool *flawed)
{
    for (int side = 0; side < 2 * draft->layout->cells; side++) {
        const int cell = side / 2, other = cell_beyond(draft->layout, side);
        if (other != NO_CELL && (flawed[cell] || flawed[other])) {
            dissolve(draft, cell);
            dissolve(draft, other);
        }
    }
}

bool cut_cages(struct draft *draft)
{
    for (int cell = 0; cell < draft->layout->cells; cell++)
        draft->cages.next[cell] = (uint16_t)cell;
    for (int cut = 1; cut <= MOST_CUTS; cut++) {
        bool flawed[MOST_CELLS];
        cover(draft, cut % 4 == 0);
        if (!find_flaws(flawed, draft))
            return true;
        dissolve_flaws(draft, flawed);
    }
    return false;
}

int merge_cages(struct draft *draft, merge_test *test, void *user, int most)
{
    struct side sides[2 * MOST_CELLS];
    const int count = draw_sides(sides, draft);
    int merges = 0;
    for (int i = 0; i < count && merges < most; i++) {
        struct merge merge;
        if (!merge_across(&merge, draft, sides[i], LARGEST_CAGE))
            continue;
        if (test(user, merge.cells, merge.count))
            merges++;
        else
            undo_merge(&draft->cages, &merge);
    }
    return merges;
}
