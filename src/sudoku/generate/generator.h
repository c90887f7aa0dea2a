/* The puzzle of any recipe, in as many attempts as its options take (docs/format.md, section 8). */
#ifndef SUDOKU_GENERATE_GENERATOR_H
#define SUDOKU_GENERATE_GENERATOR_H

#include "seed/stream.h"
#include "sudoku/generate/mask.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/solve/query.h"

struct generator {
    passdoku_context *context;     /* hears of progress, and of a failure */
    const passdoku_layout *layout; /* from recipe_layout */
    const uint8_t *key;
    struct recipe recipe; /* one that recipe_check passes */
    fallback *fallback;   /* may be NULL; it changes only the time */

    /* Results. The order is that of the last attempt. */
    struct masked_grid grid;
    struct buffer constraints; /* packed */
    uint16_t order[MAX_CELLS];
    int attempts;
    passdoku_layout *jigsaw; /* the puzzle's layout, if pieces were drawn for it */
};

passdoku_status generator_run(struct generator *generator);

/* Must follow, whatever the status. It wipes the results, and frees them. */
void generator_end(struct generator *generator);

#endif
