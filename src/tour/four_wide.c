/*
 * On a board four wide, an outer square leads only to inner ones, and there are as many of each. So
 * a tour goes out, in, out, in through one half of the squares, makes its one move from inner to
 * inner, and goes in, out through the other half. A search of both at once would try thousands of
 * places for that move.
 */
#include "tour/completion.h"
#include "tour/exist.h"

static bool is_inner(struct chessboard board, int square)
{
    return !may_start(board, square);
}

static bool crosses_early(const struct route *route, int half)
{
    for (int i = 0; i < MIN(route->count, half); i++)
        if (is_inner(route->board, route->squares[i]) != i % 2)
            return true;
    return false;
}

static passdoku_status finish_first_half(struct sequel *sequel)
{
    const struct chessboard board = sequel->route.board;
    int *squares = sequel->route.squares;
    const int colour = square_colour(board, squares[0]);
    for (int square = 0; square < board_squares(board); square++)
        if (is_inner(board, square) == (square_colour(board, square) == colour))
            squares[board_squares(board) - ++sequel->left_out] = square;
    return sequel_by_cover(sequel);
}

passdoku_status sequel_by_halves(struct sequel *sequel)
{
    const int half = board_squares(sequel->route.board) / 2;
    if (crosses_early(&sequel->route, half)) {
        sequel->prospect = PROSPECT_NONE;
        return PASSDOKU_OK;
    }
    if (sequel->route.count >= half)
        return sequel_by_cover(sequel);

    struct sequel first = *sequel, second = *sequel;
    second.route.count = half;
    passdoku_status status = finish_first_half(&first);
    if (status || first.prospect != PROSPECT_FOUND) {
        sequel->prospect = first.prospect;
        return status;
    }
    if ((status = sequel_by_cover(&second)) || second.prospect == PROSPECT_FOUND) {
        sequel->prospect = second.prospect;
        return status;
    }
    return sequel_by_cover(sequel); /* the first half may have to end elsewhere */
}
