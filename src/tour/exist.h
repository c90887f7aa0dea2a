/* Which boards have tours, and where those may start (docs/format.md, section 10.1). */
#ifndef TOUR_EXIST_H
#define TOUR_EXIST_H

#include "tour/chessboard.h"

/* Of a board that has a tour. If it has a closed one, any square may. */
bool may_start(struct chessboard board, int square);

/* Fails as PASSDOKU_NO_TOUR, with the reason, if there is none. `start` may be NO_SQUARE. */
passdoku_status tour_must_exist(passdoku_context *context, struct chessboard board, bool closed,
                                int start);

#endif
