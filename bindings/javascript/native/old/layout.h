/*
 * A layout on its way to the page and back. It travels as bytes: the rows and columns of its box;
 * then, unless it is plain, each region as its number of cells and their layers, rows and columns.
 * Stored games have these bytes, so their form must stay.
 */
#ifndef NATIVE_LAYOUT_H
#define NATIVE_LAYOUT_H

#include "native/old/request.h"

/* Replies with those bytes, and all that the page needs to draw it. */
passdoku_status put_layout(struct request *request, const passdoku_layout *layout);

/* Adds a list with what a function such as passdoku_puzzle_clue says of each cell. */
void put_cells(struct buffer *json, const char *name, const passdoku_puzzle *puzzle,
               int (*symbol_in)(const passdoku_puzzle *puzzle, int cell));

/*
 * Makes the request's puzzle from those bytes, a byte for each cell, and a list of symbols or NULL.
 * They may come from an old visit, so they are checked.
 */
passdoku_status take_puzzle(struct request *request, const struct bytes *layout_bytes,
                            const struct bytes *cells, const struct bytes *symbol_list);

#endif
