#include "tour/recipe.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/scan.h"
#include "tour/exist.h"

void tour_recipe_spell(char line[RECIPE_LINE_SIZE], const struct tour_recipe *recipe)
{
    const struct chessboard board = recipe->board;
    char *end = line + sprintf(line, TOUR_RECIPE "board=%dx%d number=%" PRIu64 "%s", board.rows,
                               board.columns, recipe->number, recipe->closed ? " closed=yes" : "");
    if (recipe->start != NO_SQUARE)
        sprintf(end, " start=%s", address_name(address_of(board, recipe->start, false)).text);
}

/* In any order and notation, so that the error can show the right spelling. */
static bool scan_option(const char **text, struct tour_recipe *recipe)
{
    const char *rest = *text;
    struct address start;
    if (scan_literal(&rest, " closed=yes"))
        recipe->closed = true;
    else if (!scan_literal(&rest, " start=") || !scan_address(&rest, &start) ||
             (recipe->start = square_at(recipe->board, start)) == NO_SQUARE)
        return false;
    *text = rest;
    return true;
}

passdoku_status tour_recipe_parse(passdoku_context *context, struct tour_recipe *recipe,
                                  const char *line)
{
    const char *rest = line;
    *recipe = (struct tour_recipe){.start = NO_SQUARE};
    if (!scan_literal(&rest, TOUR_RECIPE "board=") || !scan_chessboard(&rest, &recipe->board) ||
        !scan_literal(&rest, " number=") || !scan_number(&rest, &recipe->number) ||
        recipe->number == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "a tour's recipe has a board and a number from 1, as in \"" TOUR_RECIPE
                    "board=8x8 number=1\"");
    const passdoku_status status = chessboard_check(context, recipe->board);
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
    return tour_must_exist(context, recipe->board, recipe->closed, recipe->start);
}

passdoku_status tour_of_key(passdoku_context *context, struct route *tour, struct effort *effort,
                            const uint8_t key[KEY_SIZE], const struct tour_recipe *recipe)
{
    passdoku_status status = route_new(context, tour, recipe->board);
    if (status)
        return status;
    char line[RECIPE_LINE_SIZE];
    struct stream stream;
    struct weaving weaving = {context,        &stream,       recipe->board,
                              recipe->closed, recipe->start, .stirred = true};
    tour_recipe_spell(line, recipe);
    stream_start(&stream, key, line);
    if (!(status = weave(&weaving, tour->squares)))
        tour->count = board_squares(recipe->board);
    if (effort)
        *effort = weaving.effort;
    passdoku_wipe(&stream, sizeof stream);
    return status;
}
