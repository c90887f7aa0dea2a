/* The vectors of recipes with a number of clues, a difficulty, minimality or a symmetry. */
#include <stdio.h>

#include "sudoku/generate/recipe.h"
#include "vectors/write/published.h"

void add_examples(json_t *tests, const struct example *examples, size_t count)
{
    for (const struct example *example = examples; example < examples + count; example++) {
        char recipe[RECIPE_LINE_SIZE];
        snprintf(recipe, sizeof recipe, "passdoku/1 sudoku box=%s number=%d %s", example->box,
                 example->number, example->options);
        suite_add(tests, example->flag, example->comment, recipe_input(published_key, recipe));
    }
}

void add_option_recipes(json_t *tests)
{
    static const struct example examples[] = {
        {NULL, "every option", "3x3", 1,
         "base=standard clues=28 difficulty=extreme minimal=yes symmetry=rotate180"},
        {NULL, "the fewest clues", "3x3", 1, "clues=17"},
        {NULL, "the most clues", "8x8", 1, "clues=4096"},
        {NULL, "the largest extreme", "8x2", 1, "difficulty=extreme"},
        {NULL, "the largest minimal", "5x5", 1, "minimal=yes"},
        {"RecipeSpelling", "not sorted", "3x3", 1, "difficulty=hard clues=30"},
        {"RecipeSpelling", "twice", "3x3", 1, "difficulty=hard difficulty=hard"},
        {"RecipeSpelling", "a leading zero", "3x3", 1, "clues=030"},
        {"RecipeSpelling", "no clues", "3x3", 1, "clues=0"},
        {"RecipeSpelling", "the default difficulty", "3x3", 1, "difficulty=none"},
        {"RecipeSpelling", "the default of minimal", "3x3", 1, "minimal=no"},
        {"RecipeSpelling", "the default symmetry", "3x3", 1, "symmetry=none"},
        {"Impossible", "16 clues at 9x9", "3x3", 1, "clues=16"},
        {"Impossible", "7 clues at 6x6", "3x2", 1, "clues=7"},
        {"Impossible", "two symbols with no clue", "4x4", 1, "clues=14"},
        {"Impossible", "more clues than cells", "2x2", 1, "clues=17"},
        {"Impossible", "an odd count with no centre", "2x3", 1, "clues=15 symmetry=rotate180"},
        {"Impossible", "an odd count with no axis", "2x3", 1, "clues=15 symmetry=mirror"},
        {"Impossible", "two over a multiple of four", "3x3", 1, "clues=30 symmetry=rotate90"},
        {"Impossible", "medium at 4x4", "2x2", 1, "difficulty=medium"},
        {"TooLarge", "extreme at 18x18", "3x6", 1, "difficulty=extreme"},
        {"TooLarge", "minimal at 26x26", "2x13", 1, "minimal=yes"},
        {"TooLarge", "minimal and a difficulty at 18x18", "3x6", 1, "difficulty=hard minimal=yes"},
        {"TooLarge", "minimal and a count at 18x18", "3x6", 1, "clues=125 minimal=yes"},
    };
    add_examples(tests, examples, COUNT(examples));
    suite_add(tests, "RecipeSpelling", "a keystream's option",
              recipe_input(published_key, "passdoku/1 keystream box=3x3 number=1 clues=30"));
}

void add_option_digs(json_t *tests)
{
    static const struct example examples[] = {
        {NULL, "easy, with the floor rounded up", "2x2", 1, "difficulty=easy"},
        {NULL, "easy", "3x3", 1, "difficulty=easy"},
        {NULL, "medium", "3x3", 1, "difficulty=medium"},
        {NULL, "hard", "3x3", 1, "difficulty=hard"},
        {NULL, "expert", "3x3", 1, "difficulty=expert"},
        {NULL, "extreme", "3x3", 1, "difficulty=extreme"},
        {NULL, "a half turn", "3x3", 1, "symmetry=rotate180"},
        {NULL, "a quarter turn", "2x3", 1, "symmetry=rotate90"},
        {NULL, "a mirror", "3x3", 1, "symmetry=mirror"},
        {NULL, "the diagonal", "4x2", 1, "symmetry=diagonal"},
        {NULL, "minimal", "3x3", 1, "minimal=yes"},
        {NULL, "minimal orbits", "3x3", 1, "minimal=yes symmetry=diagonal"},
        {NULL, "minimal, so no floor", "3x3", 1, "difficulty=easy minimal=yes"},
        {NULL, "minimal, so nothing is given back", "2x3", 1, "clues=11 minimal=yes"},
        {NULL, "minimal, so the centre stays where it is", "3x3", 1,
         "clues=27 minimal=yes symmetry=rotate180"},
        {NULL, "many clues", "3x3", 1, "clues=40"},
        {NULL, "few clues", "3x3", 1, "clues=23"},
        {NULL, "no cell is erased", "2x2", 1, "clues=16"},
        {NULL, "an odd count keeps the centre", "3x3", 1, "clues=33 symmetry=rotate90"},
        {NULL, "an even count erases it", "3x3", 1, "clues=34 symmetry=rotate180"},
        {NULL, "orbits of one and of two", "3x3", 1, "clues=35 symmetry=mirror"},
        {NULL, "easy, under the floor", "3x3", 1, "clues=30 difficulty=easy"},
        {NULL, "easy, past the floor", "2x4", 1, "difficulty=easy symmetry=rotate90"},
        {NULL, "orbits are passed over", "3x3", 1, "clues=44 difficulty=medium symmetry=rotate180"},
        {NULL, "extreme, with clues given back", "3x3", 1, "clues=36 difficulty=extreme"},
        {NULL, "retries on the standard base", "3x3", 1, "base=standard difficulty=hard"},
        {"NotFound", "a count that is out of reach", "5x2", 1, "clues=20 symmetry=rotate90"},
        {"NotFound", "attempt 119 would do, but is one too late", "2x3", 945,
         "clues=8 symmetry=rotate90"},
        {NULL, "attempt 112 is just in time", "2x3", 76, "clues=8 symmetry=rotate90"},
        {NULL, "a fish of rows decides", "3x3", 337, "difficulty=expert"},
        {NULL, "a fish of columns decides", "3x3", 81, "difficulty=expert"},
        {NULL, "an XYZ-wing decides", "3x3", 310, "difficulty=expert"},
        {NULL, "a jellyfish decides", "3x3", 151, "difficulty=expert"},
        {NULL, "a naked quad decides", "3x3", 969, "difficulty=expert"},
        {NULL, "a hidden quad decides", "3x3", 523, "difficulty=expert"},
        {"Slow", "five is too many for a subset", "4x4", 34, "difficulty=hard"},
        {NULL, "hard and minimal", "3x3", 1, "difficulty=hard minimal=yes"},
        {NULL, "expert in a wide box", "2x3", 1, "difficulty=expert"},
        {"Slow", "expert in a tall box", "4x3", 1, "difficulty=expert symmetry=mirror"},
        {NULL, "extreme at 12x12", "3x4", 1, "difficulty=extreme symmetry=rotate180"},
        {NULL, "medium at 16x16", "4x4", 1, "difficulty=medium"},
        {"Slow", "hard at 16x16", "4x4", 1, "difficulty=hard"},
        {"Slow", "expert at 16x16", "4x4", 1, "difficulty=expert"},
        {"Slow", "easy, where the dig ends above the floor", "6x6", 1, "difficulty=easy"},
        {"Slow", "hard at 25x25", "5x5", 1, "difficulty=hard symmetry=rotate90"},
    };
    add_examples(tests, examples, COUNT(examples));
}
