/* What the cells of a text or a picture hold. */
#ifndef NATIVE_SHOW_H
#define NATIVE_SHOW_H

#include "passdoku.h"

struct shown {
    passdoku_show show;
    const uint8_t *solution; /* if that is shown, and else NULL */
    uint8_t found[PASSDOKU_MAX_CELLS];
};

/* Reads the name of a passdoku_show, and solves the puzzle if need be. */
passdoku_status choose_shown(passdoku_context *context, struct shown *shown,
                             const passdoku_puzzle *puzzle, const char *name);

#endif
