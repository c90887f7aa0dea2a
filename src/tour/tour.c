#include "tour/tour.h"

#include <stdlib.h>

#include "platform/crypto.h"

passdoku_status route_new(passdoku_context *context, struct route *route, struct chessboard board)
{
    *route = (struct route){0};
    const passdoku_status status = chessboard_check(context, board);
    if (status)
        return status;
    *route = (struct route){board, .squares = malloc((size_t)board_squares(board) * sizeof(int))};
    return route->squares ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
}

void route_free(struct route *route)
{
    wipe_and_free(route->squares, (size_t)route->count * sizeof(int));
    *route = (struct route){0};
}

static passdoku_status add_square(passdoku_context *context, struct route *route, int *numbers,
                                  int square, bool as_in_chess)
{
    const struct chessboard board = route->board;
    const int number = route->count + 1;
    if (square < 0 || square >= board_squares(board))
        return FAIL(context, PASSDOKU_NO_TOUR, "move %d is off the %dx%d board", number, board.rows,
                    board.columns);
    if (numbers[square])
        return FAIL(context, PASSDOKU_NO_TOUR, "move %d repeats %s, which was move %d", number,
                    address_name(address_of(board, square, as_in_chess)).text, numbers[square]);
    if (route->count && move_between(board, route_head(route), square) == NO_MOVE)
        return FAIL(context, PASSDOKU_NO_TOUR, "move %d, from %s to %s, is not a knight's move",
                    number, address_name(address_of(board, route_head(route), as_in_chess)).text,
                    address_name(address_of(board, square, as_in_chess)).text);
    numbers[square] = number;
    route->squares[route->count++] = square;
    return PASSDOKU_OK;
}

passdoku_status route_of_squares(passdoku_context *context, struct route *route,
                                 struct chessboard board, const int *squares, int count,
                                 bool as_in_chess)
{
    passdoku_status status = route_new(context, route, board);
    if (status)
        return status;
    int *numbers = route_numbers(route);
    if (!numbers)
        return FAIL_NO_MEMORY(context);
    for (int i = 0; i < count && !status; i++)
        if (i < count - 1 || squares[i] != squares[0] || !route_is_closed(route))
            status = add_square(context, route, numbers, squares[i], as_in_chess);
    free(numbers);
    return status;
}

static passdoku_status name_missing(passdoku_context *context, const struct route *route)
{
    int *numbers = route_numbers(route), square = 0;
    if (!numbers)
        return FAIL_NO_MEMORY(context);
    while (numbers[square])
        square++;
    free(numbers);
    return FAIL(context, PASSDOKU_NO_TOUR,
                "the route visits %d of the %d squares of %dx%d, and misses %s%s", route->count,
                board_squares(route->board), route->board.rows, route->board.columns,
                square_name(route->board, square).text,
                route->count < board_squares(route->board) - 1 ? ", for one" : "");
}

passdoku_status route_must_be_tour(passdoku_context *context, const struct route *route,
                                   bool closed)
{
    if (!route_is_whole(route))
        return name_missing(context, route);
    if (closed && !route_is_closed(route))
        return FAIL(context, PASSDOKU_NO_TOUR,
                    "the tour is not closed: its end, %s, is no knight's move from its start, %s",
                    square_name(route->board, route_head(route)).text,
                    square_name(route->board, route->squares[0]).text);
    return PASSDOKU_OK;
}

int *route_numbers(const struct route *route)
{
    int *numbers = calloc((size_t)board_squares(route->board), sizeof *numbers);
    for (int i = 0; numbers && i < route->count; i++)
        numbers[route->squares[i]] = i + 1;
    return numbers;
}
