/* Knight's tours. A route comes as ints. */
#include "tour/exist.h"
#include "tour/finish.h"
#include "tour/warnsdorff.h"
#include "web/request.h"

static passdoku_status take_route(struct request *request, struct route *route,
                                  struct chessboard board, const struct bytes *squares)
{
    return route_of_squares(request->context, route, board, (const int *)squares->data,
                            (int)(squares->size / sizeof(int)), has_chess_names(board));
}

/* The names of its squares. */
EXPORT(passdoku_status, chessboard, struct request *request, int rows, int columns)
{
    const struct chessboard board = {rows, columns};
    const passdoku_status status = chessboard_check(request->context, board);
    json_open(&request->reply, "names", '[');
    for (int square = 0; !status && square < board_squares(board); square++)
        json_put_text(&request->reply, NULL, square_name(board, square).text);
    json_close(&request->reply, ']');
    return status;
}

static passdoku_status put_jumps(struct request *request, const struct route *route)
{
    struct buffer *json = &request->reply;
    struct choice choices[MOVES];
    const int count = route->count ? warnsdorff_choices(choices, route) : 0;
    json_open(json, "jumps", '[');
    for (int i = 0; i < count; i++) {
        json_open(json, NULL, '{');
        json_put_integer(json, "square", choices[i].square);
        json_put_integer(json, "onward", choices[i].onward);
        json_close(json, '}');
    }
    json_close(json, ']');
    return count < 0 ? FAIL_NO_MEMORY(request->context) : PASSDOKU_OK;
}

/* The legal jumps, the rule's choice first; and why no tour starts there, if none does. */
EXPORT(passdoku_status, jumps, struct request *request, int rows, int columns, bool closed,
       const struct bytes *squares)
{
    struct route route = {0};
    passdoku_status status =
        take_route(request, &route, (struct chessboard){rows, columns}, squares);
    if (!status)
        status = put_jumps(request, &route);
    if (!status) {
        const bool exists = !tour_must_exist(request->context, route.board, closed,
                                             route.count ? route.squares[0] : NO_SQUARE);
        json_put_text(&request->reply, "obstacle",
                      exists ? "" : passdoku_message(request->context));
        json_put_boolean(&request->reply, "closes", route_is_closed(&route));
    }
    route_free(&route);
    return status;
}

EXPORT(passdoku_status, finish, struct request *request, int rows, int columns, bool closed,
       const struct bytes *squares)
{
    struct route route = {0};
    struct retreat retreat;
    passdoku_status status =
        take_route(request, &route, (struct chessboard){rows, columns}, squares);
    if (!status)
        status = route_finish(request->context, &route, closed, &retreat);
    if (!status) {
        json_put_integer(&request->reply, "takenBack", retreat.moves);
        json_put_boolean(&request->reply, "fewest", retreat.is_fewest);
        json_open(&request->reply, "route", '[');
        for (int i = 0; i < route.count; i++)
            json_put_integer(&request->reply, NULL, route.squares[i]);
        json_close(&request->reply, ']');
    }
    route_free(&route);
    return status;
}
