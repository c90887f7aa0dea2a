#include "grid/layout.h"

#include <stdlib.h>

/* Gives each of `count` lists room for `room` items, in one allocation. */
static struct list *lists_new(int count, int room)
{
    struct list *lists = calloc((size_t)count, sizeof *lists + (size_t)room * sizeof(uint16_t));
    if (!lists)
        return NULL;
    uint16_t *items = (uint16_t *)(lists + count);
    for (int i = 0; i < count; i++, items += room)
        lists[i].items = items;
    return lists;
}

static void join(struct layout *layout, int cell, int region)
{
    struct list *cells = &layout->cells_in[region], *regions = &layout->regions_of[cell];
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it imagines a box of no cells */
    cells->items[cells->count++] = (uint16_t)cell;
    regions->items[regions->count++] = (uint16_t)region;
}

struct layout *layout_new(struct box box)
{
    const int n = box_symbols(box);
    struct layout *layout = malloc(sizeof *layout);
    if (!layout)
        return NULL;
    *layout = (struct layout){
        .box = box,
        .plain = true,
        .symbols = n,
        .cells = n * n,
        .regions = 3 * n,
        .squares = 1,
        .cells_in = lists_new(3 * n, n),
        .regions_of = lists_new(n * n, 3),
        .square = malloc(sizeof *layout->square),
    };
    if (!layout->cells_in || !layout->regions_of || !layout->square) {
        layout_free(layout);
        return NULL;
    }
    for (int cell = 0; cell < layout->cells; cell++) {
        const int row = cell / n, column = cell % n;
        join(layout, cell, row);
        join(layout, cell, n + column);
        join(layout, cell, 2 * n + row / box.rows * box.rows + column / box.columns);
    }
    for (int line = 0; line < 2 * n; line++)
        layout->square->lines[line / n][line % n] = (uint16_t)line;
    return layout;
}

void layout_free(struct layout *layout)
{
    if (!layout)
        return;
    free(layout->cells_in);
    free(layout->regions_of);
    free(layout->square);
    free(layout);
}
