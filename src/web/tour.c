/* Knight's tours. A route comes as ints. */
#include "passdoku.h"
#include "web/request.h"

static passdoku_status take_route(struct request *request, passdoku_tour **route,
                                  passdoku_board board, const struct bytes *squares)
{
    return passdoku_tour_new(request->context, route, board, (const int *)squares->data,
                             (int)(squares->size / sizeof(int)));
}

/* The names of its squares. */
EXPORT(passdoku_status, chessboard, struct request *request, int rows, int columns)
{
    const passdoku_board board = {rows, columns};
    const passdoku_status status = passdoku_board_check(request->context, board);
    char name[PASSDOKU_SQUARE_NAME_SIZE];
    json_open(&request->reply, "names", '[');
    for (int square = 0; !status && square < rows * columns; square++)
        json_put_text(&request->reply, NULL, passdoku_square_name(name, board, square));
    json_close(&request->reply, ']');
    return status;
}

static passdoku_status put_jumps(struct request *request, const passdoku_tour *route)
{
    struct buffer *json = &request->reply;
    passdoku_knight_move choices[PASSDOKU_KNIGHT_MOVES];
    int count;
    const passdoku_status status =
        passdoku_tour_next_moves(request->context, choices, &count, route);
    json_open(json, "jumps", '[');
    for (int i = 0; i < count; i++) {
        json_open(json, NULL, '{');
        json_put_integer(json, "square", choices[i].square);
        json_put_integer(json, "onward", choices[i].onward);
        json_close(json, '}');
    }
    json_close(json, ']');
    return status;
}

/* The legal jumps, the rule's choice first; and why no tour starts there, if none does. */
EXPORT(passdoku_status, jumps, struct request *request, int rows, int columns, bool closed,
       const struct bytes *squares)
{
    passdoku_tour *route;
    passdoku_status status = take_route(request, &route, (passdoku_board){rows, columns}, squares);
    if (!status)
        status = put_jumps(request, route);
    if (!status) {
        const int start = passdoku_tour_length(route) ? passdoku_tour_squares(route, NULL, NULL)[0]
                                                      : PASSDOKU_NO_SQUARE;
        const bool exists =
            !passdoku_tour_exists(request->context, passdoku_tour_board(route), closed, start);
        json_put_text(&request->reply, "obstacle",
                      exists ? "" : passdoku_message(request->context));
        json_put_boolean(&request->reply, "closes", passdoku_tour_is_closed(route));
    }
    passdoku_tour_free(route);
    return status;
}

EXPORT(passdoku_status, finish, struct request *request, int rows, int columns, bool closed,
       const struct bytes *squares)
{
    passdoku_tour *route;
    passdoku_status status = take_route(request, &route, (passdoku_board){rows, columns}, squares);
    if (!status)
        status = passdoku_tour_finish(request->context, route, closed);
    if (!status) {
        bool fewest;
        json_put_integer(&request->reply, "takenBack", passdoku_tour_taken_back(route, &fewest));
        json_put_boolean(&request->reply, "fewest", fewest);
        json_put_ints(&request->reply, "route", passdoku_tour_squares(route, NULL, NULL),
                      rows * columns);
    }
    passdoku_tour_free(route);
    return status;
}
