#include "tour/recipe.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/scan.h"
#include "tour/builder.h"
#include "tour/tour.h"

void tour_recipe_spell(char line[RECIPE_LINE_SIZE], const passdoku_tour_recipe *recipe)
{
    const passdoku_board board = recipe->board;
    char *end = line + sprintf(line, TOUR_RECIPE "board=%dx%d number=%" PRIu64 "%s", board.rows,
                               board.columns, recipe->number, recipe->closed ? " closed=yes" : "");
    if (recipe->start != NO_SQUARE)
        sprintf(end, " start=%s",
                coordinates_name(coordinates_of(board, recipe->start, false)).text);
}

static passdoku_status check_recipe(passdoku_context *context, const passdoku_tour_recipe *recipe)
{
    if (recipe->number == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a key's tours are numbered from 1");
    return passdoku_tour_exists(context, recipe->board, recipe->closed, recipe->start);
}

passdoku_status passdoku_tour_recipe_spell(passdoku_context *context, const char **line,
                                           const passdoku_tour_recipe *recipe)
{
    char spelled[RECIPE_LINE_SIZE];
    *line = "";
    const passdoku_status status = check_recipe(context, recipe);
    if (status)
        return status;
    tour_recipe_spell(spelled, recipe);
    buffer_add_text(context_text(context), spelled);
    return context_lend(context, line);
}

/* In any order, and with a square named either way, so that the error can show the right spelling.
 */
static bool scan_option(const char **text, passdoku_tour_recipe *recipe)
{
    const char *rest = *text;
    struct coordinates start;
    if (scan_literal(&rest, " closed=yes"))
        recipe->closed = true;
    else if (!scan_literal(&rest, " start=") || !scan_coordinates(&rest, &start) ||
             (recipe->start = square_at(recipe->board, start)) == NO_SQUARE)
        return false;
    *text = rest;
    return true;
}

passdoku_status passdoku_tour_recipe_parse(passdoku_context *context, passdoku_tour_recipe *recipe,
                                           const char *line)
{
    const char *rest = line;
    *recipe = (passdoku_tour_recipe){.start = NO_SQUARE};
    if (!scan_literal(&rest, TOUR_RECIPE "board=") || !scan_board(&rest, &recipe->board) ||
        !scan_literal(&rest, " number=") || !scan_number(&rest, &recipe->number) ||
        recipe->number == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "a tour's recipe has a board and a number from 1, as in \"" TOUR_RECIPE
                    "board=8x8 number=1\"");
    const passdoku_status status = passdoku_board_check(context, recipe->board);
    if (status)
        return status;
    while (scan_option(&rest, recipe))
        continue;
    if (rest[strspn(rest, " \t\r\n")])
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the recipe ends in \"%.40s\", which is neither closed=yes nor a start on its "
                    "board",
                    rest);

    char spelled[RECIPE_LINE_SIZE];
    tour_recipe_spell(spelled, recipe);
    if (check_spelling(context, line, spelled))
        return PASSDOKU_BAD_ARGUMENT;
    return check_recipe(context, recipe);
}

passdoku_status passdoku_tour_of_key(passdoku_context *context, passdoku_tour **tour,
                                     const uint8_t key[KEY_SIZE],
                                     const passdoku_tour_recipe *recipe)
{
    const passdoku_board board = recipe->board;
    passdoku_status status;
    *tour = NULL;
    if ((status = check_recipe(context, recipe)) ||
        (status = passdoku_tour_new(context, tour, board, NULL, 0)))
        return status;

    char line[RECIPE_LINE_SIZE];
    struct stream stream;
    struct tour_builder builder = {context,        &stream,       board,
                                   recipe->closed, recipe->start, .stirred = true};
    tour_recipe_spell(line, recipe);
    stream_start(&stream, key, line);
    status = build_tour(&builder, (*tour)->squares);
    passdoku_wipe(&stream, sizeof stream);
    **tour = (passdoku_tour){board,
                             (*tour)->squares,
                             board_squares(board),
                             .recipe = *recipe,
                             .attempts = builder.attempts,
                             .rounds = builder.rounds};
    return tour_drop_on_failure(tour, status);
}

passdoku_status passdoku_tour_generate(passdoku_context *context, passdoku_tour **tour,
                                       const uint8_t key[KEY_SIZE], const char *recipe)
{
    passdoku_tour_recipe parts;
    *tour = NULL;
    const passdoku_status status = passdoku_tour_recipe_parse(context, &parts, recipe);
    return status ? status : passdoku_tour_of_key(context, tour, key, &parts);
}

passdoku_status passdoku_tour_set_recipe(passdoku_context *context, passdoku_tour *tour,
                                         const char *line)
{
    passdoku_tour_recipe recipe;
    const passdoku_status status = passdoku_tour_recipe_parse(context, &recipe, line);
    if (status)
        return status;
    if (recipe.board.rows != tour->board.rows || recipe.board.columns != tour->board.columns)
        return BAD(context, "the recipe is for a board of %dx%d, not %dx%d", recipe.board.rows,
                   recipe.board.columns, tour->board.rows, tour->board.columns);
    tour->recipe = recipe;
    return PASSDOKU_OK;
}
