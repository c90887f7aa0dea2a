/* Routes from plain text: lists of squares, or boards of move numbers. */
#ifndef TOUR_FORMATS_READ_H
#define TOUR_FORMATS_READ_H

#include "tour/formats/tour_file.h"
#include "tour/tour.h"

struct route_reading {
    passdoku_context *context;
    struct page page;
    struct chessboard board;     /* {0} for what each route shows, or else 8x8 */
    const struct address *start; /* NULL, or a first square that a list may leave out */
    bool wants_tours;            /* not routes, so "a1" is on a board of one square */
};

/* Goes past empty lines and comments. Returns whether anything follows. */
bool routes_remain(struct route_reading *reading);

/*
 * Reads the next route, to be freed even if this fails. PASSDOKU_NO_TOUR means that its moves are
 * wrong, and the reading can go on.
 */
passdoku_status read_route(struct route_reading *reading, struct route *route);

/* The two forms. */
passdoku_status read_move_list(struct route_reading *reading, struct route *route);
passdoku_status read_number_table(struct route_reading *reading, struct route *route);

#endif
