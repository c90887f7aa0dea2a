/* Knight's tours, which JavaScript keeps packed. */
#include "native/key.h"
#include "native/route.h"

static passdoku_status take_tour(struct call *call)
{
    return passdoku_tour_unpack(call->context, &call->tour, bytes_of(call, "tour").bytes);
}

/* Replies with the call's tour, and packs it as the output. */
static passdoku_status put_tour(struct call *call)
{
    struct buffer *json = &call->reply;
    int rows, columns;
    bool fewest;
    const int *squares = passdoku_tour_squares(call->tour, &rows, &columns);
    json_put_integer(json, "rows", rows);
    json_put_integer(json, "columns", columns);
    json_put_ints(json, "squares", squares, passdoku_tour_length(call->tour));
    json_put_boolean(json, "closed", passdoku_tour_is_closed(call->tour));
    json_put_integer(json, "takenBack", passdoku_tour_taken_back(call->tour, &fewest));
    json_put_boolean(json, "fewest", fewest);
    return passdoku_tour_pack(call->context, call_output(call), call->tour);
}

/* ---- Making one ---- */

CALL(routeOf)
{
    TRY(take_route(call));
    return put_tour(call);
}

CALL(readTour)
{
    TRY(read_route(call, call_input(), true));
    return put_tour(call);
}

CALL(finish)
{
    const passdoku_status status = is_given(call, "tour") ? take_tour(call) : take_route(call);
    if (status) /* a wrong move does not show that there is no tour */
        return status == PASSDOKU_NO_TOUR ? PASSDOKU_BAD_ARGUMENT : status;
    TRY(passdoku_tour_finish(call->context, call->tour, is_given(call, "closed")));
    return put_tour(call);
}

static passdoku_status take_recipe(struct call *call, passdoku_tour_recipe *recipe)
{
    const char *line = text_of(call, "recipe");
    if (line) {
        TRY(passdoku_recipe_of_text(call->context, &line, bytes_of(call, "key").bytes, line));
        return passdoku_tour_recipe_parse(call->context, recipe, line);
    }
    *recipe = (passdoku_tour_recipe){.number = number_of(call, "number", 1),
                                     .closed = is_given(call, "closed")};
    TRY(take_board(call, &recipe->board));
    return take_start(call, &recipe->start, recipe->board);
}

CALL(tourOfKey)
{
    passdoku_tour_recipe recipe;
    const char *line;
    TRY(take_recipe(call, &recipe));
    TRY(passdoku_tour_recipe_spell(call->context, &line, &recipe));
    json_put_text(&call->reply, "recipe", line);
    TRY(passdoku_tour_of_key(call->context, &call->tour, bytes_of(call, "key").bytes, &recipe));
    return put_tour(call);
}

/* ---- Questions ---- */

CALL(tourExists)
{
    passdoku_tour_recipe recipe;
    TRY(take_recipe(call, &recipe));
    if (passdoku_tour_exists(call->context, recipe.board, recipe.closed, recipe.start))
        json_put_text(&call->reply, "obstacle", passdoku_message(call->context));
    return PASSDOKU_OK;
}

CALL(squareNames)
{
    passdoku_board board;
    char name[PASSDOKU_SQUARE_NAME_SIZE];
    TRY(take_board(call, &board));
    json_open(&call->reply, "names", '[');
    for (int square = 0; square < board.rows * board.columns; square++)
        json_put_text(&call->reply, NULL, passdoku_square_name(name, board, square));
    json_close(&call->reply, ']');
    return PASSDOKU_OK;
}

CALL(nextMoves)
{
    struct buffer *json = &call->reply;
    passdoku_knight_move moves[PASSDOKU_KNIGHT_MOVES];
    int count;
    TRY(take_tour(call));
    TRY(passdoku_tour_next_moves(call->context, moves, &count, call->tour));
    json_open(json, "moves", '[');
    for (int i = 0; i < count; i++) {
        json_open(json, NULL, '{');
        json_put_integer(json, "square", moves[i].square);
        json_put_integer(json, "onward", moves[i].onward);
        json_close(json, '}');
    }
    json_close(json, ']');
    return PASSDOKU_OK;
}

CALL(checkTour)
{
    TRY(take_tour(call));
    const bool valid =
        !passdoku_tour_check_whole(call->context, call->tour, is_given(call, "closed"));
    json_put_boolean(&call->reply, "valid", valid);
    put_text_or_null(&call->reply, "reason", valid ? NULL : passdoku_message(call->context));
    return PASSDOKU_OK;
}

CALL(writeTour)
{
    const passdoku_key_settings settings = key_settings_of(call);
    passdoku_tour_style style = {.key_settings = &settings,
                                 .shows_taken_back = is_given(call, "showsTakenBack")};
    if (is_given(call, "format"))
        TRY(passdoku_tour_format_parse(call->context, &style.format, text_of(call, "format")));
    TRY(take_tour(call));
    return passdoku_tour_write(call->context, call_output(call), call->tour, &style);
}
