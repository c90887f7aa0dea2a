/* A board with a move's number in each square that has one, and perhaps rules and labels. */
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "read/route.h"
#include "text/plain.h"

enum { UNVISITED = -1 };

struct number_table {
    struct buffer numbers; /* an int for each square */
    struct chessboard board;
    int highest;
    int letters; /* that head the columns */
    struct buffer line, cell;
};

/* Brings the line to ASCII, without a label, bars or brackets. */
static const char *tidy(struct number_table *table, const char *line)
{
    const char *rest = after_label(line);
    if (rest && rest[strcspn(rest, "|\n")] == '\n')
        line = rest;
    table->line.size = 0;
    add_plain(&table->line, line, strcspn(line, "\n"));
    for (size_t i = 0; i < table->line.size; i++)
        if (strchr("|[]", table->line.bytes[i]))
            table->line.bytes[i] = ' ';
    buffer_add_char(&table->line, '\n');
    return table->line.failed ? "\n" : buffer_string(&table->line);
}

static char delimiter_of(const char *line)
{
    const char *found = strpbrk(line, ",;");
    const bool tabs = strchr(line, '\t') && !strchr(line, ' ');
    return (char)(found ? *found : tabs ? '\t' : ' ');
}

static passdoku_status take_number(passdoku_context *context, struct number_table *table)
{
    const char *cell = buffer_string(&table->cell), *rest = cell + strspn(cell, " \t");
    uint64_t read;
    const int number = scan_number(&rest, &read) ? (int)MIN(read, INT_MAX) : UNVISITED;
    if (rest[strspn(rest, number == UNVISITED ? " \t._-" : " \t")])
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "\"%.40s\" is no move's number", cell);
    buffer_add(&table->numbers, &number, sizeof number);
    table->highest = MAX(table->highest, number);
    return PASSDOKU_OK;
}

static passdoku_status take_row(passdoku_context *context, struct number_table *table,
                                const char *line)
{
    const char delimiter = delimiter_of(line);
    if (!strpbrk(line, DIGITS)) {
        const char *letter = line + strspn(line, " \t,;\"");
        if (tolower((uint8_t)*letter) == 'a' && !isalpha((uint8_t)letter[1]))
            table->letters = count_cells(letter, delimiter);
        if (line[strspn(line, " \t,;\"._")] != '\n' || !strpbrk(line, ",;._\t"))
            return PASSDOKU_OK; /* a heading or a rule */
    }
    int cells = 0;
    for (; take_cell(&table->cell, &line, delimiter); cells++) {
        const passdoku_status status = take_number(context, table);
        if (status)
            return status;
    }
    if (table->board.rows++ && cells != table->board.columns)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "%d squares, but the rows above have %d", cells,
                    table->board.columns);
    table->board.columns = cells;
    return chessboard_check(context, table->board);
}

/* The table ends at an empty line, unless its numbers show that rows are still to come. */
static passdoku_status take_rows(struct route_reading *reading, struct number_table *table)
{
    for (struct page *page = &reading->page; page_has_line(page); page_next_line(page)) {
        const bool idle = is_idle_line(page->line);
        if (idle && table->highest > 0 && abs(table->highest - board_squares(table->board)) <= 1)
            break;
        const passdoku_status status =
            idle ? PASSDOKU_OK : take_row(reading->context, table, tidy(table, page->line));
        if (status)
            return status;
    }
    if (table->numbers.failed || table->line.failed || table->cell.failed)
        return FAIL_NO_MEMORY(reading->context);
    if (table->highest < 1)
        return FAIL(reading->context, PASSDOKU_BAD_ARGUMENT, "the board has no move 1");
    return PASSDOKU_OK;
}

static void drop_ranks(struct number_table *table)
{
    int *numbers = (int *)table->numbers.bytes;
    const int columns = --table->board.columns;
    for (int square = 0; square < board_squares(table->board); square++)
        numbers[square] = numbers[square + square / columns + 1];
}

/* A 0 is an empty square, but for one alone on a full board, where moves count from it. */
static int first_number(const int *numbers, int squares)
{
    int zeros = 0, highest = 0;
    for (int square = 0; square < squares; square++) {
        zeros += numbers[square] <= 0;
        highest = MAX(highest, numbers[square]);
    }
    for (int square = 0; zeros == 1 && highest < squares && square < squares; square++)
        if (numbers[square] == 0)
            return 0;
    return 1;
}

/* The moves are yet to be checked. */
static passdoku_status put_in_order(passdoku_context *context, struct route *order,
                                    const int *numbers)
{
    const struct chessboard board = order->board;
    const int total = board_squares(board), first = first_number(numbers, total);
    int *squares = order->squares;
    for (int place = 0; place < total; place++)
        squares[place] = NO_SQUARE;
    for (int square = 0; square < total; square++) {
        const int place = numbers[square] - first;
        if (place >= total)
            return FAIL(context, PASSDOKU_NO_TOUR, "%s has move %d, on a board of %d squares",
                        square_name(board, square).text, numbers[square], total);
        if (place >= 0 && squares[place] != NO_SQUARE)
            return FAIL(context, PASSDOKU_NO_TOUR, "move %d is repeated, on %s and on %s",
                        numbers[square], square_name(board, squares[place]).text,
                        square_name(board, square).text);
        if (place >= 0)
            squares[place] = square;
        order->count = MAX(order->count, place + 1);
    }
    for (int place = 0; place < order->count; place++)
        if (squares[place] == NO_SQUARE)
            return FAIL(context, PASSDOKU_NO_TOUR, "move %d is on no square", place + first);
    return PASSDOKU_OK;
}

static passdoku_status route_of_table(struct route_reading *reading, struct route *route,
                                      const struct number_table *table)
{
    const struct chessboard board = table->board;
    struct route order = {0};
    passdoku_status status;
    if (!(status = board_must_be(reading->context, board, reading->board)) &&
        !(status = route_new(reading->context, &order, board)) &&
        !(status = put_in_order(reading->context, &order, (const int *)table->numbers.bytes)))
        status = route_of_squares(reading->context, route, board, order.squares, order.count,
                                  has_chess_names(board));
    route_free(&order);
    return status;
}

passdoku_status read_number_table(struct route_reading *reading, struct route *route)
{
    struct number_table table = {0};
    passdoku_status status = take_rows(reading, &table);
    if (!status && table.letters > 1 && table.board.columns == table.letters + 1)
        drop_ranks(&table);
    if (!status)
        status = route_of_table(reading, route, &table);
    buffer_free(&table.numbers);
    buffer_free(&table.line);
    buffer_free(&table.cell);
    return status;
}
