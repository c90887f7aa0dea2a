/* A route from a board that has each move's number on its square. */
#include "read/numbers.h"
#include "read/route.h"

/* Zeros are empty squares. But moves count from a lone one, unless they reach the last. */
static int first_number(const int *numbers, int squares)
{
    int zeros = 0, last_moves = 0;
    for (int square = 0; square < squares; square++) {
        zeros += numbers[square] == 0;
        last_moves += numbers[square] == squares;
    }
    return zeros != 1 || last_moves;
}

/* The moves are yet to be checked. */
static passdoku_status put_in_order(passdoku_context *context, struct route *order,
                                    const int *numbers)
{
    const struct chessboard board = order->board;
    const int total = board_squares(board), first = first_number(numbers, total);
    int *squares = order->squares;
    for (int place = 0; place < total; place++)
        squares[place] = NO_SQUARE;
    for (int square = 0; square < total; square++) {
        const int place = numbers[square] - first;
        if (place >= total)
            return FAIL(context, PASSDOKU_NO_TOUR, "%s has move %d, on a board of %d squares",
                        square_name(board, square).text, numbers[square], total);
        if (place >= 0 && squares[place] != NO_SQUARE)
            return FAIL(context, PASSDOKU_NO_TOUR, "move %d is repeated, on %s and on %s",
                        numbers[square], square_name(board, squares[place]).text,
                        square_name(board, square).text);
        if (place >= 0)
            squares[place] = square;
        order->count = MAX(order->count, place + 1);
    }
    if (order->count == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the board has no move 1");
    for (int place = 0; place < order->count; place++)
        if (squares[place] == NO_SQUARE)
            return FAIL(context, PASSDOKU_NO_TOUR, "move %d is on no square", place + first);
    return PASSDOKU_OK;
}

static passdoku_status check_shape(const struct route_reading *reading, struct chessboard board)
{
    if (board.rows == 0)
        return FAIL(reading->context, PASSDOKU_BAD_ARGUMENT, "there is no board in it");
    if (board.columns == 2 && board.rows >= SMALLEST_TOUR)
        return FAIL(reading->context, PASSDOKU_BAD_ARGUMENT,
                    "these look like rows and columns; write the squares as e4 or as r5c5");
    return board_must_be(reading->context, board, reading->board);
}

passdoku_status read_number_table(struct route_reading *reading, struct route *route)
{
    passdoku_context *context = reading->context;
    struct numbers numbers;
    struct route order = {0};
    passdoku_status status;
    if (!(status = read_numbers(context, &numbers, &reading->page, reading->board)) &&
        !(status = check_shape(reading, numbers.board)) &&
        !(status = route_new(context, &order, numbers.board)) &&
        !(status = put_in_order(context, &order, numbers_in(&numbers))))
        status = route_of_squares(context, route, order.board, order.squares, order.count,
                                  has_chess_names(order.board));
    route_free(&order);
    buffer_free(&numbers.cells);
    return status;
}
