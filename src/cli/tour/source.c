#include "cli/tour/source.h"

#include "cli/options/series.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"
#include "cli/tour/input.h"
#include "tour/exist.h"

const enum option tour_key_options[] = {
    OPT_PASSPHRASE_FILE, OPT_PASSPHRASE, OPT_KEY,       OPT_RANDOM, OPT_RECIPE,
    OPT_NUMBER,          OPT_COUNT,      OPT_KEY_CHECK, OPT_SALT,   OPT_KDF_MEMORY,
    OPT_KDF_PASSES,      OPT_KDF_LANES,  OPT_END};

static void take_recipe(struct tour_source *source, const struct call *call,
                        struct chessboard board)
{
    passdoku_context *context = call->context;
    call_excludes(call, OPT_RECIPE,
                  (enum option[]){OPT_BOARD, OPT_START, OPT_CLOSED, OPT_NUMBER, OPT_END});
    must(context, tour_recipe_parse(context, &source->first, call->values[OPT_RECIPE]), NULL);
    must(context, board_must_be(context, source->first.board, board), "--recipe");
}

void tour_source_open(struct tour_source *source, const struct call *call, struct chessboard board)
{
    *source = (struct tour_source){.count = call_number(call, OPT_COUNT, 1, UINT64_MAX)};
    for (const enum option *option = tour_key_options; *option; option++)
        source->keyed |= given(call, *option);
    check_key_options(call);

    if (given(call, OPT_RECIPE)) {
        take_recipe(source, call, board);
    } else {
        const struct route route = source->route = call_route(call, board);
        const struct tour_recipe first = source->first = (struct tour_recipe){
            route.board, call_number(call, OPT_NUMBER, 1, UINT64_MAX), given(call, OPT_CLOSED),
            route.count ? route.squares[0] : NO_SQUARE};
        must(call->context, tour_must_exist(call->context, first.board, first.closed, first.start),
             NULL);
    }
    must_have_numbers(source->first.number, source->count);
}

static void finish_route(struct tour_source *source, const struct call *call)
{
    struct route *route = &source->route;
    const int given_squares = route->count;
    progress_follow(call->context, 0);
    must(call->context, route_finish(call->context, route, source->first.closed, &source->retreat),
         NULL);
    const struct retreat retreat = source->retreat;
    const int kept = given_squares - retreat.moves;
    if (retreat.moves)
        say("took back %d move%s, to move %d, %s; %s", retreat.moves, retreat.moves > 1 ? "s" : "",
            kept, square_name(route->board, route->squares[kept - 1]).text,
            retreat.is_fewest ? "that is proved the fewest" : "fewer might do: that is not proved");
}

void tour_source_prepare(struct tour_source *source, const struct call *call)
{
    if (source->keyed) {
        source->key = secret_key(call);
        source->key_settings = call_origin(call, source->key);
    } else {
        finish_route(source, call);
    }
}

void tour_source_free(struct tour_source *source)
{
    route_free(&source->route);
}
