#include "cli/tour/input.h"

#include <ctype.h>

#include "base/scan.h"
#include "cli/io/infile.h"
#include "cli/options/board.h"

struct chessboard given_board(const struct call *call)
{
    return given(call, OPT_BOARD) ? call_board(call) : (struct chessboard){0};
}

/* It exists, or has a slash or an ending such as ".txt" that no square follows. */
static bool names_file(const char *value)
{
    struct stat about;
    if (is_standard(value) || (stat(value, &about) == 0 && !S_ISDIR(about.st_mode)))
        return true;
    const char *dot = strrchr(value, '.'), *slash = strrchr(value, '/');
    const char *last = dot ? dot + 1 : slash ? slash + 1 : "";
    return isalpha((uint8_t)last[0]) && !strpbrk(last, DIGITS);
}

const char *read_page_file(const struct call *call, struct page *page, const char *path)
{
    struct infile in;
    infile_open(&in, path);
    infile_take_typed(&in, "it");
    must(call->context, page_read(call->context, page, infile_reader(&in)), in.name);
    infile_close(&in);
    return in.name;
}

void must_read(const struct call *call, passdoku_status status, const char *name,
               const struct page *page)
{
    if (status == PASSDOKU_BAD_ARGUMENT && page_has_line(page) &&
        (page->number > 1 || strchr(page->line, '\n')[1]))
        die(EXIT_TROUBLE, "%s, line %d: %s", name, page->number, passdoku_message(call->context));
    if (status != PASSDOKU_NO_TOUR)
        must(call->context, status, name);
}

static struct route read_one_route(const struct call *call, struct route_reading *reading)
{
    const char *name = "--route", *moves = call->values[OPT_ROUTE];
    if (names_file(moves)) {
        name = read_page_file(call, &reading->page, moves);
    } else {
        struct span text = span_of(moves, strlen(moves));
        must(call->context, page_read(call->context, &reading->page, span_reader(&text)), name);
        reading->board = reading->board.rows ? reading->board : USUAL_BOARD;
    }
    if (!routes_remain(reading))
        die(EXIT_TROUBLE, "%s: there is no route in it", name);

    struct route route;
    const passdoku_status status = read_any_route(reading, &route);
    must_read(call, status, name, &reading->page);
    if (status)
        die(EXIT_TROUBLE, "%s: %s", name, passdoku_message(call->context));
    if (routes_remain(reading))
        die(EXIT_TROUBLE, "%s, line %d: a second route begins; give one", name,
            reading->page.number);
    page_free(&reading->page);
    return route;
}

static struct address call_start(const struct call *call)
{
    const char *rest = call->values[OPT_START];
    struct address start;
    if (!scan_address(&rest, &start) || *rest)
        die(EXIT_TROUBLE, "--start needs a square, such as e4 or r5c5, not \"%s\"",
            call->values[OPT_START]);
    return start;
}

static void begin_at(const struct call *call, struct route *route, struct address start)
{
    const int square = square_at(route->board, start);
    if (square == NO_SQUARE)
        die(EXIT_TROUBLE, "--start %s is off the %dx%d board", call->values[OPT_START],
            route->board.rows, route->board.columns);
    if (route->count == 0)
        route->squares[route->count++] = square;
    if (route->squares[0] != square)
        die(EXIT_TROUBLE, "the route starts at %s, not at %s; leave out --start",
            square_name(route->board, route->squares[0]).text, call->values[OPT_START]);
}

struct route call_route(const struct call *call, struct chessboard board)
{
    const bool has_start = given(call, OPT_START);
    const struct address start = has_start ? call_start(call) : (struct address){0};
    struct route route;
    if (given(call, OPT_ROUTE))
        route = read_one_route(call, &(struct route_reading){call->context, .board = board,
                                                             .start = has_start ? &start : NULL});
    else
        must(call->context, route_new(call->context, &route, board.rows ? board : USUAL_BOARD),
             NULL);
    if (has_start)
        begin_at(call, &route, start);
    return route;
}
