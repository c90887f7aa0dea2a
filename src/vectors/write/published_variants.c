/* The vectors of variants, and of layouts of a user's own. */
#include <stdio.h>
#include <string.h>

#include "sudoku/formats/read_layout.h"
#include "vectors/write/published.h"

void add_variant_recipes(json_t *tests)
{
    static const struct example examples[] = {
        {NULL, "with every option", "3x3", 1,
         "base=standard clues=101 difficulty=extreme minimal=yes symmetry=rotate90 "
         "variant=diagonal,disjoint,jigsaw,samurai,windoku"},
        {NULL, "fewer clues than a plain sudoku needs", "3x3", 1, "clues=8 variant=diagonal"},
        {NULL, "each layer has a centre", "3x3", 1, "clues=203 symmetry=rotate90 variant=cube"},
        {NULL, "the largest cube", "4x4", 1, "variant=cube"},
        {NULL, "the largest samurai", "4x7", 1, "variant=samurai"},
        {NULL, "the largest twin", "5x9", 1, "variant=twin"},
        {NULL, "a layout with an extra", "3x3", 1, SOME_LAYOUT " minimal=yes variant=windoku"},
        {NULL, "a layout of a prime size", "1x7", 1, SOME_LAYOUT},
        {NULL, "what only the search can rule out", "2x3", 1,
         SOME_LAYOUT " variant=diagonal,disjoint"},
        {NULL, "the largest minimal cube", "2x3", 1, "minimal=yes variant=cube"},
        {NULL, "the largest minimal", "4x4", 1, "minimal=yes variant=diagonal"},
        {NULL, "a tier at size 4", "2x2", 1, "difficulty=medium variant=twin"},
        {"RecipeSpelling", "an unknown name", "3x3", 1, "variant=Twin"},
        {"RecipeSpelling", "not sorted", "3x3", 1, "variant=jigsaw,diagonal"},
        {"RecipeSpelling", "twice", "3x3", 1, "variant=twin,twin"},
        {"RecipeSpelling", "no name", "3x3", 1, "variant="},
        {"RecipeSpelling", "a last comma", "3x3", 1, "variant=twin,"},
        {"RecipeSpelling", "a short hash", "3x3", 1, "layout=0001"},
        {"RecipeSpelling", "capitals", "3x3", 1, "layout=000102030405060708090A0B0C0D0E0F"},
        {"RecipeSpelling", "a layout's box is the squarest", "3x2", 1, SOME_LAYOUT},
        {"Impossible", "two shapes", "3x3", 1, "variant=samurai,twin"},
        {"Impossible", "a cube with an extra", "3x3", 1, "variant=cube,diagonal"},
        {"Impossible", "a layout with a shape", "3x3", 1, SOME_LAYOUT " variant=twin"},
        {"Impossible", "groups with no boxes", "1x7", 1, SOME_LAYOUT " variant=disjoint"},
        {"Impossible", "corners that touch", "2x4", 1, "variant=corners"},
        {"Impossible", "grids that touch", "2x3", 1, "variant=samurai"},
        {"Impossible", "a prime size with no layout", "1x7", 1, "variant=jigsaw"},
        {"Impossible", "too few symbols", "1x3", 1, SOME_LAYOUT},
        {"Impossible", "three over a multiple of four", "3x3", 1,
         "clues=131 symmetry=rotate90 variant=samurai"},
        {"Impossible", "windows at 16x16", "4x4", 1, "variant=windoku"},
        {"Impossible", "diagonals and groups at 6x6", "3x2", 1, "variant=diagonal,disjoint"},
        {"Impossible", "a twin in the mirror", "3x3", 1, "symmetry=mirror variant=twin"},
        {"Impossible", "a quarter turn of an oblong", "3x4", 1,
         "symmetry=rotate90 variant=samurai"},
        {"Impossible", "more clues than cells", "3x3", 1, "clues=46 variant=corners"},
        {"Impossible", "two symbols with no clue", "3x3", 1, "clues=7 variant=diagonal"},
        {"TooLarge", "a cube of size 18", "3x6", 1, "variant=cube"},
        {"TooLarge", "a samurai of size 30", "5x6", 1, "variant=samurai"},
        {"TooLarge", "a twin of size 46", "2x23", 1, "variant=twin"},
        {"TooLarge", "minimal at 18x18", "3x6", 1, "minimal=yes variant=diagonal"},
        {"TooLarge", "an extreme cube of size 8", "2x4", 1, "difficulty=extreme variant=cube"},
    };
    add_examples(tests, examples, COUNT(examples));
}

