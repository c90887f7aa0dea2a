/* What a layout is, in whatever order its regions came. */
#ifndef SUDOKU_GRID_LAYOUT_IDENTITY_H
#define SUDOKU_GRID_LAYOUT_IDENTITY_H

#include "sudoku/grid/layout.h"

enum { LAYOUT_HASH_SIZE = 16 };

/* The hash of its normal form. Returns false if memory ran out. */
bool layout_hash(uint8_t hash[LAYOUT_HASH_SIZE], const passdoku_layout *layout);

/* Whether they have the same symbols and cells. */
bool layouts_share_cells(const passdoku_layout *a, const passdoku_layout *b);

/* Whether they have the same regions too. */
bool layouts_agree(const passdoku_layout *a, const passdoku_layout *b);

#endif
