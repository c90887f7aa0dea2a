/* Tours as include/passdoku.h offers them. */
#include <stdlib.h>

#include "passdoku/tour.h"
#include "tour/finish.h"
#include "tour/recipe.h"

struct passdoku_tour {
    struct route route;
    struct retreat retreat;
};

static passdoku_status hand_over(passdoku_context *context, passdoku_tour **tour,
                                 passdoku_tour *made, passdoku_status status)
{
    *tour = status ? NULL : malloc(sizeof **tour);
    if (!*tour) {
        route_free(&made->route);
        return status ? status : FAIL_NO_MEMORY(context);
    }
    **tour = *made;
    return PASSDOKU_OK;
}

static passdoku_status take_route(passdoku_context *context, struct route *route,
                                  struct chessboard board, const int *squares, int count)
{
    if (count < 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a route cannot have %d squares", count);
    return route_of_squares(context, route, board, squares, count, has_chess_names(board));
}

passdoku_status passdoku_tour_find(passdoku_context *context, passdoku_tour **tour, int rows,
                                   int columns, bool closed, const int *route, int count)
{
    passdoku_tour made = {0};
    passdoku_status status =
        take_route(context, &made.route, (struct chessboard){rows, columns}, route, count);
    if (status == PASSDOKU_NO_TOUR)
        status = PASSDOKU_BAD_ARGUMENT;
    if (!status)
        status = route_finish(context, &made.route, closed, &made.retreat);
    return hand_over(context, tour, &made, status);
}

passdoku_status passdoku_tour_generate(passdoku_context *context, passdoku_tour **tour,
                                       const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe)
{
    passdoku_tour made = {.retreat.is_fewest = true};
    struct tour_recipe parsed;
    passdoku_status status = tour_recipe_parse(context, &parsed, recipe);
    if (!status)
        status = tour_of_key(context, &made.route, NULL, key, &parsed);
    return hand_over(context, tour, &made, status);
}

passdoku_status passdoku_tour_check(passdoku_context *context, int rows, int columns, bool closed,
                                    const int *route, int count)
{
    struct route checked = {0};
    passdoku_status status =
        take_route(context, &checked, (struct chessboard){rows, columns}, route, count);
    if (!status)
        status = route_must_be_tour(context, &checked, closed);
    route_free(&checked);
    return status;
}

const int *passdoku_tour_squares(const passdoku_tour *tour, int *rows, int *columns)
{
    if (rows)
        *rows = tour->route.board.rows;
    if (columns)
        *columns = tour->route.board.columns;
    return tour->route.squares;
}

int passdoku_tour_taken_back(const passdoku_tour *tour, bool *fewest)
{
    if (fewest)
        *fewest = tour->retreat.is_fewest;
    return tour->retreat.moves;
}

void passdoku_tour_free(passdoku_tour *tour)
{
    if (tour)
        route_free(&tour->route);
    free(tour);
}
