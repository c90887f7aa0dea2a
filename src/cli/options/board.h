/* The chessboard of a call. */
#ifndef CLI_OPTIONS_BOARD_H
#define CLI_OPTIONS_BOARD_H

#include "cli/options/call.h"

/* From --board, or zeros if it is not given. */
passdoku_board call_board(const struct call *call);

/* 8x8 for zeros. */
passdoku_board board_or_default(passdoku_board board);

#endif
