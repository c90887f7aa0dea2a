/* The trades that mix a 9×9, with AVX2. */
#ifndef GENERATE_MIX_NINE_H
#define GENERATE_MIX_NINE_H

#include "sudoku/grid/layout.h"
#include "seed/stream.h"

/* Mixes as base_grid_mix does. Returns false, and does nothing, if it cannot serve. */
bool mix_nine(uint8_t *grid, const struct layout *layout, struct stream *stream, int rounds);

#endif
