/* The boards are those of Schwenk (1991) for closed tours, and of Chia and Ong (2005) for open. */
#include "tour/exist.h"

#include <string.h>

#define BY_SEARCH "a search of all routes finds none"

static const char *against_any_tour(int narrow, int wide)
{
    if (narrow == 1)
        return wide > 1 ? "a knight cannot move on a single line" : NULL;
    if (narrow == 2)
        return "on two lines each move goes two squares along, and so half are never reached";
    if (wide == 3)
        return "no move leads to the centre";
    if ((narrow == 3 && (wide == 5 || wide == 6)) || (narrow == 4 && wide == 4))
        return BY_SEARCH;
    return NULL;
}

static const char *against_closing(int narrow, int wide)
{
    if (narrow % 2 && wide % 2)
        return "each move changes colour, so coming home takes an even number of squares";
    if (narrow == 4 || wide == 4)
        return "on a board four wide, every other square would lie in the two outer lines, and "
               "so those would all have one colour";
    return narrow == 3 && wide == 8 ? BY_SEARCH : NULL;
}

static const char *against_start(passdoku_board board, int square)
{
    const bool upright = board.rows > board.columns;
    const int row = square / board.columns, column = square % board.columns;
    const int narrow = upright ? board.columns : board.rows, across = upright ? column : row;
    const int wide = upright ? board.rows : board.columns, along = upright ? row : column;

    if (narrow % 2 && wide % 2 && square_colour(board, square))
        return "the corners' colour has one square more, so a tour starts and ends on it";
    if ((narrow == 4 && across % 3) || (wide == 4 && along % 3))
        return "on a board four wide, a tour starts and ends in the two outer lines";
    if (narrow == 3 && across == 1 &&
        ((wide == 7 && along == 3) || (wide == 8 && (along == 2 || along == 5))))
        return BY_SEARCH;
    return NULL;
}

bool may_start(passdoku_board board, int square)
{
    return !against_start(board, square);
}

/* As in "b5 (r1c2)", since the user may have written either. */
static struct square_name both_names(passdoku_board board, int square)
{
    struct square_name name = square_name(board, square);
    if (has_chess_names(board))
        stpcpy(stpcpy(stpcpy(strchr(name.text, 0), " ("),
                      coordinates_name(coordinates_of(board, square, false)).text),
               ")");
    return name;
}

passdoku_status passdoku_tour_exists(passdoku_context *context, passdoku_board board, bool closed,
                                     int start)
{
    if (passdoku_board_check(context, board))
        return PASSDOKU_BAD_ARGUMENT;
    if (start < NO_SQUARE || start >= board_squares(board))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "%dx%d has no square %d", board.rows,
                    board.columns, start);
    const int narrow = MIN(board.rows, board.columns), wide = MAX(board.rows, board.columns);
    const char *reason = against_any_tour(narrow, wide);
    if (!reason && closed)
        reason = against_closing(narrow, wide);
    if (reason)
        return FAIL(context, PASSDOKU_NO_TOUR, "%dx%d has no %stour: %s", board.rows, board.columns,
                    closed ? "closed " : "", reason);
    if (start != NO_SQUARE && (reason = against_start(board, start)))
        return FAIL(context, PASSDOKU_NO_TOUR, "no tour of %dx%d starts at %s: %s", board.rows,
                    board.columns, both_names(board, start).text, reason);
    return PASSDOKU_OK;
}
