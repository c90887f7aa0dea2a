#include "cli/options/board.h"

passdoku_board call_board(const struct call *call)
{
    const char *value = call->values[OPT_BOARD];
    passdoku_board board = {0};
    if (!value)
        return board;
    if (!passdoku_board_parse(&board, value))
        die(EXIT_TROUBLE, "--board needs a side, or rows and columns, such as 8 or 5x6, not \"%s\"",
            value);
    if (passdoku_board_check(call->context, board))
        die(EXIT_TROUBLE, "--board %s: %s", value, passdoku_message(call->context));
    return board;
}

passdoku_board board_or_default(passdoku_board board)
{
    return board.rows ? board : (passdoku_board){8, 8};
}
