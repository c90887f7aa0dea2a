/* A list of squares, with any marks between them, and perhaps the moves' numbers. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "platform/unicode.h"
#include "tour/formats/read.h"

struct extent {
    int count;
    struct chessboard reach; /* the smallest board that has them all */
};

static struct extent joined(struct extent one, struct extent other)
{
    return (struct extent){
        one.count + other.count,
        {MAX(one.reach.rows, other.reach.rows), MAX(one.reach.columns, other.reach.columns)}};
}

static int64_t excess(struct extent extent, struct chessboard board)
{
    return extent.count - (int64_t)board.rows * board.columns;
}

/* Whether it is as long as a tour of its reach, with or without the move home. */
static bool is_full(struct extent extent)
{
    const int64_t spare = excess(extent, extent.reach);
    return extent.count >= SMALLEST_TOUR && (spare == 0 || spare == 1);
}

/* A square may follow the N that chess has for a knight. */
static bool scan_square(const char **text, struct address *address)
{
    const char *rest = *text + (**text == 'N' && isalpha((uint8_t)(*text)[1]));
    if (!scan_address(&rest, address) || isalnum((uint8_t)*rest))
        return false;
    *text = rest;
    return true;
}

/* The bytes of a character that may part squares, or 0 for a letter or digit. */
static size_t mark_size(const char *text)
{
    int32_t code;
    if (!(*text & 0x80))
        return !isalnum((uint8_t)*text);
    const size_t used = utf8_decode(&code, text, strnlen(text, UTF8_MAX));
    return unicode_is_letter(code) ? 0 : used;
}

static passdoku_status take_line(passdoku_context *context, struct buffer *addresses,
                                 struct extent *extent, const char *at)
{
    for (int numbers = 0; *at != '\n' && *at != '#';) {
        struct address address;
        if (mark_size(at)) {
            at += mark_size(at);
        } else if (scan_square(&at, &address)) {
            if (addresses->size / sizeof address > 2 * MAX_SQUARES + 1)
                return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                            "the list has more moves than any board has squares");
            buffer_add(addresses, &address, sizeof address);
            *extent = joined(*extent, (struct extent){1, {address.line, address.column}});
            numbers = 0;
        } else if (isdigit((uint8_t)*at) && mark_size(at + strspn(at, DIGITS)) && ++numbers < 3) {
            at += strspn(at, DIGITS);
        } else {
            return FAIL(
                context, PASSDOKU_BAD_ARGUMENT,
                "\"%.*s\" is no square; write them as e4 or as r5c5, and other text after a #",
                (int)MIN(strcspn(at, " \t\n,;\""), 40), at);
        }
    }
    return addresses->failed ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
}

/* Whether the line in hand and the list above it cannot share a board. */
static bool begins_another(const struct route_reading *reading, const struct address *addresses,
                           struct extent list, struct extent line)
{
    const struct extent both = joined(list, line);
    const struct address *next = addresses + list.count;
    const bool may_go_home =
        line.count > 1 || (next->line == addresses->line && next->column == addresses->column &&
                           is_idle_line(strchr(reading->page.line, '\n') + 1));
    return (is_full(list) && is_full(line)) ||
           excess(both, reading->board.rows ? reading->board : both.reach) > may_go_home;
}

/* Only a line that is long, or set off from the list, can begin another. */
static passdoku_status take_lines(struct route_reading *reading, struct buffer *addresses,
                                  struct extent *list)
{
    struct page *page = &reading->page;
    for (bool set_off = false; page_has_line(page); page_next_line(page)) {
        struct extent line = {0};
        const passdoku_status status = take_line(reading->context, addresses, &line, page->line);
        if (status ||
            (list->count && line.count >= (set_off ? 1 : SMALLEST_TOUR) &&
             begins_another(reading, (const struct address *)addresses->bytes, *list, line)))
            return status;
        *list = joined(*list, line);
        set_off = is_idle_line(page->line) || is_full(line);
    }
    return list->count ? PASSDOKU_OK
                       : FAIL(reading->context, PASSDOKU_BAD_ARGUMENT, "there is no square in it");
}

static struct chessboard board_of(const struct route_reading *reading, struct extent extent)
{
    if (reading->board.rows)
        return reading->board;
    const bool nearly_full = excess(extent, extent.reach) >= -extent.count / 8;
    const bool is_tour = reading->wants_tours && nearly_full &&
                         (extent.count == 1 || extent.count >= SMALLEST_TOUR - 1);
    return is_full(extent) || is_tour ? extent.reach : USUAL_BOARD;
}

static passdoku_status route_of_list(struct route_reading *reading, struct route *route,
                                     const struct address *first, struct extent list)
{
    const struct chessboard board = board_of(reading, list);
    passdoku_status status = chessboard_check(reading->context, board);
    if (status)
        return status;
    const int start = square_at(board, reading->start ? *reading->start : *first);
    if (reading->start && start == NO_SQUARE)
        return FAIL(reading->context, PASSDOKU_NO_TOUR, "the start %s is off the %dx%d board",
                    address_name(*reading->start).text, board.rows, board.columns);
    int *squares = malloc((1 + (size_t)list.count) * sizeof *squares), count = 0;
    if (!squares)
        return FAIL_NO_MEMORY(reading->context);
    if (start != square_at(board, *first))
        squares[count++] = start;
    const struct address *address = first, *end = first + list.count;
    for (; address < end && square_at(board, *address) != NO_SQUARE; address++)
        squares[count++] = square_at(board, *address);
    status = route_of_squares(reading->context, route, board, squares, count,
                              first->is_chess && has_chess_names(board));
    free(squares);
    if (status || address == end)
        return status;
    return FAIL(reading->context, PASSDOKU_NO_TOUR, "move %d, %s, is off the %dx%d board",
                count + 1, address_name(*address).text, board.rows, board.columns);
}

passdoku_status read_move_list(struct route_reading *reading, struct route *route)
{
    struct buffer addresses = {0};
    struct extent list = {0};
    passdoku_status status = take_lines(reading, &addresses, &list);
    if (!status)
        status = route_of_list(reading, route, (const struct address *)addresses.bytes, list);
    buffer_free(&addresses);
    return status;
}
