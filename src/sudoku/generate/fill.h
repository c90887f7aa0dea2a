/* Fills any layout by a plain search that the stream drives (docs/format.md, 9.4). */
#ifndef SUDOKU_GENERATE_FILL_H
#define SUDOKU_GENERATE_FILL_H

#include "seed/stream.h"
#include "sudoku/grid/layout.h"

/*
 * Writes symbols 0..n-1, unless it proves that there is no way, or runs out of guesses. It has
 * `effort` of those, divided by the sizes of all regions together, since each costs about that.
 * `grid_rules` is a set of kinds of constraint.
 */
passdoku_status fill(passdoku_context *context, uint8_t *grid, const passdoku_layout *layout,
                     uint64_t grid_rules, struct stream *stream, long effort);

#endif
