/* Frozen, ties and limits too: it makes the tour from a start alone, which may never change. */
#include "tour/warnsdorff.h"

#include <stdlib.h>

#include "tour/completion.h"

enum { SPARE_STEPS = 400 }; /* a search that has gone wrong seldom recovers */

struct walk {
    struct chessboard board;
    uint8_t *moves; /* from each square to those not visited */
    int home;       /* the start of a closed tour, or NO_SQUARE */
};

/* Four times the square of the distance. */
static int from_centre(struct chessboard board, int square)
{
    const int down = 2 * (square / board.columns) + 1 - board.rows;
    const int right = 2 * (square % board.columns) + 1 - board.columns;
    return down * down + right * right;
}

/* A tie goes to the square that is farther out, which would be the harder to come back for. */
static bool is_better(struct chessboard board, struct choice one, struct choice other)
{
    if (one.onward != other.onward)
        return one.onward < other.onward;
    return from_centre(board, one.square) > from_centre(board, other.square);
}

static int list_choices(struct choice choices[MOVES], const struct walk *walk, int head)
{
    int count = 0;
    for (uint64_t moves = walk->moves[head]; moves; count++) {
        const int square = head + move_step(walk->board, take_lowest(&moves));
        const struct choice choice = {square, count_bits(walk->moves[square])};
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

static bool walk_start(struct walk *walk, const struct route *route, bool closed)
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

int warnsdorff_choices(struct choice choices[MOVES], const struct route *route)
{
    struct walk walk;
    const int count =
        walk_start(&walk, route, false) ? list_choices(choices, &walk, route_head(route)) : -1;
    free(walk.moves);
    return count;
}

/* The choice after `tried`, or the first. None if a square is cut off that cannot be the last. */
static int next_choice(const struct walk *walk, const struct route *route, int tried)
{
    struct choice choices[MOVES];
    const int count = list_choices(choices, walk, route_head(route));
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

passdoku_status sequel_by_rule(struct sequel *sequel)
{
    struct route route = sequel->route;
    struct walk walk;
    if (!walk_start(&walk, &route, sequel->closed))
        return FAIL_NO_MEMORY(sequel->context);

    int tried = NO_SQUARE;
    for (int spare = SPARE_STEPS; spare && !sequel->prospect;) {
        const int next = next_choice(&walk, &route, tried);
        if (next != NO_SQUARE) {
            toggle_visit(&walk, route.squares[route.count++] = next);
            tried = NO_SQUARE;
            sequel->prospect = route_is_whole(&route) ? PROSPECT_FOUND : PROSPECT_UNKNOWN;
        } else if (route.count > sequel->route.count) {
            toggle_visit(&walk, tried = route.squares[--route.count]);
            spare--;
        } else {
            sequel->prospect = PROSPECT_NONE;
        }
    }
    free(walk.moves);
    return PASSDOKU_OK;
}
