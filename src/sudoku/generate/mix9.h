/* The trades that mix a 9×9, with AVX2. */
#ifndef SUDOKU_GENERATE_MIX9_H
#define SUDOKU_GENERATE_MIX9_H

#include "seed/stream.h"
#include "sudoku/grid/layout.h"

/* Mixes as base_grid_mix does. Returns false, and does nothing, if it cannot serve. */
bool mix_nine(uint8_t *grid, const passdoku_layout *layout, struct stream *stream, int rounds);

#endif
