/* Boards, squares and routes, as a caller writes them. */
#ifndef NATIVE_ROUTE_H
#define NATIVE_ROUTE_H

#include "native/call.h"

/* That of the argument "board", or else 8x8. */
passdoku_status take_board(struct call *call, passdoku_board *board);

/* The square of "start" or "startIndex", or else PASSDOKU_NO_SQUARE. */
passdoku_status take_start(struct call *call, int *start, passdoku_board board);

/* Makes the call's tour from the only route in a text. Zeros leave the board to that text. */
passdoku_status read_route(struct call *call, passdoku_reader in, passdoku_tour_expected expected);

/* Makes it from "board" and one of "moves", "squares" or a start, or else leaves it empty. */
passdoku_status take_route(struct call *call);

#endif
