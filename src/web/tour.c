/* Knight's tours. A route comes as ints. */
#include "tour/exist.h"
#include "tour/finish.h"
#include "tour/warnsdorff.h"
#include "web/reply.h"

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
    put_open(&request->reply, "names", '[');
    for (int square = 0; !status && square < board_squares(board); square++)
        put_text(&request->reply, NULL, square_name(board, square).text);
    put_close(&request->reply, ']');
    return status;
}

static passdoku_status put_jumps(struct request *request, const struct route *route)
{
    struct buffer *json = &request->reply;
    struct choice choices[MOVES];
    const int count = route->count ? warnsdorff_choices(choices, route) : 0;
    put_open(json, "jumps", '[');
    for (int i = 0; i < count; i++) {
        put_open(json, NULL, '{');
        put_number(json, "square", choices[i].square);
        put_number(json, "onward", choices[i].onward);
        put_close(json, '}');
    }
    put_close(json, ']');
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
        put_text(&request->reply, "obstacle", exists ? "" : passdoku_message(request->context));
        put_truth(&request->reply, "closes", route_is_closed(&route));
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
        put_number(&request->reply, "takenBack", retreat.moves);
        put_truth(&request->reply, "fewest", retreat.is_fewest);
        put_open(&request->reply, "route", '[');
        for (int i = 0; i < route.count; i++)
            put_number(&request->reply, NULL, route.squares[i]);
        put_close(&request->reply, ']');
    }
    route_free(&route);
    return status;
}
