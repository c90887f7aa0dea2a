/* The part of a puzzle's metadata that still holds, and so may be written with it. */
#ifndef EXCHANGE_CAPTION_H
#define EXCHANGE_CAPTION_H

#include "sudoku/formats/parser.h"
#include "seed/key_settings.h"

/* Each pointer may be NULL, and points into the entry's metadata. */
struct caption {
    const char *title, *id;
    const char *recipe;
    struct origin origin; /* of the recipe */
    const uint8_t *solution;
};

/* `shown` is the entry's position, or what that has been transformed into. */
struct caption caption_of(const struct entry *entry, struct position shown);

#endif
