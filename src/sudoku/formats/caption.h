/* The part of a puzzle's metadata that still holds, and so may be written with it. */
#ifndef SUDOKU_FORMATS_CAPTION_H
#define SUDOKU_FORMATS_CAPTION_H

#include "seed/key_settings.h"
#include "sudoku/formats/parser.h"

/* Each pointer may be NULL, and points into the entry's metadata. */
struct caption {
    const char *title, *id;
    const char *recipe;
    passdoku_key_settings key_settings; /* of the recipe */
    const uint8_t *solution;
};

/* `shown` is the entry's position, or what that has been transformed into. */
struct caption caption_of(const passdoku_entry *entry, passdoku_puzzle shown);

#endif
