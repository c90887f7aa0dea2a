/* The layouts that have names (docs/format.md, section 9). A variant is a set of these flags. */
#ifndef SUDOKU_GRID_VARIANT_H
#define SUDOKU_GRID_VARIANT_H

#include "sudoku/grid/layout.h"

enum {
    VARIANT_CORNERS = 1 << 0,
    VARIANT_CUBE = 1 << 1,
    VARIANT_DIAGONAL = 1 << 2,
    VARIANT_DISJOINT = 1 << 3,
    VARIANT_JIGSAW = 1 << 4,
    VARIANT_SAMURAI = 1 << 5,
    VARIANT_TWIN = 1 << 6,
    VARIANT_WINDOKU = 1 << 7,
    VARIANTS = 8,
    VARIANT_OWN = 1 << VARIANTS, /* alone: the layout has no name */

    VARIANT_EXTRAS = VARIANT_DIAGONAL | VARIANT_DISJOINT | VARIANT_WINDOKU,
    VARIANT_SHAPES = VARIANT_CORNERS | VARIANT_CUBE | VARIANT_SAMURAI | VARIANT_TWIN,

    MAX_GRIDS = 16
};

/* In the order of the flags. NULL follows the last. */
extern const char *const variant_names[VARIANTS + 1];

/* Writes the names with commas between them, and returns `text`. */
char *variant_spell(char text[VARIANT_TEXT_SIZE], unsigned variant);

/* Reads such a list, in any order, from a caller. It may be NULL or empty. */
passdoku_status variant_parse(passdoku_context *context, unsigned *variant, const char *text);

/* Names a layout that is still being made. */
void layout_set_variant(passdoku_layout *layout, unsigned variant);

/* Passes names that go together, and with this valid box. */
passdoku_status variant_check(passdoku_context *context, passdoku_box box, unsigned variant);

/* The same for names that are to be added to a user's layout, whose box may be 1×n. */
passdoku_status extras_check(passdoku_context *context, passdoku_box box, unsigned variant);

#endif
