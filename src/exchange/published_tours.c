/* The vectors of knight's tours. */
#include <stdio.h>

#include "exchange/published.h"

void add_tours(json_t *tests)
{
    static const struct {
        const char *flag, *comment, *rest;
    } examples[] = {
        {NULL, "one square", "1x1 number=1"},
        {NULL, "the smallest with a move", "3x4 number=1"},
        {NULL, "the same on its side", "4x3 number=1"},
        {NULL, "a chessboard", "8x8 number=1"},
        {NULL, "the last number", "8x8 number=18446744073709551615"},
        {NULL, "closed", "8x8 number=1 closed=yes"},
        {NULL, "from e4", "8x8 number=1 start=r5c5"},
        {NULL, "closed, from e4", "8x8 number=1 closed=yes start=r5c5"},
        {NULL, "one end is a corner", "5x5 number=1 start=r3c3"},
        {NULL, "an odd board", "9x7 number=1"},
        {NULL, "closed, in many rounds", "5x6 number=1 closed=yes"},
        {NULL, "closed, three wide", "3x10 number=1 closed=yes"},
        {NULL, "a start is drawn again", "3x7 number=1"},
        {NULL, "the end lies far off", "3x8 number=1 start=r1c3"},
        {NULL, "the end lies close by", "14x5 number=1 start=r2c3"},
        {NULL, "half a chessboard", "4x8 number=1"},
        {NULL, "long and four wide", "60x4 number=1"},
        {NULL, "long and three wide", "3x100 number=1 closed=yes"},
        {NULL, "no side is a multiple of four", "19x21 number=1"},
        {"Slow", "50x50", "50x50 number=1 closed=yes"},
        {"Slow", "the longest", "2000x3 number=1"},
        {"Slow", "200x200", "200x200 number=1"},
        {"RecipeSpelling", "one side", "8 number=1"},
        {"RecipeSpelling", "a leading zero", "08x8 number=1"},
        {"RecipeSpelling", "number 0", "8x8 number=0"},
        {"RecipeSpelling", "the default of closed", "8x8 number=1 closed=no"},
        {"RecipeSpelling", "a start as in chess", "8x8 number=1 start=e4"},
        {"RecipeSpelling", "not sorted", "8x8 number=1 start=r1c1 closed=yes"},
        {"RecipeSpelling", "an option of sudokus", "8x8 number=1 minimal=yes"},
        {"Impossible", "a start off the board", "8x8 number=1 start=r9c1"},
        {"Impossible", "no rows", "0x8 number=1"},
        {"Impossible", "two wide", "2x9 number=1"},
        {"Impossible", "4x4", "4x4 number=1"},
        {"Impossible", "6x3", "6x3 number=1"},
        {"Impossible", "closed, with one square", "1x1 number=1 closed=yes"},
        {"Impossible", "closed, on an odd board", "7x7 number=1 closed=yes"},
        {"Impossible", "closed, four wide", "10x4 number=1 closed=yes"},
        {"Impossible", "closed, on 3x8", "3x8 number=1 closed=yes"},
        {"Impossible", "a start of the wrong colour", "5x5 number=1 start=r1c2"},
        {"Impossible", "a start in an inner line", "3x4 number=1 start=r1c2"},
        {"Impossible", "the centre of 7x3", "7x3 number=1 start=r4c2"},
        {"Impossible", "r2c6 of 3x8", "3x8 number=1 start=r2c6"},
        {"TooLarge", "2001 columns", "5x2001 number=1"},
    };
    for (size_t i = 0; i < COUNT(examples); i++) {
        char recipe[RECIPE_LINE_SIZE];
        snprintf(recipe, sizeof recipe, TOUR_RECIPE "board=%s", examples[i].rest);
        suite_add(tests, examples[i].flag, examples[i].comment,
                  recipe_input(published_key, recipe));
    }
}
