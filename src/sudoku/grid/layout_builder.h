/* Regions as they are gathered for a layout, whose cells will be all the places that they name. */
#ifndef SUDOKU_GRID_LAYOUT_BUILDER_H
#define SUDOKU_GRID_LAYOUT_BUILDER_H

#include "sudoku/grid/layout.h"

enum { MAX_MEMBERS = 8 * MAX_CELLS }; /* the sizes of all regions together */

struct layout_builder {
    passdoku_box box;
    int regions, members;
    bool overfull; /* more was added than fits, which layout_builder_finish reports */
    int starts[MAX_REGIONS + 1];
    struct place places[MAX_MEMBERS];
};

void layout_builder_start(struct layout_builder *builder, passdoku_box box);

/* Adds to the open region, which may have up to n places, all different. */
void layout_builder_add(struct layout_builder *builder, struct place place);

/* Ends the open region, unless it is empty, and opens the next. */
void layout_builder_close(struct layout_builder *builder);

/* Adds one of a layout's regions as a whole. */
void layout_builder_copy(struct layout_builder *builder, const passdoku_layout *layout, int region);

/*
 * Needs at least one region. Regions keep their order, but one that comes again is dropped, and so
 * are empty margins. It fails beyond the limits of sudoku/grid/layout.h.
 */
passdoku_status layout_builder_finish(passdoku_context *context, passdoku_layout **layout,
                                      const struct layout_builder *builder);

#endif
