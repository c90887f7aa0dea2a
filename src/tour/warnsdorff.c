/* Frozen, ties and limits too: it makes the tour from a start alone, which may never change. */
#include "tour/warnsdorff.h"

#include <stdlib.h>

enum { MOST_BACKTRACKS = 400 }; /* a search that has gone wrong seldom recovers */

struct walk {
    passdoku_board board;
    uint8_t *moves; /* from each square to those not visited */
    int home;       /* the start of a closed tour, or NO_SQUARE */
};

/* Four times the square of the distance. */
static int from_centre(passdoku_board board, int square)
{
    const int down = 2 * (square / board.columns) + 1 - board.rows;
    const int right = 2 * (square % board.columns) + 1 - board.columns;
    return down * down + right * right;
}

/* A tie goes to the square that is farther out, which would be the harder to come back for. */
static bool is_better(passdoku_board board, passdoku_knight_move one, passdoku_knight_move other)
{
    if (one.onward != other.onward)
        return one.onward < other.onward;
    return from_centre(board, one.square) > from_centre(board, other.square);
}

static int list_choices(passdoku_knight_move choices[MOVES], const struct walk *walk, int head)
{
    int count = 0;
    for (uint64_t moves = walk->moves[head]; moves; count++) {
        const int square = head + move_offset(walk->board, take_lowest(&moves));
        const passdoku_knight_move choice = {square, count_bits(walk->moves[square])};
        int place = count;
        for (; place && is_better(walk->board, choice, choices[place - 1]); place--)
            choices[place] = choices[place - 1];
        choices[place] = choice;
    }
    return count;
}

/* Visits a square, or takes that back. */
static void toggle_visit(struct walk *walk, int square)
{
    moves_toggle_square(walk->moves, walk->board, square);
}

static bool walk_start(struct walk *walk, const passdoku_tour *route, bool closed)
{
    *walk = (struct walk){route->board, malloc((size_t)board_squares(route->board)),
                          closed ? route->squares[0] : NO_SQUARE};
    if (!walk->moves)
        return false;
    moves_fill(walk->moves, route->board);
    for (int i = 0; i < route->count; i++)
        toggle_visit(walk, route->squares[i]);
    return true;
}

passdoku_status passdoku_tour_next_moves(passdoku_context *context,
                                         passdoku_knight_move moves[MOVES], int *count,
                                         const passdoku_tour *tour)
{
    struct walk walk;
    *count = 0;
    if (tour->count == 0)
        return PASSDOKU_OK;
    if (!walk_start(&walk, tour, false))
        return FAIL_NO_MEMORY(context);
    *count = list_choices(moves, &walk, tour_head(tour));
    free(walk.moves);
    return PASSDOKU_OK;
}

/* The choice after `tried`, or the first. None if a square is cut off that cannot be the last. */
static int next_choice(const struct walk *walk, const passdoku_tour *route, int tried)
{
    passdoku_knight_move choices[MOVES];
    const int count = list_choices(choices, walk, tour_head(route));
    const bool last = route->count == board_squares(route->board) - 1;
    if (count == 0 || (!last && choices[0].onward == 0))
        return NO_SQUARE;
    if (last && walk->home != NO_SQUARE &&
        move_between(walk->board, choices[0].square, walk->home) == NO_MOVE)
        return NO_SQUARE;

    int place = 0;
    if (tried != NO_SQUARE)
        while (place < count && choices[place++].square != tried)
            continue;
    return place < count ? choices[place].square : NO_SQUARE;
}

passdoku_status complete_by_warnsdorff(struct completion *completion)
{
    passdoku_tour route = completion->route;
    struct walk walk;
    if (!walk_start(&walk, &route, completion->closed))
        return FAIL_NO_MEMORY(completion->context);

    int tried = NO_SQUARE;
    for (int spare = MOST_BACKTRACKS; spare && !completion->outcome;) {
        const int next = next_choice(&walk, &route, tried);
        if (next != NO_SQUARE) {
            toggle_visit(&walk, route.squares[route.count++] = next);
            tried = NO_SQUARE;
            completion->outcome = tour_is_whole(&route) ? OUTCOME_FOUND : OUTCOME_UNKNOWN;
        } else if (route.count > completion->route.count) {
            toggle_visit(&walk, tried = route.squares[--route.count]);
            spare--;
        } else {
            completion->outcome = OUTCOME_NONE;
        }
    }
    free(walk.moves);
    return PASSDOKU_OK;
}
