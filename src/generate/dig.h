/*
 * The dig (docs/format.md, section 5): visit the cells in the given order, and erase each one that
 * singles can do without. Both functions read the puzzle's solution and set all of its mask.
 */
#ifndef GENERATE_DIG_H
#define GENERATE_DIG_H

#include "grid/puzzle.h"

/* For plain sudokus. Returns false if memory ran out. */
bool dig(struct puzzle *puzzle, const uint16_t *order);

/* The definition itself, for any layout: `dig` is tested and timed against it. */
void dig_plain(struct puzzle *puzzle, const uint16_t *order);

#endif
