#include "native/route.h"

passdoku_status take_board(struct call *call, passdoku_board *board)
{
    const char *text = text_of(call, "board");
    if (!passdoku_board_parse(board, text ? text : "8"))
        return refuse(call, "a board is a side such as 8, or rows and columns such as \"5x6\"");
    return passdoku_board_check(call->context, *board);
}

passdoku_status take_start(struct call *call, int *start, passdoku_board board)
{
    const char *name = text_of(call, "start");
    *start =
        is_given(call, "startIndex") ? (int)number_of(call, "startIndex", 0) : PASSDOKU_NO_SQUARE;
    if (name && !passdoku_square_parse(start, board, name))
        return refuse(call, "the start is a square, such as \"e4\" or \"r5c5\"");
    if (name ? *start == PASSDOKU_NO_SQUARE : *start >= board.rows * board.columns)
        return refuse(call, "the start is off the %dx%d board", board.rows, board.columns);
    return PASSDOKU_OK;
}

passdoku_status read_route(struct call *call, passdoku_reader in, bool is_whole)
{
    passdoku_tour_expected expected = {.is_whole = is_whole};
    if (is_given(call, "board"))
        TRY(take_board(call, &expected.board));
    return passdoku_tour_read_one(call->context, &call->tour, in, &expected);
}

passdoku_status take_route(struct call *call)
{
    struct span moves = bytes_of(call, "moves");
    const struct span squares = bytes_of(call, "squares");
    passdoku_board board;
    int start;
    if (moves.bytes)
        return read_route(call, span_reader(&moves), false);
    TRY(take_board(call, &board));
    TRY(take_start(call, &start, board));
    if (start != PASSDOKU_NO_SQUARE)
        return passdoku_tour_new(call->context, &call->tour, board, &start, 1);
    return passdoku_tour_new(call->context, &call->tour, board, (const void *)squares.bytes,
                             (int)(squares.size / sizeof(int)));
}
