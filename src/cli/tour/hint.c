#include <stdlib.h>

#include "cli/options/format.h"
#include "cli/tour/input.h"
#include "cli/tour/modes.h"
#include "tour/warnsdorff.h"

static void write_text(struct buffer *text, struct chessboard board, const struct choice *choices,
                       int count)
{
    for (int i = 0; i < count; i++)
        buffer_printf(text, "%s %d\n", square_name(board, choices[i].square).text,
                      choices[i].onward);
}

static void write_json(struct buffer *text, struct chessboard board, const struct choice *choices,
                       int count)
{
    json_t *moves = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(moves, json_pack("{ss si}", "square",
                                               square_name(board, choices[i].square).text, "onward",
                                               choices[i].onward));
    json_t *object = json_pack("{so}", "moves", moves);
    write_json_line(text, object);
    json_decref(object);
}

void give_hint(const struct call *call)
{
    const bool json = call_wants_json(call);
    struct route route = call_route(call, given_board(call));
    if (route.count == 0)
        die(EXIT_TROUBLE, "--hint needs to know where the knight is; give --start or --route");
    struct choice choices[MOVES];
    const int count = warnsdorff_choices(choices, &route);
    must_have_memory(count >= 0);

    struct outfile out;
    struct buffer text = {0};
    outfile_open(&out, call, 0);
    (json ? write_json : write_text)(&text, route.board, choices, count);
    outfile_put(&out, &text);
    outfile_close(&out);
    buffer_free(&text);

    if (route_is_whole(&route)) {
        must(call->context, route_must_be_tour(call->context, &route, given(call, OPT_CLOSED)),
             NULL);
        say("no move is left: the tour is complete");
    } else if (count == 0) {
        die(EXIT_NO, "the knight is trapped on %s; without --hint, moves are taken back",
            square_name(route.board, route_head(&route)).text);
    }
    route_free(&route);
}
