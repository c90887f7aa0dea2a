#include "read/numbers.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/scan.h"
#include "read/fields.h"
#include "text/plain.h"

struct reader {
    passdoku_context *context;
    struct numbers *numbers;
    int headings; /* letters or numbers that label the columns */
    struct buffer row, cell;
};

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

/* Brings a row to ASCII, without brackets or outer bars, and says what parts its cells. */
static const char *tidy(struct reader *reader, char *delimiter, const char *text, size_t size)
{
    reader->row.size = 0;
    add_plain(&reader->row, text, size);
    buffer_string(&reader->row);
    char *row = (char *)reader->row.bytes;
    if (reader->row.failed)
        return "\n";
    const bool barred = has_barred_cells(row);
    const char *mark = strpbrk(row, ",;");
    *delimiter = (char)(mark                                     ? *mark
                        : barred                                 ? '|'
                        : strchr(row, '\t') && !strchr(row, ' ') ? '\t'
                                                                 : ' ');
    for (char *at = row; (at = strpbrk(at, *delimiter == '|' ? "[{(" : "[{(|"));)
        *at = ' ';
    if (*delimiter == '|' && row[strspn(row, " \t")] == '|') {
        *strrchr(row, '|') = '\0';
        row = strchr(row, '|') + 1;
    }
    *strchr(row, '\0') = '\n';
    return row;
}

/* False if it is neither a number nor empty. */
static bool scan_cell(const char *cell, int *number)
{
    uint64_t read;
    cell += strspn(cell, " \t");
    *number = scan_number(&cell, &read) ? (int)MIN(read, INT_MAX) : UNVISITED;
    cell += *number == UNVISITED && *cell && strchr("._-", *cell);
    return !cell[strspn(cell, " \t")];
}

/* An empty corner and then numbers that count up, as above a data frame. Returns how many. */
static int numbered_columns(const int *cells, int count)
{
    for (int i = 2; i < count; i++)
        if (cells[i] - 1 != cells[i - 1])
            return 0;
    return count > 3 && cells[0] == UNVISITED && cells[1] != UNVISITED ? count - 1 : 0;
}

static passdoku_status take_row(struct reader *reader, const char *text, size_t size)
{
    struct numbers *numbers = reader->numbers;
    char delimiter = ' ';
    const char *row = tidy(reader, &delimiter, text, size);
    const char *first = row + strspn(row, " \t,;|\"");
    const bool has_digit = line_has_digit(row);
    if (!has_digit && tolower((uint8_t)*first) == 'a' && !isalpha((uint8_t)first[1]))
        reader->headings = count_fields(first, delimiter);

    int count = 0, number = UNVISITED;
    bool sound = true;
    numbers->cells.size = (size_t)board_squares(numbers->board) * sizeof number;
    for (struct field field; sound && next_field(&field, &row, delimiter); count++) {
        sound = scan_cell(field_text(&reader->cell, field), &number);
        buffer_add(&numbers->cells, &number, sizeof number);
    }
    if (numbers->cells.failed || reader->row.failed || reader->cell.failed)
        return FAIL_NO_MEMORY(reader->context);
    if (!has_digit &&
        (!sound || count < 2 || (numbers->board.rows && count != numbers->board.columns)))
        return PASSDOKU_OK; /* a heading or a rule */
    if (!sound)
        return FAIL(reader->context, PASSDOKU_BAD_ARGUMENT, "\"%.40s\" is no move's number",
                    buffer_string(&reader->cell));
    if (!numbers->board.rows && !reader->headings &&
        (reader->headings = numbered_columns(numbers_in(numbers), count)))
        return PASSDOKU_OK;
    return add_board_row(reader->context, &numbers->board, count);
}

/* A row ends with its line, or with a closing bracket. */
static passdoku_status take_line(struct reader *reader, const char *line)
{
    const char *rest = after_label(line);
    if (rest && rest[strcspn(rest, "|\n")] == '\n')
        line = rest;
    passdoku_status status = PASSDOKU_OK;
    while (!status && *line != '\n') {
        const size_t size = strcspn(line, "]})\n");
        status = take_row(reader, line, size);
        line += size + strspn(line + size, "]}),; ");
    }
    return status;
}

/* It has fewer than expected or than any tour, or more numbers too high than a slip explains. */
static bool lacks_rows(const struct numbers *numbers, struct chessboard expected)
{
    const int squares = board_squares(numbers->board);
    if (expected.rows || (numbers->board.rows < 3 && numbers->board.columns != 1))
        return numbers->board.rows < (expected.rows ? expected.rows : 3);
    int too_high = 0;
    for (int square = 0; square < squares; square++)
        too_high += numbers_in(numbers)[square] > squares;
    return too_high > 2;
}

/* The board ends at more empty lines than follow its first row, unless it still lacks rows. */
static passdoku_status take_lines(struct reader *reader, struct page *page,
                                  struct chessboard expected)
{
    const struct chessboard *board = &reader->numbers->board;
    for (int idle = 0, spacing = 0; page_has_line(page); page_next_line(page)) {
        idle = is_idle_line(page->line) ? idle + 1 : 0;
        if (board->rows == 1 && board->columns > 1)
            spacing = MAX(spacing, idle);
        if (idle == spacing + 1 && !lacks_rows(reader->numbers, expected))
            break;
        const passdoku_status status = idle ? PASSDOKU_OK : take_line(reader, page->line);
        if (status)
            return status;
    }
    return PASSDOKU_OK;
}

struct margins {
    int top, bottom, left, right;
};

static void crop(struct numbers *numbers, struct margins by)
{
    const struct chessboard old = numbers->board;
    int *cells = numbers_in(numbers), *to = cells;
    for (int row = by.top; row < old.rows - by.bottom; row++)
        for (int column = by.left; column < old.columns - by.right; column++)
            *to++ = cells[row * old.columns + column];
    numbers->board =
        (struct chessboard){old.rows - by.top - by.bottom, old.columns - by.left - by.right};
}

/* Spreadsheets and trailing commas leave an empty line of cells beside a board that is full. */
static void crop_empty_edges(struct numbers *numbers)
{
    const struct chessboard board = numbers->board;
    struct margins empty = {board.rows, board.rows, board.columns, board.columns};
    int filled = 0;
    for (int row = 0; row < board.rows; row++)
        for (int column = 0; column < board.columns; column++)
            if (numbers_in(numbers)[row * board.columns + column] != UNVISITED) {
                empty = (struct margins){MIN(empty.top, row), board.rows - 1 - row,
                                         MIN(empty.left, column),
                                         MIN(empty.right, board.columns - 1 - column)};
                filled++;
            }
    if (MAX(MAX(empty.top, empty.bottom), MAX(empty.left, empty.right)) == 1 &&
        filled >= SMALLEST_TOUR &&
        filled ==
            (board.rows - empty.top - empty.bottom) * (board.columns - empty.left - empty.right))
        crop(numbers, empty);
}

passdoku_status read_numbers(passdoku_context *context, struct numbers *numbers, struct page *page,
                             struct chessboard expected)
{
    *numbers = (struct numbers){0};
    struct reader reader = {context, .numbers = numbers};
    const passdoku_status status = take_lines(&reader, page, expected);
    if (!status && reader.headings > 1 && numbers->board.columns == reader.headings + 1)
        crop(numbers, (struct margins){.left = 1});
    if (!status && board_squares(numbers->board) != board_squares(expected))
        crop_empty_edges(numbers);
    buffer_free(&reader.row);
    buffer_free(&reader.cell);
    return status;
}
