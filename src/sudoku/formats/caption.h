/* The part of a puzzle's metadata that still holds, and so may be written with it. */
#ifndef SUDOKU_FORMATS_CAPTION_H
#define SUDOKU_FORMATS_CAPTION_H

#include "sudoku/grid/puzzle.h"

/* Each pointer may be NULL, and points into the puzzle's metadata. */
struct caption {
    const char *title, *id;
    const char *recipe;
    passdoku_key_settings key_settings; /* of the recipe */
    const uint8_t *solution;
    bool generated; /* from that recipe, and not just said to be by a file */
};

/* The constraints that a puzzle must have by its recipe, as in named_constraints.h. */
unsigned named_by_recipe(const passdoku_puzzle *puzzle);

/* `shown` is the original itself, or what that has been transformed into. */
struct caption caption_of(const passdoku_puzzle *original, const passdoku_puzzle *shown);

#endif
