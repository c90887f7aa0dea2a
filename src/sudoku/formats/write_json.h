/* A puzzle as a line of JSON (docs/files.md), with its layout (docs/variants.md). */
#ifndef SUDOKU_FORMATS_WRITE_JSON_H
#define SUDOKU_FORMATS_WRITE_JSON_H

#include "sudoku/formats/caption.h"

/* Adds "variant" and "cells", as far as it needs them, and "regions". */
void json_put_layout(struct buffer *json, const passdoku_layout *layout);

/* Adds all its members. If `solution` is NULL, any that the caption has is written. */
void json_put_puzzle(struct buffer *json, const passdoku_puzzle *puzzle, const uint8_t *solution,
                     const struct caption *caption);

/* A line with an object of just those. */
void write_json(struct buffer *json, const passdoku_puzzle *puzzle, const uint8_t *solution,
                const struct caption *caption);

#endif
