/* What a layout is, in whatever order its regions came. */
#ifndef GRID_IDENTITY_H
#define GRID_IDENTITY_H

#include "sudoku/grid/layout_builder.h"

enum { LAYOUT_HASH_SIZE = 16 };

/* The hash of its normal form. Returns false if memory ran out. */
bool layout_hash(uint8_t hash[LAYOUT_HASH_SIZE], const struct layout *layout);

/* Whether they have the same symbols, cells and regions. */
bool layouts_agree(const struct layout *a, const struct layout *b);

/* As layout_of_draft, but if it turns out to be some variant, it gets that name and box. */
passdoku_status layout_of_user(passdoku_context *context, struct layout **layout,
                               const struct draft *draft);

#endif
