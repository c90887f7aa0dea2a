/* Finding a tour that begins with a route, or with as much of it as can be. */
#include <string.h>

#include "tour/builder.h"
#include "tour/cover_search.h"
#include "tour/four_wide.h"
#include "tour/warnsdorff.h"

/* With more squares to go, the rule fails too often to be worth a try. Frozen, like the rule. */
enum { MOST_FOR_RULE = 2500 };

static passdoku_status build_from_start(struct completion *completion)
{
    const passdoku_tour *route = &completion->route;
    struct stream fixed = {0}; /* that of a seed of zeros */
    struct tour_builder builder = {completion->context, &fixed, route->board, completion->closed,
                                   .start = route->squares[0]};
    completion->outcome = OUTCOME_FOUND;
    return build_tour(&builder, route->squares);
}

/* From a start alone, it always finds a tour. */
static passdoku_status seek(struct completion *completion)
{
    const passdoku_tour *route = &completion->route;
    if (tour_is_whole(route)) {
        completion->outcome =
            !completion->closed || passdoku_tour_is_closed(route) ? OUTCOME_FOUND : OUTCOME_NONE;
        return PASSDOKU_OK;
    }
    if (board_squares(route->board) - route->count <= MOST_FOR_RULE) {
        const passdoku_status status = complete_by_warnsdorff(completion);
        if (status || completion->outcome)
            return status;
    }
    if (route->count == 1)
        return build_from_start(completion);
    const bool four_wide = route->board.rows == 4 || route->board.columns == 4;
    return four_wide ? complete_by_halves(completion) : complete_by_cover(completion);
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

static int shared_length(const passdoku_tour *route, const int *tour)
{
    int length = 0;
    while (length < route->count && route->squares[length] == tour[length])
        length++;
    return length;
}

/* `best` and `scratch` trade places as better tours turn up. */
static passdoku_status narrow_down(passdoku_context *context, struct bounds *bounds,
                                   const passdoku_tour *given, bool closed, passdoku_tour *best,
                                   passdoku_tour *scratch)
{
    while (bounds->finished + 1 < bounds->unfinished) {
        scratch->count = next_length(*bounds, given->count);
        memcpy(scratch->squares, given->squares, (size_t)scratch->count * sizeof(int));
        struct completion completion = {context, *scratch, .closed = closed};
        const passdoku_status status = seek(&completion);
        if (status)
            return status;
        if (completion.outcome == OUTCOME_FOUND) {
            *scratch = *best;
            *best = completion.route;
            bounds->finished = shared_length(given, best->squares);
        } else {
            bounds->unfinished = scratch->count;
        }
        if (completion.outcome == OUTCOME_NONE)
            bounds->refuted = scratch->count;
        if (bounds->finished >= bounds->unfinished)
            bounds->unfinished = bounds->refuted;
    }
    return PASSDOKU_OK;
}

passdoku_status passdoku_tour_finish(passdoku_context *context, passdoku_tour *tour, bool closed)
{
    if (closed ? passdoku_tour_is_closed(tour) : tour_is_whole(tour))
        return PASSDOKU_OK;
    const passdoku_board board = tour->board;
    passdoku_tour given = *tour, *best = NULL, *scratch = NULL;
    if (given.count == 0)
        given.squares[given.count++] = board_squares(board) - board.columns;
    struct bounds bounds = {0, given.count + 1, given.count + 1};
    passdoku_status status;
    if (!(status = passdoku_tour_exists(context, board, closed, given.squares[0])) &&
        !(status = passdoku_tour_new(context, &best, board, NULL, 0)) &&
        !(status = passdoku_tour_new(context, &scratch, board, NULL, 0)) &&
        !(status = narrow_down(context, &bounds, &given, closed, best, scratch))) {
        *tour = (passdoku_tour){board, best->squares, board_squares(board),
                                .taken_back = given.count - bounds.finished,
                                .may_be_too_many = bounds.refuted != bounds.finished + 1};
        *best = given; /* to be freed */
    }
    passdoku_tour_free(best);
    passdoku_tour_free(scratch);
    return status;
}

passdoku_status passdoku_tour_find(passdoku_context *context, passdoku_tour **tour, int rows,
                                   int columns, bool closed, const int *route, int count)
{
    const passdoku_status status =
        passdoku_tour_new(context, tour, (passdoku_board){rows, columns}, route, count);
    if (status)
        return status == PASSDOKU_NO_TOUR ? PASSDOKU_BAD_ARGUMENT : status;
    return tour_drop_on_failure(tour, passdoku_tour_finish(context, *tour, closed));
}
