#include "sudoku/generate/constrained/merge.h"

#include <string.h>

#include "sudoku/generate/constrained/sides.h"

/* That joins their rings, or parts them again. */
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

void undo_merge(struct cages *cages, struct merge *merge)
{
    while (merge->swaps)
        swap_successors(cages, merge->swapped[--merge->swaps]);
}

/* Lists a new cage's cells, unless it is too large or has a symbol twice. */
static bool accept_cage(struct merge *merge, const struct puzzle_builder *builder, int first,
                        int largest)
{
    uint64_t symbols = 0;
    int cell = first;
    do {
        if (!largest-- || symbols & bit(builder->solution[cell]))
            return false;
        symbols |= bit(builder->solution[cell]);
        merge->cells[merge->count++] = cell;
    } while ((cell = builder->cages.next[cell]) != first);
    return true;
}

bool merge_across(struct merge *merge, struct puzzle_builder *builder, struct side side,
                  int largest)
{
    int cells[] = {side.cells[0], side.cells[1]};
    merge->swaps = merge->count = 0;
    while (!share_a_cage(&builder->cages, cells[0], cells[1])) {
        swap_successors(&builder->cages,
                        memcpy(merge->swapped[merge->swaps++], cells, sizeof cells));
        for (int i = 0; i < 2; i++)
            cells[i] = symmetry_image(builder->layout, builder->recipe->symmetry, cells[i]);
    }
    for (int i = 0; i < merge->swaps; i++)
        if (!accept_cage(merge, builder, merge->swapped[i][0], largest))
            undo_merge(&builder->cages, merge);
    return merge->swaps;
}

int draw_sides(struct side sides[2 * MOST_CELLS], const struct puzzle_builder *builder)
{
    uint16_t order[2 * MOST_CELLS];
    stream_shuffled(builder->stream, order, 2 * builder->layout->cells);
    int count = 0;
    for (int i = 0; i < 2 * builder->layout->cells; i++) {
        const int other = cell_beyond(builder->layout, order[i]);
        if (other != NO_CELL)
            sides[count++] = (struct side){{order[i] / 2, (uint16_t)other}};
    }
    return count;
}
