/* Knight's tours. A route comes as ints. */
#include "native/old/request.h"

static passdoku_status take_route(passdoku_context *context, passdoku_tour **tour,
                                  passdoku_board board, const struct bytes *squares)
{
    return passdoku_tour_new(context, tour, board, (const int *)squares->data,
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

static passdoku_status put_jumps(struct request *request, const passdoku_tour *tour)
{
    struct buffer *json = &request->reply;
    passdoku_knight_move moves[PASSDOKU_KNIGHT_MOVES];
    int count;
    const passdoku_status status = passdoku_tour_next_moves(request->context, moves, &count, tour);
    json_open(json, "jumps", '[');
    for (int i = 0; !status && i < count; i++) {
        json_open(json, NULL, '{');
        json_put_integer(json, "square", moves[i].square);
        json_put_integer(json, "onward", moves[i].onward);
        json_close(json, '}');
    }
    json_close(json, ']');
    return status;
}

/* The legal jumps, the rule's choice first; and why no tour starts there, if none does. */
EXPORT(passdoku_status, jumps, struct request *request, int rows, int columns, bool closed,
       const struct bytes *squares)
{
    const passdoku_board board = {rows, columns};
    passdoku_tour *tour;
    passdoku_status status = take_route(request->context, &tour, board, squares);
    if (!status)
        status = put_jumps(request, tour);
    if (!status) {
        const int start = passdoku_tour_length(tour) ? *passdoku_tour_squares(tour, NULL, NULL)
                                                     : PASSDOKU_NO_SQUARE;
        const bool exists = !passdoku_tour_exists(request->context, board, closed, start);
        json_put_text(&request->reply, "obstacle",
                      exists ? "" : passdoku_message(request->context));
        json_put_boolean(&request->reply, "closes", passdoku_tour_is_closed(tour));
    }
    passdoku_tour_free(tour);
    return status;
}

EXPORT(passdoku_status, finish, struct request *request, int rows, int columns, bool closed,
       const struct bytes *squares)
{
    passdoku_tour *tour;
    passdoku_status status =
        take_route(request->context, &tour, (passdoku_board){rows, columns}, squares);
    if (!status)
        status = passdoku_tour_finish(request->context, tour, closed);
    if (!status) {
        bool fewest;
        json_put_integer(&request->reply, "takenBack", passdoku_tour_taken_back(tour, &fewest));
        json_put_boolean(&request->reply, "fewest", fewest);
        json_put_ints(&request->reply, "route", passdoku_tour_squares(tour, NULL, NULL),
                      passdoku_tour_length(tour));
    }
    passdoku_tour_free(tour);
    return status;
}
