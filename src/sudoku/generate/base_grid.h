/* The solved grid that a dig starts from (docs/format.md, section 4). */
#ifndef SUDOKU_GENERATE_BASE_GRID_H
#define SUDOKU_GENERATE_BASE_GRID_H

#include "seed/stream.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/grid/layout.h"

/* The rounds of trades that turn the standard grid into this base. */
int base_rounds(const passdoku_layout *layout, enum base base);

/* Writes the standard grid of a plain sudoku, and plays `rounds` rounds of trades on it. */
void base_grid(uint8_t *grid, const passdoku_layout *layout, struct stream *stream, int rounds);

/* Plays more rounds on a solved grid. */
void base_grid_mix(uint8_t *grid, const passdoku_layout *layout, struct stream *stream, int rounds);

#endif
