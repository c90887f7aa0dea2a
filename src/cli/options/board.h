/* The board of a call. */
#ifndef CLI_BOARD_OPTION_H
#define CLI_BOARD_OPTION_H

#include "cli/options/call.h"
#include "tour/chessboard.h"

/* From --board, or else 8x8. */
struct chessboard call_board(const struct call *call);

#endif
