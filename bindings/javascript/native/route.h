/* Boards, squares and routes, as a caller writes them. */
#ifndef NATIVE_ROUTE_H
#define NATIVE_ROUTE_H

#include "native/call.h"

/* That of the argument "board", or else 8x8. */
passdoku_status take_board(struct call *call, passdoku_board *board);

/* The square of "start" or "startIndex", or else PASSDOKU_NO_SQUARE. */
passdoku_status take_start(struct call *call, int *start, passdoku_board board);

/* Makes the call's tour from the only route in a text. Without "board", the text tells that. */
passdoku_status read_route(struct call *call, passdoku_reader in, bool is_whole);

/* Makes it from "board" and one of "moves", "squares" or a start, or else leaves it empty. */
passdoku_status take_route(struct call *call);

#endif
