#include "cli/options/board.h"

struct chessboard call_board(const struct call *call)
{
    const char *rest = call->values[OPT_BOARD];
    struct chessboard board = USUAL_BOARD;
    if (rest && (!scan_chessboard(&rest, &board) || *rest))
        die(EXIT_TROUBLE, "--board needs a side, or rows and columns, such as 8 or 5x6, not \"%s\"",
            call->values[OPT_BOARD]);
    if (chessboard_check(call->context, board))
        die(EXIT_TROUBLE, "--board %s: %s", call->values[OPT_BOARD],
            passdoku_message(call->context));
    return board;
}
