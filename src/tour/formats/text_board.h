/* A board with a piece of a hidden text on each square. */
#ifndef TOUR_FORMATS_TEXT_BOARD_H
#define TOUR_FORMATS_TEXT_BOARD_H

#include "seed/recipe.h"
#include "tour/formats/hidden_text.h"
#include "tour/formats/tour_file.h"

struct passdoku_text_board {
    passdoku_board size;
    struct pieces pieces; /* row by row; the last rows may be missing */
    char recipe[RECIPE_LINE_SIZE], key_check[PASSDOKU_KEY_CHECK_SIZE]; /* or empty */
};

/* From a grid, CSV or rows of words. A spreadsheet's short rows are filled up to `least`. */
passdoku_status read_text_rows(passdoku_context *context, passdoku_text_board *board,
                               passdoku_tour_file *file, passdoku_board least);

#endif
