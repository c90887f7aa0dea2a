/* A layout is cells, and regions in which no symbol may repeat. */
#ifndef PASSDOKU_LAYOUT_H
#define PASSDOKU_LAYOUT_H

#include "context.h"

enum {
    PASSDOKU_MIN_SYMBOLS = 4,
    PASSDOKU_MAX_SYMBOLS = 64,
    PASSDOKU_MAX_CELLS = 4096,
    PASSDOKU_CELL_NAME_SIZE = 16
};

/* The shape of a sudoku's boxes. It has rows * columns symbols. */
typedef struct {
    int rows, columns;
} passdoku_box;

/* Returns the squarest box of so many cells, no taller than wide: 1 by n if n is prime. */
passdoku_box passdoku_box_squarest(int size);

/* The same, but if no sudoku has that size it fails, and names the nearest sizes. */
passdoku_status passdoku_box_of_size(passdoku_context *context, passdoku_box *box, uint64_t size);

/* Reads rows and columns such as "2x3". The box may still fail its check. */
passdoku_status passdoku_box_parse(passdoku_context *context, passdoku_box *box, const char *text);

/* Passes a box with at least 2 rows, at least 2 columns and at most 64 cells. */
passdoku_status passdoku_box_check(passdoku_context *context, passdoku_box box);

/* Gives the box for a size or 0, and a text or NULL, which must agree. It is zeros for neither. */
passdoku_status passdoku_box_choose(passdoku_context *context, passdoku_box *box, int size,
                                    const char *text);

/* Where a cell is drawn, counted from 0 to at most 127. Only a stack of grids has layers. */
typedef struct {
    int layer, row, column;
} passdoku_place;

typedef struct {
    int layers, rows, columns;
} passdoku_extent;

/* It never changes, so any number of threads may use it. */
typedef struct passdoku_layout passdoku_layout;

/* Returns the name of a variant (from 0), such as "diagonal", or NULL after the last. */
const char *passdoku_variant_name(int index);

/*
 * Makes the layout of a box and of variants such as "diagonal,samurai"; NULL or "" is none. It
 * fails if they do not go together. A jigsaw has boxes here, since its pieces come with a puzzle.
 */
passdoku_status passdoku_layout_new(passdoku_context *context, passdoku_layout **layout,
                                    passdoku_box box, const char *variant);

/*
 * Makes a layout of one's own for `size` symbols. `places` has the cells of one region after
 * another, and `counts` how many each has. Empty margins and repeated regions are dropped.
 */
passdoku_status passdoku_layout_of_regions(passdoku_context *context, passdoku_layout **layout,
                                           int size, const passdoku_place *places,
                                           const int *counts, int regions);

/* Adds the regions of "diagonal", "disjoint" or "windoku" to a copy of a layout of n rows of n. */
passdoku_status passdoku_layout_extend(passdoku_context *context, passdoku_layout **extended,
                                       const passdoku_layout *layout, const char *variant);

/* Returns n, the number of symbols. */
int passdoku_layout_size(const passdoku_layout *layout);

/* Returns its box, which is 1 by n if n is prime. */
passdoku_box passdoku_layout_box(const passdoku_layout *layout);

/* Returns its variants, such as "diagonal,jigsaw": "" if it has none, NULL if no name fits it. */
const char *passdoku_layout_variant(const passdoku_layout *layout);

/* Tells whether it was made from a box alone, with rows, columns and boxes in this order. */
bool passdoku_layout_is_plain(const passdoku_layout *layout);

/* Returns how many layers, rows and columns it spans. */
passdoku_extent passdoku_layout_extent(const passdoku_layout *layout);

/* Returns the number of cells. They count from 0, layer by layer and row by row. */
int passdoku_layout_cells(const passdoku_layout *layout);

/* Returns where a cell lies, or all -1 if there is no such cell. */
passdoku_place passdoku_layout_place(const passdoku_layout *layout, int cell);

/* Returns the cell in a place, or -1 if there is none. */
int passdoku_layout_cell(const passdoku_layout *layout, passdoku_place place);

/* Writes and returns "r4c7", or among layers "g2r4c7", or "" if there is no such cell. */
char *passdoku_layout_cell_name(const passdoku_layout *layout, char name[PASSDOKU_CELL_NAME_SIZE],
                                int cell);

/* Writes the up to n cells of a region (from 0), and returns how many: 0 after the last region. */
int passdoku_layout_region(const passdoku_layout *layout, int *cells, int region);

/* Lends a list such as "r1c1, r1c2 and r4c7". Cells beyond the first `most` are only counted. */
passdoku_status passdoku_name_cells(passdoku_context *context, const char **text,
                                    const passdoku_layout *layout, const int *cells, int count,
                                    int most);

/* Frees a layout. A puzzle that has it keeps it alive. NULL is allowed. */
void passdoku_layout_free(passdoku_layout *layout);

#endif
