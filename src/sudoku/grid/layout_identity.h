/* What a layout is, in whatever order its regions came. */
#ifndef SUDOKU_GRID_LAYOUT_IDENTITY_H
#define SUDOKU_GRID_LAYOUT_IDENTITY_H

#include "sudoku/grid/layout_builder.h"

enum { LAYOUT_HASH_SIZE = 16 };

/* The hash of its normal form. Returns false if memory ran out. */
bool layout_hash(uint8_t hash[LAYOUT_HASH_SIZE], const passdoku_layout *layout);

/* Whether they have the same symbols, cells and regions. */
bool layouts_agree(const passdoku_layout *a, const passdoku_layout *b);

/* As layout_builder_finish, but if it turns out to be some variant, it gets that name and box. */
passdoku_status layout_of_user(passdoku_context *context, passdoku_layout **layout,
                               const struct layout_builder *builder);

#endif
