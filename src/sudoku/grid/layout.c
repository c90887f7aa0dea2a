#include "sudoku/grid/layout.h"

#include <stdlib.h>

struct layout *layout_share(const struct layout *layout)
{
    struct layout *shared = (struct layout *)layout;
    shared->sharers++;
    return shared;
}

void layout_free(struct layout *layout)
{
    if (!layout || layout->sharers-- > 0)
        return;
    free(layout->cells_in);
    free(layout->regions_of);
    free(layout->square);
    free(layout->spot);
    free(layout->cell_on);
    free(layout->tile);
    free(layout->look);
    free(layout);
}

int layout_find(const struct layout *layout, struct list cells)
{
    const struct list regions = layout->regions_of[cells.items[0]];
    for (int i = 0; i < regions.count; i++)
        if (compare_regions(layout->cells_in[regions.items[i]], cells) == 0)
            return regions.items[i];
    return -1;
}

int compare_regions(struct list a, struct list b)
{
    for (int i = 0; i < MIN(a.count, b.count); i++)
        if (a.items[i] != b.items[i])
            return a.items[i] - b.items[i];
    return a.count - b.count;
}
