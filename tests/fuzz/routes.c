/*
 * Knight's routes, as lists, tables or JSON. One that is accepted is made of knight's moves, and is
 * the same when it is written and read again. Reading always moves on.
 *
 * Two bytes choose --board, and whether this is --check, --route, or that with --start.
 */
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "tour/formats/json.h"
#include "tour/formats/write.h"

enum { MOST_ROUTES = 8 };

static void check_moves(const struct route *route)
{
    const int columns = route->board.columns;
    for (int i = 0; i < route->count; i++) {
        const int to = route->squares[i], from = route->squares[MAX(i - 1, 0)];
        MUST(to >= 0 && to < board_squares(route->board));
        MUST(!i || abs((to / columns - from / columns) * (to % columns - from % columns)) == 2);
        for (int earlier = 0; earlier < i; earlier++)
            MUST(route->squares[earlier] != to);
    }
}

/* It empties the text. */
static void check_text(passdoku_context *context, struct buffer *text, const struct route *route,
                       struct chessboard board)
{
    struct route_reading reading = {context, .board = board, .wants_tours = route_is_whole(route)};
    struct span rest = buffer_span(text);
    struct route again;
    MUST(page_read(context, &reading.page, span_reader(&rest)) == PASSDOKU_OK);
    MUST(routes_remain(&reading) && read_any_route(&reading, &again) == PASSDOKU_OK);
    MUST(!routes_remain(&reading));
    MUST(again.board.rows == route->board.rows && again.board.columns == route->board.columns);
    MUST(again.count == route->count);
    MUST(memcmp(again.squares, route->squares, (size_t)route->count * sizeof(int)) == 0);
    route_free(&again);
    page_free(&reading.page);
    buffer_free(text);
}

static void check_writing(passdoku_context *context, const struct route *route)
{
    const struct chessboard untold = {0};
    struct buffer text = {0};
    write_tour_moves(&text, route, " ");
    check_text(context, &text, route, route_is_whole(route) ? untold : route->board);
    if (!route_is_whole(route))
        return;
    write_tour_grid(&text, route, NULL);
    check_text(context, &text, route, untold);
    write_tour_csv(&text, route, NULL);
    check_text(context, &text, route, untold);
    json_t *object = json_object();
    json_add_tour_summary(object, route);
    write_tour_json(&text, object, route, NULL);
    json_decref(object);
    check_text(context, &text, route, untold);
}

void fuzz(passdoku_context *context, struct span input)
{
    static const struct chessboard boards[] = {{0, 0}, {3, 4}, {8, 8}, {3, 28}};
    static const struct address corner = {1, 1, true};
    struct route_reading reading = {context, .board = boards[take_choice(&input, COUNT(boards))]};
    const size_t use = take_choice(&input, 3);
    reading.wants_tours = use == 0;
    reading.start = use == 2 ? &corner : NULL;

    passdoku_status status = page_read(context, &reading.page, span_reader(&input));
    for (int i = 0; i < MOST_ROUTES && !status && routes_remain(&reading); i++) {
        const char *before = reading.page.line;
        struct route route;
        status = read_any_route(&reading, &route);
        if (!status && route.count) {
            check_moves(&route);
            check_writing(context, &route);
        }
        status = status == PASSDOKU_NO_TOUR ? PASSDOKU_OK : status;
        MUST(status || reading.page.line > before);
        route_free(&route);
    }
    MUST(!status || (status == PASSDOKU_BAD_ARGUMENT && *passdoku_message(context)));
    MUST(!page_has_line(&reading.page) || strchr(reading.page.line, '\n'));
    page_free(&reading.page);
}
