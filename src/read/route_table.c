/* A board with a move's number in each square that has one, and perhaps rules and labels. */
#include <ctype.h>
#include <limits.h>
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
    uint8_t *bytes = table->line.bytes;
    for (size_t i = 0; i < table->line.size; i++) {
        if (strchr("]})", bytes[i]) && i + 1 < table->line.size && strchr(",;", bytes[i + 1]))
            bytes[i + 1] = ' ';
        if (strchr("|[]{}()", bytes[i]))
            bytes[i] = ' ';
    }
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
    return add_board_row(context, &table->board, cells);
}

static const int *numbers_of(const struct number_table *table)
{
    return (const int *)table->numbers.bytes;
}

/* It has fewer than --board or any tour has, or more numbers too high for it than a slip explains.
 */
static bool lacks_rows(const struct route_reading *reading, const struct number_table *table)
{
    const int squares = (int)(table->numbers.size / sizeof(int));
    if (reading->board.rows || (table->board.rows < 3 && table->board.columns != 1))
        return table->board.rows < (reading->board.rows ? reading->board.rows : 3);
    int too_high = 0;
    for (int square = 0; square < squares; square++)
        too_high += numbers_of(table)[square] > squares;
    return too_high > 2;
}

/* The table ends at more empty lines than follow its first row, unless it still lacks rows. */
static passdoku_status take_rows(struct route_reading *reading, struct number_table *table)
{
    int idle = 0, spacing = 0;
    for (struct page *page = &reading->page; page_has_line(page); page_next_line(page)) {
        idle = is_idle_line(page->line) ? idle + 1 : 0;
        if (table->board.rows == 1 && table->board.columns > 1)
            spacing = MAX(spacing, idle);
        if (idle == spacing + 1 && !lacks_rows(reading, table))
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

static void drop_column(struct number_table *table, bool first)
{
    int *numbers = (int *)table->numbers.bytes;
    const int columns = --table->board.columns;
    for (int square = 0; square < board_squares(table->board); square++)
        numbers[square] = numbers[square + square / columns + first];
}

/* As after a comma at the end of each row: the last column is empty, and all others are full. */
static bool has_spare_column(const struct number_table *table)
{
    const int columns = table->board.columns;
    for (int square = 0; square < board_squares(table->board); square++)
        if ((numbers_of(table)[square] == UNVISITED) != (square % columns == columns - 1))
            return false;
    return true;
}

/* Zeros are empty squares. But moves count from a lone one, unless they reach the last. */
static int first_number(const int *numbers, int squares)
{
    int zeros = 0, last_moves = 0;
    for (int square = 0; square < squares; square++) {
        zeros += numbers[square] == 0;
        last_moves += numbers[square] == squares;
    }
    return zeros != 1 || last_moves;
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
        !(status = put_in_order(reading->context, &order, numbers_of(table))))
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
        drop_column(&table, true);
    if (!status && has_spare_column(&table))
        drop_column(&table, false);
    if (!status)
        status = route_of_table(reading, route, &table);
    buffer_free(&table.numbers);
    buffer_free(&table.line);
    buffer_free(&table.cell);
    return status;
}
