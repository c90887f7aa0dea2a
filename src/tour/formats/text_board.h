/* A board with a verse laid on it, from a grid, CSV or rows of words. */
#ifndef TOUR_FORMATS_TEXT_BOARD_H
#define TOUR_FORMATS_TEXT_BOARD_H

#include "sudoku/generate/recipe.h"
#include "tour/formats/hidden_text.h"
#include "tour/formats/tour_file.h"
#include "tour/tour.h"

struct lettering {
    struct chessboard board;
    struct verse pieces;                                               /* of the rows it has */
    char recipe[RECIPE_LINE_SIZE], key_check[PASSDOKU_KEY_CHECK_SIZE]; /* if it names them */
};

/* `lettering->board` is {0}, or that to which a spreadsheet's rows are filled up. */
passdoku_status read_lettering(passdoku_context *context, struct lettering *lettering,
                               struct page *page);

/* Collects the verse. Fails as PASSDOKU_NO_TOUR if the tour meets an unused square too early. */
passdoku_status lettering_follow(passdoku_context *context, struct verse *verse,
                                 const struct lettering *lettering, const struct route *tour);

#endif
