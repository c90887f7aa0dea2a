#include "tour/chessboard.h"

#include <limits.h>

#include "base/scan.h"

static bool scan_int(const char **text, int *value)
{
    uint64_t number;
    if (!scan_number(text, &number))
        return false;
    *value = (int)MIN(number, INT_MAX);
    return true;
}

bool scan_chessboard(const char **text, struct chessboard *board)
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

passdoku_status chessboard_check(passdoku_context *context, struct chessboard board)
{
    if (MIN(board.rows, board.columns) < 1 || MAX(board.rows, board.columns) > MAX_BOARD_SIDE)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a board has 1 to %d rows, and 1 to %d columns",
                    MAX_BOARD_SIDE, MAX_BOARD_SIDE);
    return PASSDOKU_OK;
}

passdoku_status board_must_be(passdoku_context *context, struct chessboard board,
                              struct chessboard expected)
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

bool scan_address(const char **text, struct address *address)
{
    int letter, number;
    if (!scan_pair(text, &address->column, &address->line))
        return false;
    const char *rest = *text;
    address->is_chess = address->column != 'r' - 'a' + 1 || !scan_pair(&rest, &letter, &number) ||
                        letter != 'c' - 'a' + 1;
    if (!address->is_chess) {
        address->column = number;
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

struct square_name address_name(struct address address)
{
    struct square_name name = {0};
    if (address.is_chess)
        spell_pair(name.text, 'a' + address.column - 1, address.line);
    else
        spell_pair(spell_pair(name.text, 'r', address.line), 'c', address.column);
    return name;
}

int square_at(struct chessboard board, struct address address)
{
    const int row = address.is_chess ? board.rows - address.line : address.line - 1;
    return is_on_board(board, row, address.column - 1) ? row * board.columns + address.column - 1
                                                       : NO_SQUARE;
}

struct address address_of(struct chessboard board, int square, bool as_in_chess)
{
    const int row = square / board.columns;
    return (struct address){as_in_chess ? board.rows - row : row + 1, square % board.columns + 1,
                            as_in_chess};
}

struct square_name square_name(struct chessboard board, int square)
{
    return address_name(address_of(board, square, has_chess_names(board)));
}
