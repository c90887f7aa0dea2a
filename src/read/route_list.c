/* A list of squares, with any marks between them, and perhaps the moves' numbers. */
#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "read/route.h"

enum { SMALLEST_TOUR = 12 };

struct list_in_hand {
    struct buffer addresses;
    int count;
    struct chessboard reach; /* the smallest board that has them all */
};

static bool is_word_character(char c)
{
    return isalnum((uint8_t)c);
}

/* A square may follow the N that chess has for a knight. */
static bool scan_square(const char **text, struct address *address)
{
    const char *rest = *text + (**text == 'N' && isalpha((uint8_t)(*text)[1]));
    if (!scan_address(&rest, address) || is_word_character(*rest))
        return false;
    *text = rest;
    return true;
}

static passdoku_status take_line(struct route_reading *reading, struct list_in_hand *list)
{
    for (const char *at = reading->page.line; *at != '\n' && *at != '#';) {
        struct address address;
        if (!is_word_character(*at)) {
            at++;
        } else if (scan_square(&at, &address)) {
            if (++list->count > MAX_SQUARES + 1)
                return FAIL(reading->context, PASSDOKU_BAD_ARGUMENT,
                            "the list has more moves than any board has squares");
            buffer_add(&list->addresses, &address, sizeof address);
            list->reach.rows = MAX(list->reach.rows, address.line);
            list->reach.columns = MAX(list->reach.columns, address.column);
        } else if (isdigit((uint8_t)*at) && !is_word_character(at[strspn(at, DIGITS)])) {
            at += strspn(at, DIGITS);
        } else {
            return FAIL(reading->context, PASSDOKU_BAD_ARGUMENT,
                        "\"%.*s\" is no square; write them as e4 or as r5c5",
                        (int)MIN(strcspn(at, " \t\n,;\""), 40), at);
        }
    }
    return list->addresses.failed ? FAIL_NO_MEMORY(reading->context) : PASSDOKU_OK;
}

/* Whether it is as long as a tour of that board, with or without the move home. */
static bool fills(const struct list_in_hand *list, struct chessboard board)
{
    const int64_t spare = list->count - (int64_t)board.rows * board.columns;
    return list->count >= SMALLEST_TOUR && (spare == 0 || spare == 1);
}

static struct chessboard board_of(const struct route_reading *reading,
                                  const struct list_in_hand *list)
{
    return reading->board.rows        ? reading->board
           : fills(list, list->reach) ? list->reach
                                      : USUAL_BOARD;
}

/* A line of words alone, above lines with squares. */
static bool is_heading(struct page page)
{
    const bool has_digit = page.line[strcspn(page.line, DIGITS "\n")] != '\n';
    page_next_line(&page);
    return !has_digit && strpbrk(page.line, DIGITS);
}

static passdoku_status take_lines(struct route_reading *reading, struct list_in_hand *list)
{
    struct page *page = &reading->page;
    if (is_heading(*page))
        page_next_line(page);
    while (page_has_line(page)) {
        const bool first = list->count == 0;
        const passdoku_status status = take_line(reading, list);
        if (status)
            return status;
        page_next_line(page);
        const bool whole = fills(list, board_of(reading, list));
        reading->by_line |= first && whole;
        if (reading->by_line || (whole && is_idle_line(page->line)))
            break;
    }
    return list->count ? PASSDOKU_OK
                       : FAIL(reading->context, PASSDOKU_BAD_ARGUMENT, "there is no square in it");
}

static passdoku_status place(struct route_reading *reading, struct route *route,
                             const struct list_in_hand *list, struct buffer *squares)
{
    const struct chessboard board = board_of(reading, list);
    const struct address *addresses = (const struct address *)list->addresses.bytes;
    passdoku_status status = chessboard_check(reading->context, board);
    if (status)
        return status;
    const int start = square_at(board, reading->start ? *reading->start : addresses[0]);
    int count = start != square_at(board, addresses[0]);
    if (count)
        buffer_add(squares, &start, sizeof start);

    const struct address *address = addresses;
    for (int square;
         address < addresses + list->count && (square = square_at(board, *address)) != NO_SQUARE;
         address++, count++)
        buffer_add(squares, &square, sizeof square);
    if (squares->failed)
        return FAIL_NO_MEMORY(reading->context);
    status = route_of_squares(reading->context, route, board, (const int *)squares->bytes, count,
                              addresses[0].is_chess);
    if (status || address == addresses + list->count)
        return status;
    return FAIL(reading->context, PASSDOKU_NO_TOUR, "move %d, %s, is off the %dx%d board",
                count + 1, address_name(*address).text, board.rows, board.columns);
}

passdoku_status read_move_list(struct route_reading *reading, struct route *route)
{
    struct list_in_hand list = {0};
    struct buffer squares = {0};
    passdoku_status status = take_lines(reading, &list);
    if (!status)
        status = place(reading, route, &list, &squares);
    buffer_free(&list.addresses);
    buffer_free(&squares);
    return status;
}
