/*
 * A layout is a list of cells and a list of regions, in none of which a symbol may repeat.
 * A cell may lie in any number of regions. Once made, a layout is only read, by any thread.
 */
#ifndef SUDOKU_GRID_LAYOUT_H
#define SUDOKU_GRID_LAYOUT_H

#include "sudoku/grid/box.h"

enum {
    MAX_CELLS = PASSDOKU_MAX_CELLS,
    MAX_REGIONS = 1024,
    MAX_SIDE = 128,  /* layers, rows or columns */
    MAX_LINES = 256, /* the rows of all layers */
    VARIANT_TEXT_SIZE = 64,
    NO_CELL = -1,
    NO_TILE = -1
};

/* Numbers of cells, or of regions. */
struct list {
    uint16_t *items;
    int count;
};

/* A passdoku_place in three bytes. */
struct place {
    uint8_t layer, row, column;
};

/* The regions that are a square's n rows and n columns. Cell j of row i is cell i of column j. */
struct square {
    uint16_t lines[2][MAX_SYMBOLS];
};

/*
 * What a region looks like, which decides its name and how it is drawn. generate/ knows the rows,
 * columns, tiles and diagonals of the variants by it, so those may never look otherwise.
 */
enum region_kind {
    REGION_ROW,
    REGION_COLUMN,
    REGION_BOX,   /* these two are tiles: they do not overlap, */
    REGION_PIECE, /* and have borders round them */
    REGION_DIAGONAL,
    REGION_WINDOW,
    REGION_PILLAR,
    REGION_OTHER
};

struct passdoku_layout {
    passdoku_box box; /* 1×n if n is prime */
    unsigned variant; /* see sudoku/grid/variant.h */
    bool plain;       /* just as layout_new makes it, which tuned code may rely on */
    int symbols, cells, regions, squares;
    struct list *cells_in;   /* by region, in rising order */
    struct list *regions_of; /* by cell, in rising order */
    struct square *square;   /* where fish are looked for */

    /* How it is drawn. Cells are numbered layer by layer and row by row. */
    int layers, rows, columns;
    bool boxed;          /* it is one n×n, whose tiles are the boxes of `box` */
    struct place *place; /* by cell */
    int16_t *cell_on;    /* by place, or NO_CELL */
    int16_t *tile;       /* by cell: the region, or NO_TILE */
    uint8_t *kind;       /* by region */

    char variant_text[VARIANT_TEXT_SIZE];
    _Atomic int sharers; /* besides its maker */
};

/* Makes it last until one more passdoku_layout_free. */
passdoku_layout *layout_share(const passdoku_layout *layout);

/* The region that has just these cells, which are in rising order, or -1. */
int layout_find(const passdoku_layout *layout, struct list cells);

/* The order of regions in the normal form (docs/format.md, 9.2), as strcmp would give it. */
int compare_regions(struct list a, struct list b);

/* Whether a region must hold every symbol. */
static inline bool layout_is_full(const passdoku_layout *layout, int region)
{
    return layout->cells_in[region].count == layout->symbols;
}

static inline bool layout_holds(const passdoku_layout *layout, int region, int cell)
{
    const struct list regions = layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++)
        if (regions.items[i] == region)
            return true;
    return false;
}

/* Whether two different cells share a region. */
static inline bool layout_sees(const passdoku_layout *layout, int cell, int other)
{
    const struct list regions = layout->regions_of[cell];
    for (int i = 0; cell != other && i < regions.count; i++)
        if (layout_holds(layout, regions.items[i], other))
            return true;
    return false;
}

/* Whether its cells are n rows of n. */
static inline bool layout_is_square(const passdoku_layout *layout)
{
    const int n = layout->symbols;
    return layout->layers == 1 && layout->rows == n && layout->columns == n &&
           layout->cells == n * n;
}

/* NO_CELL in a gap, and beyond the rows and columns. */
static inline int layout_cell_at(const passdoku_layout *layout, int layer, int row, int column)
{
    if (row < 0 || row >= layout->rows || column < 0 || column >= layout->columns)
        return NO_CELL;
    return layout->cell_on[(layer * layout->rows + row) * layout->columns + column];
}

/* Whether a border runs between two neighbours, of which either may be NO_CELL. */
static inline bool layout_parts(const passdoku_layout *layout, int cell, int other)
{
    if (cell == NO_CELL || other == NO_CELL)
        return cell != other;
    return layout->tile[cell] != layout->tile[other];
}

static inline bool is_line(enum region_kind kind)
{
    return kind == REGION_ROW || kind == REGION_COLUMN;
}

static inline bool is_tile(enum region_kind kind)
{
    return kind == REGION_BOX || kind == REGION_PIECE;
}

#endif
