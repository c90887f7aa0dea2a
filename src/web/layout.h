/*
 * A layout on its way to the page and back. It travels as bytes: the rows and columns of its box;
 * then, unless it is plain, each region as its number of cells and their layers, rows and columns.
 */
#ifndef WEB_LAYOUT_H
#define WEB_LAYOUT_H

#include "sudoku/grid/puzzle.h"
#include "web/request.h"

/* Those bytes, and all that the page needs to draw it. */
void put_shape(struct buffer *json, const passdoku_layout *layout);

/* The bytes may come from a file or an old visit, so they are checked. The layout is lent. */
passdoku_status take_layout(passdoku_context *context, const passdoku_layout **layout,
                            const struct bytes *bytes);

/* The same with a byte for each cell. */
passdoku_status take_puzzle(passdoku_context *context, passdoku_puzzle *puzzle,
                            const struct bytes *layout, const struct bytes *cells);

#endif
