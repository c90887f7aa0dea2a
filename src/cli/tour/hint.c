#include "base/json.h"
#include "cli/options/board.h"
#include "cli/options/format.h"
#include "cli/tour/input.h"
#include "cli/tour/modes.h"

static void write_text(struct buffer *text, passdoku_board board, const passdoku_knight_move *moves,
                       int count)
{
    char name[PASSDOKU_SQUARE_NAME_SIZE];
    for (int i = 0; i < count; i++)
        buffer_printf(text, "%s %d\n", passdoku_square_name(name, board, moves[i].square),
                      moves[i].onward);
}

static void write_json(struct buffer *json, passdoku_board board, const passdoku_knight_move *moves,
                       int count)
{
    char name[PASSDOKU_SQUARE_NAME_SIZE];
    json_open(json, NULL, '{');
    json_open(json, "moves", '[');
    for (int i = 0; i < count; i++) {
        json_open(json, NULL, '{');
        json_put_text(json, "square", passdoku_square_name(name, board, moves[i].square));
        json_put_integer(json, "onward", moves[i].onward);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_end_line(json);
}

void give_hint(const struct call *call)
{
    passdoku_context *context = call->context;
    const bool json = call_wants_json(call);
    passdoku_tour *route = call_route(call, call_board(call));
    const passdoku_board board = passdoku_tour_board(route);
    const int length = passdoku_tour_length(route);
    if (length == 0)
        die(EXIT_TROUBLE, "--hint needs to know where the knight is; give --start or --route");
    passdoku_knight_move moves[PASSDOKU_KNIGHT_MOVES];
    int count;
    must(context, passdoku_tour_next_moves(context, moves, &count, route), NULL);

    struct outfile out;
    struct buffer text = {0};
    outfile_open(&out, call, 0);
    (json ? write_json : write_text)(&text, board, moves, count);
    outfile_put(&out, &text);
    outfile_close(&out);
    buffer_free(&text);

    char name[PASSDOKU_SQUARE_NAME_SIZE];
    if (length == board.rows * board.columns) {
        must(context, passdoku_tour_check_whole(context, route, given(call, OPT_CLOSED)), NULL);
        say("no move is left: the tour is complete");
    } else if (count == 0) {
        die(EXIT_NO, "the knight is trapped on %s; without --hint, moves are taken back",
            name_move(name, route, length));
    }
    passdoku_tour_free(route);
}
