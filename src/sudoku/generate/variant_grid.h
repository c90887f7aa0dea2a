/* The solved grid of a variant or of a user's layout (docs/format.md, 9.3). */
#ifndef SUDOKU_GENERATE_VARIANT_GRID_H
#define SUDOKU_GENERATE_VARIANT_GRID_H

#include "seed/stream.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/grid/layout.h"

struct variant_grid {
    passdoku_context *context;
    const struct recipe *recipe;
    const passdoku_layout *layout; /* the recipe's */
    struct stream *stream;

    /* Results. */
    uint8_t *solution;
    passdoku_layout *jigsaw; /* if the recipe draws pieces, the layout with them; to be freed */
};

/* It leaves no message for PASSDOKU_NO_MEMORY. */
passdoku_status variant_grid(struct variant_grid *grid);

#endif
