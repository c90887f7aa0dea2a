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

passdoku_status read_route(struct call *call, passdoku_reader in, passdoku_tour_expected expected)
{
    TRY(passdoku_tour_file_new(call->context, &call->tour_file, in));
    const passdoku_status status =
        passdoku_tour_read(call->context, &call->tour, call->tour_file, &expected);
    const int line = passdoku_tour_file_line(call->tour_file);
    if (status == PASSDOKU_BAD_ARGUMENT && line)
        return refuse(call, "line %d: %s", line, passdoku_message(call->context));
    if (!status && passdoku_tour_file_more(call->tour_file))
        return refuse(call, "line %d: this is a second route",
                      MAX(passdoku_tour_file_line(call->tour_file), 1));
    return status;
}

passdoku_status take_route(struct call *call)
{
    struct span moves = bytes_of(call, "moves");
    const struct span squares = bytes_of(call, "squares");
    passdoku_board board;
    int start;
    TRY(take_board(call, &board));
    TRY(take_start(call, &start, board));
    if (moves.bytes)
        return read_route(call, span_reader(&moves), (passdoku_tour_expected){.board = board});
    if (start != PASSDOKU_NO_SQUARE)
        return passdoku_tour_new(call->context, &call->tour, board, &start, 1);
    return passdoku_tour_new(call->context, &call->tour, board, (const void *)squares.bytes,
                             (int)(squares.size / sizeof(int)));
}
