#include "cli/tour/source.h"

#include "cli/options/printed.h"
#include "cli/options/series.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"
#include "cli/tour/input.h"

const enum option tour_key_options[] = {
    OPT_PASSPHRASE_FILE, OPT_PASSPHRASE, OPT_KEY,       OPT_RANDOM, OPT_RECIPE,
    OPT_NUMBER,          OPT_COUNT,      OPT_KEY_CHECK, OPT_SALT,   OPT_KDF_MEMORY,
    OPT_KDF_PASSES,      OPT_KDF_LANES,  OPT_END};

static void take_recipe(struct tour_source *source, const struct call *call, passdoku_board board)
{
    passdoku_context *context = call->context;
    call_excludes(call, OPT_RECIPE,
                  (enum option[]){OPT_BOARD, OPT_START, OPT_CLOSED, OPT_NUMBER, OPT_END});
    must(context, passdoku_tour_recipe_parse(context, &source->first, call->values[OPT_RECIPE]),
         NULL);
    if (call->recipes && passdoku_recipe_list_size(call->recipes) > 1)
        die(EXIT_TROUBLE, "--recipe has several recipes; for tours, give one and --count");
    const passdoku_board own = source->first.board;
    if (board.rows && (own.rows != board.rows || own.columns != board.columns))
        die(EXIT_NO, "--recipe: its board is %dx%d, not %dx%d", own.rows, own.columns, board.rows,
            board.columns);
}

void tour_source_open(struct tour_source *source, const struct call *call, passdoku_board board)
{
    *source = (struct tour_source){.count = call_recipe_count(call, 0, UINT64_MAX)};
    for (const enum option *option = tour_key_options; *option; option++)
        source->keyed |= given(call, *option);
    check_key_options(call);

    if (given(call, OPT_RECIPE)) {
        take_recipe(source, call, board);
    } else {
        const passdoku_tour *route = source->route = call_route(call, board);
        const passdoku_tour_recipe first = source->first = (passdoku_tour_recipe){
            .board = passdoku_tour_board(route),
            .number = call_number(call, OPT_NUMBER, 1, UINT64_MAX),
            .closed = given(call, OPT_CLOSED),
            .start = passdoku_tour_length(route) ? passdoku_tour_squares(route, NULL, NULL)[0]
                                                 : PASSDOKU_NO_SQUARE,
        };
        must(call->context,
             passdoku_tour_exists(call->context, first.board, first.closed, first.start), NULL);
    }
    must_have_numbers(source->first.number, source->count);
}

static void finish_route(passdoku_context *context, passdoku_tour *route, bool closed)
{
    const int length = passdoku_tour_length(route);
    progress_follow(context, 0);
    must(context, passdoku_tour_finish(context, route, closed), NULL);

    bool fewest;
    char name[PASSDOKU_SQUARE_NAME_SIZE];
    const int moves = passdoku_tour_taken_back(route, &fewest), kept = length - moves;
    if (moves)
        say("took back %d move%s, to move %d, %s; %s", moves, moves > 1 ? "s" : "", kept,
            name_move(name, route, kept),
            fewest ? "that is proved the fewest" : "fewer might do: that is not proved");
}

void tour_source_prepare(struct tour_source *source, const struct call *call)
{
    if (source->keyed) {
        source->key = secret_key(call);
        source->key_settings = call_key_settings(call, source->key);
    } else {
        finish_route(call->context, source->route, source->first.closed);
    }
}

void tour_source_free(struct tour_source *source)
{
    passdoku_tour_free(source->route);
}
