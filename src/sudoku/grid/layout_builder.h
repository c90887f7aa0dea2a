/* Regions as they are gathered for a layout, whose cells will be all the spots that they name. */
#ifndef GRID_DRAFT_H
#define GRID_DRAFT_H

#include "sudoku/grid/layout.h"

enum { MAX_SEATS = 8 * MAX_CELLS }; /* the sizes of all regions together */

struct draft {
    struct box box;
    int regions, seats;
    bool overfull; /* more was added than fits, which layout_of_draft reports */
    int starts[MAX_REGIONS + 1];
    struct spot spots[MAX_SEATS];
};

void draft_start(struct draft *draft, struct box box);

/* Adds to the open region, which may have up to n spots, all different. */
void draft_add(struct draft *draft, struct spot spot);

/* Ends the open region, unless it is empty, and opens the next. */
void draft_close(struct draft *draft);

/* Adds one of a layout's regions as a whole. */
void draft_copy(struct draft *draft, const struct layout *layout, int region);

/*
 * The layout of a draft with at least one region. Regions keep their order, but one that comes
 * again is dropped, and so are empty margins. It fails beyond the limits of sudoku/grid/layout.h.
 */
passdoku_status layout_of_draft(passdoku_context *context, struct layout **layout,
                                const struct draft *draft);

#endif