void add_variant_digs(json_t *tests)
{
    static const struct example examples[] = {
        {NULL, "diagonals", "3x3", 1, "variant=diagonal"},
        {NULL, "windows", "3x3", 1, "variant=windoku"},
        {NULL, "groups", "3x3", 1, "variant=disjoint"},
        {NULL, "groups in a tall box", "4x2", 1, "variant=disjoint"},
        {NULL, "all extras", "3x3", 1, "variant=diagonal,disjoint,windoku"},
        {NULL, "the largest that is searched", "4x4", 1, "variant=disjoint"},
        {"Slow", "a long search", "4x4", 1, "variant=diagonal,disjoint"},
        {NULL, "the smallest that is mended", "3x6", 1, "variant=diagonal"},
        {"Slow", "mended, with a centre", "5x5", 1, "variant=diagonal"},
        {NULL, "mixed, with nothing to mend", "5x4", 1, "variant=disjoint"},
        {"Slow", "mended only at the second try", "11x2", 8, "variant=diagonal,disjoint"},
        {NULL, "the smallest jigsaw", "2x2", 1, "variant=jigsaw"},
        {NULL, "a jigsaw from wide boxes", "2x3", 1, "variant=jigsaw"},
        {NULL, "a jigsaw", "3x3", 1, "variant=jigsaw"},
        {NULL, "a jigsaw at 16x16", "4x4", 1, "variant=jigsaw"},
        {NULL, "a jigsaw that is filled anew", "3x3", 1, "variant=diagonal,jigsaw"},
        {NULL, "a jigsaw that keeps its solution", "3x3", 3, "variant=diagonal,jigsaw"},
        {NULL, "a jigsaw with windows", "3x3", 1, "variant=jigsaw,windoku"},
        {NULL, "a jigsaw too large to fill anew", "2x5", 1, "variant=diagonal,disjoint,jigsaw"},
        {NULL, "corners", "3x3", 1, "variant=corners"},
        {NULL, "corners of a jigsaw with short extras", "3x4", 1,
         "variant=corners,diagonal,jigsaw"},
        {NULL, "a twin", "3x3", 1, "variant=twin"},
        {NULL, "a twin of jigsaws", "2x3", 1, "variant=jigsaw,twin"},
        {NULL, "a samurai", "3x3", 1, "variant=samurai"},
        {"Slow", "a samurai of jigsaws with diagonals", "3x3", 1,
         "variant=diagonal,jigsaw,samurai"},
        {"Slow", "an oblong samurai", "3x4", 1, "variant=samurai"},
        {NULL, "the smallest cube", "2x2", 1, "variant=cube"},
        {NULL, "a cube with wide boxes", "2x3", 1, "variant=cube"},
        {"Slow", "a cube", "3x3", 1, "variant=cube"},
        {NULL, "the standard base", "2x3", 7, "base=standard symmetry=mirror variant=jigsaw"},
        {NULL, "easy, with the floor of 153 cells", "3x3", 1, "difficulty=easy variant=twin"},
        {NULL, "easy, with short regions", "3x3", 1, "difficulty=easy variant=corners"},
        {NULL, "medium, with short regions", "3x3", 1, "difficulty=medium variant=corners"},
        {NULL, "attempt 65 has new pieces", "2x3", 8, "difficulty=hard variant=jigsaw"},
        {NULL, "hard", "3x3", 1, "difficulty=hard variant=jigsaw"},
        {NULL, "expert", "3x3", 1, "difficulty=expert variant=diagonal"},
        {NULL, "expert in two grids", "3x3", 1, "difficulty=expert variant=twin"},
        {NULL, "a fish decides", "3x3", 2, "difficulty=expert variant=jigsaw"},
        {"Slow", "a fish in the second grid", "3x3", 3, "difficulty=expert variant=jigsaw,twin"},
        {NULL, "extreme", "2x3", 1, "difficulty=extreme variant=diagonal"},
        {NULL, "minimal", "3x3", 1, "minimal=yes variant=corners"},
        {NULL, "the centre stays where it is", "3x3", 1,
         "clues=31 symmetry=rotate180 variant=windoku"},
        {NULL, "a half turn of an oblong", "2x3", 1, "symmetry=rotate180 variant=twin"},
        {NULL, "the diagonal of a twin", "2x2", 1, "symmetry=diagonal variant=twin"},
        {NULL, "a quarter turn of each layer", "2x2", 1, "symmetry=rotate90 variant=cube"},
        {"NotFound", "a count that is out of reach", "3x3", 1, "clues=20 variant=twin"},
    };
    add_examples(tests, examples, COUNT(examples));
}

