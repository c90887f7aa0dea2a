#include "tour/chessboard.h"

#include <limits.h>
#include <string.h>

#include "base/scan.h"

static bool scan_int(const char **text, int *value)
{
    uint64_t number;
    if (!scan_number(text, &number))
        return false;
    *value = (int)MIN(number, INT_MAX);
    return true;
}

bool scan_board(const char **text, passdoku_board *board)
{
    const char *rest = *text;
    if (!scan_int(&rest, &board->rows))
        return false;
    board->columns = board->rows;
    if (scan_times(&rest) && !scan_int(&rest, &board->columns))
        return false;
    *text = rest;
    return true;
}

bool passdoku_board_parse(passdoku_board *board, const char *text)
{
    return scan_board(&text, board) && !*text;
}

passdoku_status passdoku_board_check(passdoku_context *context, passdoku_board board)
{
    if (!board_is_valid(board))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a board has 1 to %d rows, and 1 to %d columns",
                    MAX_BOARD_SIDE, MAX_BOARD_SIDE);
    return PASSDOKU_OK;
}

passdoku_status board_must_be(passdoku_context *context, passdoku_board board,
                              passdoku_board expected)
{
    if (expected.rows && (board.rows != expected.rows || board.columns != expected.columns))
        return FAIL(context, PASSDOKU_NO_TOUR, "its board is %dx%d, not %dx%d", board.rows,
                    board.columns, expected.rows, expected.columns);
    return PASSDOKU_OK;
}

/* A letter of either case, as its place in the alphabet, and then a number. */
static bool scan_pair(const char **text, int *letter, int *number)
{
    const char *rest = *text + 1;
    *letter = (**text | 0x20) - 'a' + 1;
    if (*letter < 1 || *letter > MAX_CHESS_COLUMNS || !scan_int(&rest, number))
        return false;
    *text = rest;
    return true;
}

bool scan_coordinates(const char **text, struct coordinates *coordinates)
{
    int letter, number;
    if (!scan_pair(text, &coordinates->column, &coordinates->line))
        return false;
    const char *rest = *text;
    coordinates->is_chess = coordinates->column != 'r' - 'a' + 1 ||
                            !scan_pair(&rest, &letter, &number) || letter != 'c' - 'a' + 1;
    if (!coordinates->is_chess) {
        coordinates->column = number;
        *text = rest;
    }
    return true;
}

/* Not by printf, since a tour has millions. */
static char *spell_pair(char *end, int letter, int number)
{
    *end++ = (char)letter;
    for (int rest = number; rest >= 10; rest /= 10)
        end++;
    char *digit = end;
    do
        *digit-- = (char)('0' + number % 10);
    while (number /= 10);
    return end + 1;
}

struct square_name coordinates_name(struct coordinates coordinates)
{
    struct square_name name = {0};
    if (coordinates.is_chess)
        spell_pair(name.text, 'a' + coordinates.column - 1, coordinates.line);
    else
        spell_pair(spell_pair(name.text, 'r', coordinates.line), 'c', coordinates.column);
    return name;
}

int square_at(passdoku_board board, struct coordinates coordinates)
{
    const int row = coordinates.is_chess ? board.rows - coordinates.line : coordinates.line - 1;
    return is_on_board(board, row, coordinates.column - 1)
               ? row * board.columns + coordinates.column - 1
               : NO_SQUARE;
}

struct coordinates coordinates_of(passdoku_board board, int square, bool as_in_chess)
{
    const int row = square / board.columns;
    return (struct coordinates){as_in_chess ? board.rows - row : row + 1,
                                square % board.columns + 1, as_in_chess};
}

struct square_name square_name(passdoku_board board, int square)
{
    return coordinates_name(coordinates_of(board, square, has_chess_names(board)));
}

bool passdoku_square_parse(int *square, passdoku_board board, const char *name)
{
    struct coordinates coordinates;
    const bool is_name = scan_coordinates(&name, &coordinates) && !*name;
    *square = is_name && board_is_valid(board) ? square_at(board, coordinates) : NO_SQUARE;
    return is_name;
}

const char *passdoku_square_name(char name[SQUARE_NAME_SIZE], passdoku_board board, int square)
{
    const bool exists = board_is_valid(board) && square >= 0 && square < board_squares(board);
    stpcpy(name, exists ? square_name(board, square).text : "");
    return name;
}
