#include "tour/tour.h"

#include <stdlib.h>

#include "platform/crypto.h"

static passdoku_status add_square(passdoku_context *context, passdoku_tour *route, int *numbers,
                                  int square, bool as_in_chess)
{
    const passdoku_board board = route->board;
    const int number = route->count + 1;
    if (square < 0 || square >= board_squares(board))
        return FAIL(context, PASSDOKU_NO_TOUR, "move %d is off the %dx%d board", number, board.rows,
                    board.columns);
    if (numbers[square])
        return FAIL(context, PASSDOKU_NO_TOUR, "move %d repeats %s, which was move %d", number,
                    coordinates_name(coordinates_of(board, square, as_in_chess)).text,
                    numbers[square]);
    if (route->count && move_between(board, tour_head(route), square) == NO_MOVE)
        return FAIL(context, PASSDOKU_NO_TOUR, "move %d, from %s to %s, is not a knight's move",
                    number,
                    coordinates_name(coordinates_of(board, tour_head(route), as_in_chess)).text,
                    coordinates_name(coordinates_of(board, square, as_in_chess)).text);
    numbers[square] = number;
    route->squares[route->count++] = square;
    return PASSDOKU_OK;
}

/* A whole tour may end with its start again. */
static passdoku_status add_squares(passdoku_context *context, passdoku_tour *route,
                                   const int *squares, int count, bool as_in_chess)
{
    int *numbers = tour_numbers(route);
    passdoku_status status = numbers ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
    for (int i = 0; i < count && !status; i++)
        if (i < count - 1 || squares[i] != squares[0] || !passdoku_tour_is_closed(route))
            status = add_square(context, route, numbers, squares[i], as_in_chess);
    free(numbers);
    return status;
}

passdoku_status tour_of_squares(passdoku_context *context, passdoku_tour **tour,
                                passdoku_board board, const int *squares, int count,
                                bool as_in_chess)
{
    *tour = NULL;
    if (count < 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a route cannot have %d squares", count);
    if (passdoku_board_check(context, board))
        return PASSDOKU_BAD_ARGUMENT;
    if (!(*tour = malloc(sizeof **tour)))
        return FAIL_NO_MEMORY(context);
    **tour = (passdoku_tour){board, .squares = malloc((size_t)board_squares(board) * sizeof(int))};
    passdoku_status status = (*tour)->squares ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
    if (!status && count)
        status = add_squares(context, *tour, squares, count, as_in_chess);
    return tour_drop_on_failure(tour, status);
}

passdoku_status passdoku_tour_new(passdoku_context *context, passdoku_tour **tour,
                                  passdoku_board board, const int *route, int count)
{
    return tour_of_squares(context, tour, board, route, count, has_chess_names(board));
}

void passdoku_tour_free(passdoku_tour *tour)
{
    if (tour)
        wipe_and_free(tour->squares, (size_t)tour->count * sizeof(int));
    free(tour);
}

passdoku_status tour_drop_on_failure(passdoku_tour **tour, passdoku_status status)
{
    if (status) {
        passdoku_tour_free(*tour);
        *tour = NULL;
    }
    return status;
}

static passdoku_status name_missing(passdoku_context *context, const passdoku_tour *route)
{
    int *numbers = tour_numbers(route), square = 0;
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

passdoku_status passdoku_tour_check_whole(passdoku_context *context, const passdoku_tour *tour,
                                          bool closed)
{
    if (!tour_is_whole(tour))
        return name_missing(context, tour);
    if (closed && !passdoku_tour_is_closed(tour))
        return FAIL(context, PASSDOKU_NO_TOUR,
                    "the tour is not closed: its end, %s, is no knight's move from its start, %s",
                    square_name(tour->board, tour_head(tour)).text,
                    square_name(tour->board, tour->squares[0]).text);
    return PASSDOKU_OK;
}

passdoku_status passdoku_tour_check(passdoku_context *context, int rows, int columns, bool closed,
                                    const int *route, int count)
{
    passdoku_tour *tour;
    passdoku_status status =
        passdoku_tour_new(context, &tour, (passdoku_board){rows, columns}, route, count);
    if (!status)
        status = passdoku_tour_check_whole(context, tour, closed);
    passdoku_tour_free(tour);
    return status;
}

passdoku_board passdoku_tour_board(const passdoku_tour *tour)
{
    return tour->board;
}

int passdoku_tour_length(const passdoku_tour *tour)
{
    return tour->count;
}

const int *passdoku_tour_squares(const passdoku_tour *tour, int *rows, int *columns)
{
    if (rows)
        *rows = tour->board.rows;
    if (columns)
        *columns = tour->board.columns;
    return tour->squares;
}

bool passdoku_tour_is_closed(const passdoku_tour *tour)
{
    return tour_is_whole(tour) &&
           move_between(tour->board, tour_head(tour), tour->squares[0]) != NO_MOVE;
}

int passdoku_tour_taken_back(const passdoku_tour *tour, bool *fewest)
{
    if (fewest)
        *fewest = !tour->may_be_too_many;
    return tour->taken_back;
}

int *tour_numbers(const passdoku_tour *route)
{
    int *numbers = calloc((size_t)board_squares(route->board), sizeof *numbers);
    for (int i = 0; numbers && i < route->count; i++)
        numbers[route->squares[i]] = i + 1;
    return numbers;
}
