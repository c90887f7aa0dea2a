#include "tour/finish.h"

#include <string.h>

#include "tour/completion.h"
#include "tour/exist.h"
#include "tour/weave.h"

/* With more squares to go, the rule fails too often to be worth a try. Frozen, like the rule. */
enum { MOST_FOR_RULE = 2500 };

static passdoku_status weave_from_start(struct sequel *sequel)
{
    const struct route *route = &sequel->route;
    struct stream fixed = {0}; /* that of a seed of zeros */
    struct weaving weaving = {sequel->context, &fixed, route->board, sequel->closed,
                              .start = route->squares[0]};
    sequel->prospect = PROSPECT_FOUND;
    return weave(&weaving, route->squares);
}

/* From a start alone, it always finds a tour. */
static passdoku_status seek(struct sequel *sequel)
{
    const struct route *route = &sequel->route;
    if (route_is_whole(route)) {
        sequel->prospect =
            !sequel->closed || route_is_closed(route) ? PROSPECT_FOUND : PROSPECT_NONE;
        return PASSDOKU_OK;
    }
    if (board_squares(route->board) - route->count <= MOST_FOR_RULE) {
        const passdoku_status status = sequel_by_rule(sequel);
        if (status || sequel->prospect)
            return status;
    }
    if (route->count == 1)
        return weave_from_start(sequel);
    const bool four_wide = route->board.rows == 4 || route->board.columns == 4;
    return four_wide ? sequel_by_halves(sequel) : sequel_by_cover(sequel);
}

/*
 * If a part of the route can be finished, so can any shorter part. These are lengths of parts: the
 * longest that was finished, the shortest that was not, and the shortest that cannot be.
 */
struct bounds {
    int finished, unfinished, refuted;
};

/* Strides back ever farther, and once a part has been finished, halves what lies between. */
static int next_length(struct bounds bounds, int given)
{
    if (bounds.finished)
        return (bounds.finished + bounds.unfinished) / 2;
    return MAX(bounds.unfinished - MAX(given - bounds.unfinished, 1), 1);
}

static int shared_length(const struct route *route, const int *tour)
{
    int length = 0;
    while (length < route->count && route->squares[length] == tour[length])
        length++;
    return length;
}

/* `best` and `scratch` trade places as better tours turn up. */
static passdoku_status narrow_down(passdoku_context *context, struct bounds *bounds,
                                   const struct route *given, bool closed, struct route *best,
                                   struct route *scratch)
{
    while (bounds->finished + 1 < bounds->unfinished) {
        scratch->count = next_length(*bounds, given->count);
        memcpy(scratch->squares, given->squares, (size_t)scratch->count * sizeof(int));
        struct sequel sequel = {context, *scratch, .closed = closed};
        const passdoku_status status = seek(&sequel);
        if (status)
            return status;
        if (sequel.prospect == PROSPECT_FOUND) {
            *scratch = *best;
            *best = sequel.route;
            bounds->finished = shared_length(given, best->squares);
        } else {
            bounds->unfinished = scratch->count;
        }
        if (sequel.prospect == PROSPECT_NONE)
            bounds->refuted = scratch->count;
        if (bounds->finished >= bounds->unfinished)
            bounds->unfinished = bounds->refuted;
    }
    return PASSDOKU_OK;
}

passdoku_status route_finish(passdoku_context *context, struct route *route, bool closed,
                             struct retreat *retreat)
{
    const struct chessboard board = route->board;
    if (route->count == 0)
        route->squares[route->count++] = board_squares(board) - board.columns;
    struct route best = {0}, scratch = {0};
    struct bounds bounds = {0, route->count + 1, route->count + 1};
    passdoku_status status;
    if (!(status = tour_must_exist(context, board, closed, route->squares[0])) &&
        !(status = route_new(context, &best, board)) &&
        !(status = route_new(context, &scratch, board)) &&
        !(status = narrow_down(context, &bounds, route, closed, &best, &scratch))) {
        *retreat =
            (struct retreat){route->count - bounds.finished, bounds.refuted == bounds.finished + 1};
        const struct route given = *route;
        *route = (struct route){board, best.squares, board_squares(board)};
        best = given;
    }
    route_free(&best);
    route_free(&scratch);
    return status;
}
