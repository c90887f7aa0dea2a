#include "tour/formats/move_list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "platform/unicode.h"
#include "tour/tour.h"

struct extent {
    int count;
    passdoku_board reach; /* the smallest board that has them all */
};

static struct extent joined(struct extent one, struct extent other)
{
    return (struct extent){
        one.count + other.count,
        {MAX(one.reach.rows, other.reach.rows), MAX(one.reach.columns, other.reach.columns)}};
}

static int64_t excess(struct extent extent, passdoku_board board)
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
static bool scan_square(const char **text, struct coordinates *coordinates)
{
    const char *rest = *text + (**text == 'N' && isalpha((uint8_t)(*text)[1]));
    if (!scan_coordinates(&rest, coordinates) || isalnum((uint8_t)*rest))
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

static passdoku_status take_line(passdoku_context *context, struct buffer *squares,
                                 struct extent *extent, const char *at)
{
    for (int numbers = 0; *at != '\n' && *at != '#';) {
        struct coordinates coordinates;
        if (mark_size(at)) {
            at += mark_size(at);
        } else if (scan_square(&at, &coordinates)) {
            if (squares->size / sizeof coordinates > 2 * MAX_SQUARES + 1)
                return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                            "the list has more moves than any board has squares");
            buffer_add(squares, &coordinates, sizeof coordinates);
            *extent = joined(*extent, (struct extent){1, {coordinates.line, coordinates.column}});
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
    return squares->failed ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
}

/* Whether the line in hand and the list above it cannot share a board. */
static bool begins_another(const passdoku_tour_file *file, passdoku_board expected,
                           const struct coordinates *squares, struct extent list,
                           struct extent line)
{
    const struct extent both = joined(list, line);
    const struct coordinates *next = squares + list.count;
    const bool may_go_home =
        line.count > 1 || (next->line == squares->line && next->column == squares->column &&
                           is_idle_line(strchr(file->line, '\n') + 1));
    return (is_full(list) && is_full(line)) ||
           excess(both, expected.rows ? expected : both.reach) > may_go_home;
}

/* Only a line that is long, or set off from the list, can begin another. */
static passdoku_status take_lines(passdoku_context *context, struct buffer *squares,
                                  struct extent *list, passdoku_tour_file *file,
                                  passdoku_board expected)
{
    for (bool set_off = false; file_has_line(file); file_next_line(file)) {
        struct extent line = {0};
        const passdoku_status status = take_line(context, squares, &line, file->line);
        if (status || (list->count && line.count >= (set_off ? 1 : SMALLEST_TOUR) &&
                       begins_another(file, expected, (const struct coordinates *)squares->bytes,
                                      *list, line)))
            return status;
        *list = joined(*list, line);
        set_off = is_idle_line(file->line) || is_full(line);
    }
    return list->count ? PASSDOKU_OK
                       : FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no square in it");
}

static passdoku_board board_of(const passdoku_tour_expected *expected, struct extent extent)
{
    if (expected->board.rows)
        return expected->board;
    const bool nearly_full = excess(extent, extent.reach) >= -extent.count / 8;
    const bool is_tour = expected->is_whole && nearly_full &&
                         (extent.count == 1 || extent.count >= SMALLEST_TOUR - 1);
    return is_full(extent) || is_tour ? extent.reach : DEFAULT_BOARD;
}

static passdoku_status route_of_list(passdoku_context *context, passdoku_tour **route,
                                     const passdoku_tour_expected *expected,
                                     const struct coordinates *first, struct extent list)
{
    const passdoku_board board = board_of(expected, list);
    passdoku_status status = passdoku_board_check(context, board);
    if (status)
        return status;
    struct coordinates named = *first;
    const char *name = expected->start;
    if (name && (!scan_coordinates(&name, &named) || *name))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the start \"%.40s\" is no square",
                    expected->start);
    const int start = square_at(board, named);
    if (expected->start && start == NO_SQUARE)
        return FAIL(context, PASSDOKU_NO_TOUR, "the start %s is off the %dx%d board",
                    coordinates_name(named).text, board.rows, board.columns);
    int *squares = malloc((1 + (size_t)list.count) * sizeof *squares), count = 0;
    if (!squares)
        return FAIL_NO_MEMORY(context);
    if (start != square_at(board, *first))
        squares[count++] = start;
    const struct coordinates *next = first, *end = first + list.count;
    for (; next < end && square_at(board, *next) != NO_SQUARE; next++)
        squares[count++] = square_at(board, *next);
    status = tour_of_squares(context, route, board, squares, count,
                             first->is_chess && has_chess_names(board));
    free(squares);
    if (!status && next < end)
        status = FAIL(context, PASSDOKU_NO_TOUR, "move %d, %s, is off the %dx%d board", count + 1,
                      coordinates_name(*next).text, board.rows, board.columns);
    return tour_drop_on_failure(route, status);
}

passdoku_status read_move_list(passdoku_context *context, passdoku_tour **route,
                               passdoku_tour_file *file, const passdoku_tour_expected *expected)
{
    struct buffer squares = {0};
    struct extent list = {0};
    passdoku_status status = take_lines(context, &squares, &list, file, expected->board);
    if (!status)
        status = route_of_list(context, route, expected, (const struct coordinates *)squares.bytes,
                               list);
    buffer_free(&squares);
    return status;
}
