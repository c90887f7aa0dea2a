/* Layouts of a user's own, which may turn out to be variants that have names. */
#ifndef SUDOKU_GRID_OWN_LAYOUT_H
#define SUDOKU_GRID_OWN_LAYOUT_H

#include "sudoku/grid/layout_builder.h"

/* As layout_builder_finish, but if it turns out to be some variant, it gets that name and box. */
passdoku_status layout_of_user(passdoku_context *context, passdoku_layout **layout,
                               const struct layout_builder *builder);

/* A copy of a user's layout with the regions of extras that pass their check. */
passdoku_status layout_with_extras(passdoku_context *context, passdoku_layout **copy,
                                   const passdoku_layout *layout, unsigned extras);

#endif
