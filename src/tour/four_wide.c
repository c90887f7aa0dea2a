/*
 * On a board four wide, an outer square leads only to inner ones, and there are as many of each. So
 * a tour goes out, in, out, in through one half of the squares, makes its one move from inner to
 * inner, and goes in, out through the other half. A search of both at once would try thousands of
 * places for that move.
 */
#include "tour/four_wide.h"

#include "tour/cover_search.h"
#include "tour/exist.h"

static bool is_inner(passdoku_board board, int square)
{
    return !may_start(board, square);
}

static bool crosses_early(const passdoku_tour *route, int half)
{
    for (int i = 0; i < MIN(route->count, half); i++)
        if (is_inner(route->board, route->squares[i]) != i % 2)
            return true;
    return false;
}

static passdoku_status finish_first_half(struct completion *completion)
{
    const passdoku_board board = completion->route.board;
    int *squares = completion->route.squares;
    const int colour = square_colour(board, squares[0]);
    for (int square = 0; square < board_squares(board); square++)
        if (is_inner(board, square) == (square_colour(board, square) == colour))
            squares[board_squares(board) - ++completion->left_out] = square;
    return complete_by_cover(completion);
}

passdoku_status complete_by_halves(struct completion *completion)
{
    const int half = board_squares(completion->route.board) / 2;
    if (crosses_early(&completion->route, half)) {
        completion->outcome = OUTCOME_NONE;
        return PASSDOKU_OK;
    }
    if (completion->route.count >= half)
        return complete_by_cover(completion);

    struct completion first = *completion, second = *completion;
    second.route.count = half;
    passdoku_status status = finish_first_half(&first);
    if (status || first.outcome != OUTCOME_FOUND) {
        completion->outcome = first.outcome;
        return status;
    }
    if ((status = complete_by_cover(&second)) || second.outcome == OUTCOME_FOUND) {
        completion->outcome = second.outcome;
        return status;
    }
    return complete_by_cover(completion); /* the first half may have to end elsewhere */
}
