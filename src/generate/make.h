/* The puzzle of any recipe, with the options of docs/format.md, section 8. */
#ifndef GENERATE_MAKE_H
#define GENERATE_MAKE_H

#include "grid/puzzle.h"
#include "seed/stream.h"
#include "solve/query.h"

struct making {
    passdoku_context *context; /* hears of progress, and of a failure */
    const struct layout *layout;
    const uint8_t *key;
    struct recipe recipe; /* one that recipe_check passes */
    fallback *fallback;   /* may be NULL; it changes only the time */

    /* Results. The order is that of the last attempt. */
    struct puzzle puzzle;
    uint16_t order[MAX_CELLS];
    int attempts;
};

passdoku_status make_puzzle(struct making *making);

#endif
