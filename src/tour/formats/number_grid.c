#include "tour/formats/number_grid.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/scan.h"
#include "base/text/csv.h"
#include "base/text/typography.h"
#include "tour/tour.h"

enum { UNVISITED = -1 };

struct number_grid {
    passdoku_context *context;
    passdoku_board board;
    int headings; /* letters or numbers that label the columns */
    int *numbers; /* one for each square, kept in `store` */
    struct buffer store, row;
};

static int count_between(const struct number_grid *grid, int low, int high)
{
    int count = 0;
    for (int square = 0; square < board_squares(grid->board); square++)
        count += grid->numbers[square] >= low && grid->numbers[square] <= high;
    return count;
}

/* Whether bars part single cells, as in Markdown, and not groups of them. */
static bool has_barred_cells(const char *row)
{
    for (const char *at = row; *at; at += *at == '|') {
        at += strspn(at, " \t");
        at += strcspn(at, " \t|");
        at += strspn(at, " \t");
        if (*at && *at != '|')
            return false;
    }
    return strchr(row, '|') != strrchr(row, '|');
}

/* Takes a row's brackets and outer bars away, and says what parts its cells. */
static const char *tidy(char *delimiter, char *row)
{
    const char *mark = strpbrk(row, ",;");
    *delimiter = (char)(mark                                     ? *mark
                        : has_barred_cells(row)                  ? '|'
                        : strchr(row, '\t') && !strchr(row, ' ') ? '\t'
                                                                 : ' ');
    for (char *at = row; (at = strpbrk(at, *delimiter == '|' ? "[{(" : "[{(|"));)
        *at = ' ';
    if (row[strspn(row, " \t")] != '|')
        return row;
    *strrchr(row, '|') = '\0';
    return strchr(row, '|') + 1;
}

/* False if it is neither a number nor empty. */
static bool scan_cell(int *number, struct field field)
{
    uint64_t read;
    const char *at = field.text + strspn(field.text, " \t"), *end = field.text + field.size;
    *number = at < end && scan_number(&at, &read) ? (int)MIN(read, INT_MAX) : UNVISITED;
    at += *number == UNVISITED && at < end && strchr("._-", *at);
    return at + strspn(at, " \t") >= end;
}

/* An empty corner and then numbers that count up, as above a data frame. Returns how many. */
static int numbered_columns(const int *cells, int count)
{
    for (int i = 2; i < count; i++)
        if (cells[i] - 1 != cells[i - 1])
            return 0;
    return count > 3 && cells[0] == UNVISITED && cells[1] != UNVISITED ? count - 1 : 0;
}

static passdoku_status take_row(struct number_grid *grid, const char *text, size_t size)
{
    grid->row.size = 0;
    add_plain(&grid->row, text, size);
    buffer_add_char(&grid->row, '\0');
    if (grid->row.failed)
        return FAIL_NO_MEMORY(grid->context);
    char delimiter;
    const char *row = tidy(&delimiter, (char *)grid->row.bytes);
    const char *first = row + strspn(row, " \t,;|\"");
    const bool has_digit = strpbrk(row, DIGITS);
    if (!has_digit && tolower((uint8_t)*first) == 'a' && !isalpha((uint8_t)first[1]))
        grid->headings = count_fields(first, delimiter);

    int count = 0, number;
    grid->store.size = (size_t)board_squares(grid->board) * sizeof number;
    for (struct field field; next_field(&field, &row, delimiter); count++) {
        if (!scan_cell(&number, field)) /* without any digit, it is a heading or a rule */
            return !has_digit
                       ? PASSDOKU_OK
                       : FAIL(grid->context, PASSDOKU_BAD_ARGUMENT, "\"%.*s\" is no move's number",
                              (int)MIN(field.size, 40), field.text);
        buffer_add(&grid->store, &number, sizeof number);
        grid->numbers = (int *)grid->store.bytes;
    }
    if (grid->store.failed)
        return FAIL_NO_MEMORY(grid->context);
    if (!has_digit && (count < 2 || (grid->board.rows && count != grid->board.columns)))
        return PASSDOKU_OK; /* a rule, and no empty row */
    if (!grid->board.rows && !grid->headings &&
        (grid->headings = numbered_columns(grid->numbers, count)))
        return PASSDOKU_OK;
    return add_board_row(grid->context, &grid->board, count);
}

/* A row ends with its line, or with a closing bracket. */
static passdoku_status take_line(struct number_grid *grid, const char *line)
{
    const char *rest = after_label(line);
    if (rest && rest[strcspn(rest, "|\n")] == '\n')
        line = rest;
    passdoku_status status = PASSDOKU_OK;
    while (!status && *line != '\n') {
        const size_t size = strcspn(line, "]})\n");
        status = take_row(grid, line, size);
        line += size + strspn(line + size, "]}),; ");
    }
    return status;
}

