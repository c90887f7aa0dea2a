/* The layouts of the plain sudoku and of the variants. */
#ifndef SUDOKU_GRID_VARIANT_LAYOUT_H
#define SUDOKU_GRID_VARIANT_LAYOUT_H

#include "sudoku/grid/layout_builder.h"
#include "sudoku/grid/variant.h"

/*
 * The plain sudoku of a valid box, or NULL if memory ran out. Cells run row by row. The regions
 * are the n rows, then the n columns, then the n boxes row by row.
 */
passdoku_layout *layout_new(passdoku_box box);

/* Where each n×n of a variant starts. Returns how many it has. */
int variant_grids(struct place corners[MAX_GRIDS], passdoku_box box, unsigned variant);

/* Of a variant that passes the check; a jigsaw's pieces are still boxes. NULL if memory ran out. */
passdoku_layout *variant_layout(passdoku_box box, unsigned variant);

/* A jigsaw whose tiles are the cells that agree in `pieces`, at most n. NULL without memory. */
passdoku_layout *layout_with_pieces(const passdoku_layout *layout, const uint16_t *pieces);

/* Adds the regions of a variant's extras to one n×n. */
void layout_builder_add_extras(struct layout_builder *builder, unsigned variant);

#endif
