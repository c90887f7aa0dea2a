/* The board of a call. */
#ifndef CLI_OPTIONS_BOARD_H
#define CLI_OPTIONS_BOARD_H

#include "cli/options/call.h"
#include "tour/chessboard.h"

/* From --board, or else 8x8. */
struct chessboard call_board(const struct call *call);

#endif