/* It has fewer than expected or than any tour, or more numbers too high than a slip explains. */
static bool lacks_rows(const struct number_grid *grid, passdoku_board expected)
{
    if (expected.rows)
        return grid->board.rows < expected.rows;
    return (grid->board.rows < 3 && grid->board.columns != 1) ||
           count_between(grid, board_squares(grid->board) + 1, INT_MAX) > 2;
}

/* The board ends at more empty lines than follow its first row, unless it still lacks rows. */
static passdoku_status take_lines(struct number_grid *grid, passdoku_tour_file *file,
                                  passdoku_board expected)
{
    for (int idle = 0, spacing = 0; file_has_line(file); file_next_line(file)) {
        idle = is_idle_line(file->line) ? idle + 1 : 0;
        if (grid->board.rows == 1 && grid->board.columns > 1)
            spacing = MAX(spacing, idle);
        if (idle == spacing + 1 && !lacks_rows(grid, expected))
            break;
        const passdoku_status status = idle ? PASSDOKU_OK : take_line(grid, file->line);
        if (status)
            return status;
    }
    return PASSDOKU_OK;
}

static void crop(struct number_grid *grid, int top, int left, passdoku_board kept)
{
    int *to = grid->numbers;
    for (int row = top; row < top + kept.rows; row++)
        for (int column = left; column < left + kept.columns; column++)
            *to++ = grid->numbers[row * grid->board.columns + column];
    grid->board = kept;
}

/* Spreadsheets and trailing commas leave an empty line of cells beside a board that is full. */
static void crop_empty_edges(struct number_grid *grid)
{
    const passdoku_board board = grid->board;
    int top = board.rows, left = board.columns, bottom = 0, right = 0;
    for (int square = 0; square < board_squares(board); square++)
        if (grid->numbers[square] != UNVISITED) {
            top = MIN(top, square / board.columns);
            left = MIN(left, square % board.columns);
            bottom = square / board.columns + 1;
            right = MAX(right, square % board.columns + 1);
        }
    const passdoku_board kept = {bottom - top, right - left};
    if (MAX(MAX(top, board.rows - bottom), MAX(left, board.columns - right)) == 1 &&
        board_squares(kept) >= SMALLEST_TOUR &&
        count_between(grid, 0, INT_MAX) == board_squares(kept))
        crop(grid, top, left, kept);
}

/* Drops labels and margins. What is left must be the board that is expected, unless that is {0}. */
static passdoku_status find_board(struct number_grid *grid, passdoku_board expected)
{
    if (grid->board.rows == 0)
        return FAIL(grid->context, PASSDOKU_BAD_ARGUMENT, "there is no board in it");
    if (grid->headings > 1 && grid->board.columns == grid->headings + 1)
        crop(grid, 0, 1, (passdoku_board){grid->board.rows, grid->headings});
    if (board_squares(grid->board) != board_squares(expected))
        crop_empty_edges(grid);
    if (grid->board.columns == 2 && grid->board.rows >= SMALLEST_TOUR)
        return FAIL(grid->context, PASSDOKU_BAD_ARGUMENT,
                    "these look like rows and columns; write the squares as e4 or as r5c5");
    return board_must_be(grid->context, grid->board, expected);
}

/* The moves are yet to be checked. */
static passdoku_status put_in_order(passdoku_context *context, passdoku_tour *order,
                                    const struct number_grid *grid)
{
    const passdoku_board board = order->board;
    const int total = board_squares(board), *numbers = grid->numbers;
    /* Zeros are empty squares. But moves count from a lone one, unless they reach the last. */
    const int first = count_between(grid, 0, 0) != 1 || count_between(grid, total, total);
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
    if (order->count == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the board has no move 1");
    for (int place = 0; place < order->count; place++)
        if (squares[place] == NO_SQUARE)
            return FAIL(context, PASSDOKU_NO_TOUR, "move %d is on no square", place + first);
    return PASSDOKU_OK;
}

passdoku_status read_number_grid(passdoku_context *context, passdoku_tour **route,
                                 passdoku_tour_file *file, passdoku_board expected)
{
    struct number_grid grid = {.context = context};
    passdoku_tour *order = NULL;
    passdoku_status status;
    if (!(status = take_lines(&grid, file, expected)) && !(status = find_board(&grid, expected)) &&
        !(status = passdoku_tour_new(context, &order, grid.board, NULL, 0)) &&
        !(status = put_in_order(context, order, &grid)))
        status = passdoku_tour_new(context, route, order->board, order->squares, order->count);
    passdoku_tour_free(order);
    buffer_free(&grid.store);
    buffer_free(&grid.row);
    return status;
}
