/*
 * Knight's routes, as lists, tables or JSON. One that is accepted is made of knight's moves, and is
 * the same when it is written and read again. Reading always moves on.
 *
 * Two bytes choose --board, and whether this is --check, --route, or that with --start.
 */
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "tour/formats/tour_file.h"
#include "tour/tour.h"

enum { MOST_ROUTES = 8 };

static void check_moves(const passdoku_tour *route)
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

static void check_format(passdoku_context *context, const passdoku_tour *route,
                         passdoku_tour_format format)
{
    struct buffer text = {0};
    MUST(!passdoku_tour_write(context, buffer_writer(&text), route,
                              &(passdoku_tour_style){.format = format}));

    passdoku_tour_expected expected = {.is_whole = tour_is_whole(route)};
    if (!expected.is_whole)
        expected.board = route->board;
    struct span rest = buffer_span(&text);
    passdoku_tour_file *file;
    passdoku_tour *again;
    MUST(passdoku_tour_file_new(context, &file, span_reader(&rest)) == PASSDOKU_OK);
    MUST(passdoku_tour_read(context, &again, file, &expected) == PASSDOKU_OK);
    MUST(!passdoku_tour_file_more(file));
    MUST(again->board.rows == route->board.rows && again->board.columns == route->board.columns);
    MUST(again->count == route->count);
    MUST(memcmp(again->squares, route->squares, (size_t)route->count * sizeof(int)) == 0);
    passdoku_tour_free(again);
    passdoku_tour_file_free(file);
    buffer_free(&text);
}

static void check_writing(passdoku_context *context, const passdoku_tour *route)
{
    check_format(context, route, PASSDOKU_TOUR_MOVES);
    if (!tour_is_whole(route))
        return;
    check_format(context, route, PASSDOKU_TOUR_GRID);
    check_format(context, route, PASSDOKU_TOUR_CSV);
    check_format(context, route, PASSDOKU_TOUR_JSON);
}

void fuzz(passdoku_context *context, struct span input)
{
    static const passdoku_board boards[] = {{0, 0}, {3, 4}, {8, 8}, {3, 28}};
    const passdoku_board board = boards[take_choice(&input, COUNT(boards))];
    const size_t use = take_choice(&input, 3);
    const passdoku_tour_expected expected = {board, use == 2 ? "a1" : NULL, .is_whole = use == 0};

    passdoku_tour_file *file;
    passdoku_status status = passdoku_tour_file_new(context, &file, span_reader(&input));
    for (int i = 0; i < MOST_ROUTES && !status && passdoku_tour_file_more(file); i++) {
        const char *before = file->line;
        passdoku_tour *route;
        status = passdoku_tour_read(context, &route, file, &expected);
        if (!status && route->count) {
            check_moves(route);
            check_writing(context, route);
        }
        status = status == PASSDOKU_NO_TOUR ? PASSDOKU_OK : status;
        MUST(status || file->line > before);
        passdoku_tour_free(route);
    }
    MUST(!status || (status == PASSDOKU_BAD_ARGUMENT && *passdoku_message(context)));
    MUST(!file || !file_has_line(file) || strchr(file->line, '\n'));
    passdoku_tour_file_free(file);
}
