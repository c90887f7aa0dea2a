/*
 * The strongest attack here, and it needs no key. Every keystream puzzle has the same solution, so
 * a block of keystream is a whole puzzle: one that singles complete, and that they cannot complete
 * with any clue less. Random bits are hardly ever that, nor is a mask with any one bit changed.
 */
#ifndef LAB_RECOGNISE_H
#define LAB_RECOGNISE_H

#include "lab/bits.h"

/* Finds out whether some order digs this block of bits. Returns false if memory ran out. */
bool recognise_mask(bool *is_mask, const passdoku_layout *layout, struct bits block);

/* The first half of that test. Returns false if memory ran out. */
bool singles_complete(bool *complete, const struct masked_grid *grid);

/* For clues that singles complete: one that could go, or -1. Returns false if memory ran out. */
bool find_spare_clue(int *spare, const struct masked_grid *grid);

#endif