struct own_example {
    const char *flag, *comment, *map;
    int number;
    const char *before, *after; /* the options round `layout` */
};

#define FIVE "AAABB\nACABB\nCCDDB\nCEEDD\nCEEED\n"
#define BLOCKS                                                                                     \
    "AAAAAA\nBBBBBB\nCCCCCC\nDDDDDD\nEEEEEE\nFFFFFF\n\naabbcc\naabbcc\nddeeff\nddeeff\ngghhii\ngg" \
    "hhii\n"
#define FOUR "AABB\nAABB\nCCDD\nCCDD\n"

static void add_own(json_t *tests, struct own_example example)
{
    passdoku_context context;
    struct span map = span_of_string(example.map);
    passdoku_layout *layout;
    uint8_t hash[LAYOUT_HASH_SIZE];
    const bool known =
        !passdoku_read_layout(&context, &layout, span_reader(&map), 0) && layout_hash(hash, layout);
    json_must_have_memory(known); /* the maps are valid */
    if (known) {
        const passdoku_box box = passdoku_box_squarest(layout->symbols);
        struct buffer recipe = {0};
        buffer_printf(&recipe, "passdoku/1 sudoku box=%dx%d number=%d %slayout=", box.rows,
                      box.columns, example.number, example.before);
        buffer_add_hex(&recipe, hash, sizeof hash);
        buffer_add_text(&recipe, example.after);
        json_must_have_memory(!recipe.failed);
        suite_add(tests, example.flag, example.comment,
                  with_layout(recipe_input(published_key, buffer_string(&recipe)), layout));
        buffer_free(&recipe);
    }
    passdoku_layout_free(layout);
}

void add_layout_digs(json_t *tests)
{
    static const struct own_example examples[] = {
        {NULL, "a prime size", FIVE, 1, "", ""},
        {NULL, "the standard base, and a tier", FIVE, 2, "base=standard difficulty=easy ", ""},
        {NULL, "with an extra", FOUR, 1, "", " variant=diagonal"},
        {NULL, "the standard base keeps the extra", FOUR, 2, "base=standard ", " variant=diagonal"},
        {NULL, "an extra's region is there already", FOUR "\na...\n.a..\n..a.\n...a\n", 1, "",
         " variant=diagonal"},
        {NULL, "short regions, one the start of another",
         FOUR "\nab..\n....\nb..a\n...b\n\ncc..\n....\n....\n....\n", 1, "", " minimal=yes"},
        {NULL, "locked candidates into a short region", BLOCKS, 4, "difficulty=medium ", ""},
        {NULL, "a naked subset in a short region", BLOCKS, 2, "difficulty=hard ", ""},
        {NULL, "no hidden subset in a short region", BLOCKS, 1, "difficulty=expert ", ""},
        {NULL, "a gap in the middle, and a symmetry",
         "AAABBBCCC\nAAABBBCCC\nAAABBBCCC\nDDD...EEE\nDDD...EEE\nDDD...EEE\n"
         "FFFGGGHHH\nFFFGGGHHH\nFFFGGGHHH\n",
         1, "difficulty=medium ", " symmetry=rotate90"},
        {NULL, "grids that share two boxes, in the mirror", "AABBCC\nAABBCC\nDDEEFF\nDDEEFF\n", 1,
         "", " symmetry=mirror"},
        {NULL, "layers, and no full region",
         "{\"size\": 5, \"cells\": [\"g1r1c1\", \"g1r1c2\", \"g1r2c2\", \"g2r1c1\", \"g2r2c1\"],"
         " \"regions\": [[4, 3, 1, 2], [0, 2, 3, 4], [0, 1]]}",
         1, "", ""},
        {"Impossible", "no solution", "AAAB\nABBB\nCCCD\nCDDD\n\n...a\na...\n....\n....\n", 1, "",
         ""},
        {"Impossible", "no solution, after guesses", FIVE "\n.....\n.x...\n..x..\n...x.\n.....\n",
         1, "", ""},
    };
    for (size_t i = 0; i < COUNT(examples); i++)
        add_own(tests, examples[i]);
}
