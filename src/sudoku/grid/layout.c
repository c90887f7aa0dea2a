#include "sudoku/grid/layout.h"

#include <stdlib.h>

passdoku_layout *layout_share(const passdoku_layout *layout)
{
    passdoku_layout *shared = (passdoku_layout *)layout;
    shared->sharers++;
    return shared;
}

void passdoku_layout_free(passdoku_layout *layout)
{
    if (!layout || layout->sharers-- > 0)
        return;
    free(layout->cells_in);
    free(layout->regions_of);
    free(layout->square);
    free(layout->place);
    free(layout->cell_on);
    free(layout->tile);
    free(layout->kind);
    free(layout);
}

int passdoku_layout_size(const passdoku_layout *layout)
{
    return layout->symbols;
}

passdoku_box passdoku_layout_box(const passdoku_layout *layout)
{
    return layout->box;
}

bool passdoku_layout_is_plain(const passdoku_layout *layout)
{
    return layout->plain;
}

passdoku_extent passdoku_layout_extent(const passdoku_layout *layout)
{
    return (passdoku_extent){layout->layers, layout->rows, layout->columns};
}

int passdoku_layout_cells(const passdoku_layout *layout)
{
    return layout->cells;
}

passdoku_place passdoku_layout_place(const passdoku_layout *layout, int cell)
{
    if (cell < 0 || cell >= layout->cells)
        return (passdoku_place){-1, -1, -1};
    const struct place place = layout->place[cell];
    return (passdoku_place){place.layer, place.row, place.column};
}

int passdoku_layout_cell(const passdoku_layout *layout, passdoku_place place)
{
    if (place.layer < 0 || place.layer >= layout->layers)
        return NO_CELL;
    return layout_cell_at(layout, place.layer, place.row, place.column);
}

int passdoku_layout_region(const passdoku_layout *layout, int *cells, int region)
{
    if (region < 0 || region >= layout->regions)
        return 0;
    const struct list list = layout->cells_in[region];
    for (int i = 0; i < list.count; i++)
        cells[i] = list.items[i];
    return list.count;
}

int layout_find(const passdoku_layout *layout, struct list cells)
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
