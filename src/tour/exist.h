/* Which boards have tours, and where those may start (docs/format.md, section 10.1). */
#ifndef TOUR_EXIST_H
#define TOUR_EXIST_H

#include "tour/chessboard.h"

/* Of a board that has a tour. If it has a closed one, any square may. */
bool may_start(passdoku_board board, int square);

#endif
