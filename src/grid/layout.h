/*
 * A layout is a list of cells and a list of regions, in none of which a symbol may repeat.
 * A cell may lie in any number of regions. Once made, a layout is only read, by any thread.
 */
#ifndef GRID_LAYOUT_H
#define GRID_LAYOUT_H

#include "grid/box.h"

enum { MAX_CELLS = MAX_SYMBOLS * MAX_SYMBOLS, MAX_REGIONS = 3 * MAX_SYMBOLS };

/* Numbers of cells, or of regions. */
struct list {
    uint16_t *items;
    int count;
};

/* The regions that are a square's n rows and n columns. Cell j of row i is cell i of column j. */
struct square {
    uint16_t lines[2][MAX_SYMBOLS];
};

struct layout {
    struct box box;
    bool plain; /* just as layout_new makes it, which tuned code may rely on */
    int symbols, cells, regions, squares;
    struct list *cells_in;   /* by region */
    struct list *regions_of; /* by cell, in rising order */
    struct square *square;   /* where fish are looked for */
};

/*
 * The plain sudoku of a valid box, or NULL if memory ran out. Cells run row by row. The regions
 * are the n rows, then the n columns, then the n boxes row by row, each with its cells in order.
 */
struct layout *layout_new(struct box box);

void layout_free(struct layout *layout);

/* Whether a region must hold every symbol. */
static inline bool layout_is_full(const struct layout *layout, int region)
{
    return layout->cells_in[region].count == layout->symbols;
}

static inline bool layout_holds(const struct layout *layout, int region, int cell)
{
    const struct list regions = layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++)
        if (regions.items[i] == region)
            return true;
    return false;
}

#endif
