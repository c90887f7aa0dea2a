#include "sudoku/generate/recipe.h"
#include "sudoku/generate/recipe_parse.h"
#include "support/test.h"

TEST(a_recipe_is_spelled_as_it_was_read)
{
    const char *const lines[] = {
        "passdoku/1 sudoku box=7x7 number=1",
        "passdoku/1 sudoku box=32x2 number=18446744073709551615 base=standard",
        "passdoku/1 keystream box=2x3 number=40",
        "passdoku/1 sudoku box=2x2 number=1 minimal=yes",
        ("passdoku/1 sudoku box=4x4 number=18446744073709551615 base=standard clues=100 "
         "difficulty=extreme minimal=yes symmetry=rotate180"),
    };
    for (size_t i = 0; i < COUNT(lines); i++) {
        struct recipe recipe;
        char line[RECIPE_LINE_SIZE];
        assert_int_equal(recipe_parse(context, &recipe, lines[i]), PASSDOKU_OK);
        recipe_spell(line, &recipe);
        assert_string_equal(line, lines[i]);
    }
}

TEST(any_other_line_is_refused_with_its_cause)
{
    const char *const right = "write \"passdoku/1 sudoku box=3x3 number=1\"";
    const char *const cases[][2] = {
        {"", "\"passdoku/1\""},
        {"passdoku/2 sudoku box=3x3 number=1", "\"passdoku/1\""},
        {"passdoku/1 check", "\"sudoku\" or \"keystream\""},
        {"passdoku/1 file use=header", "\"sudoku\" or \"keystream\""},
        {"passdoku/1 sudoku number=1 box=3x3", "a box"},
        {"passdoku/1 sudoku box=3x3", "a number"},
        {"passdoku/1 sudoku box=3x3 number=18446744073709551616", "a number"},
        {"passdoku/1 sudoku box=3x3 number=0", "counts from 1"},
        {"passdoku/1 sudoku box=1x9 number=1", "no box 1x9"},
        {"passdoku/1 sudoku box=65536x65536 number=1", "no box"},
        {"passdoku/1 sudoku box=4294967299x3 number=1", "a box"},
        {"passdoku/1 sudoku box=3x3 number=1 colour=red", "colour=red"},
        {"passdoku/1 sudoku box=03x3 number=1", right},
        {"passdoku/1 sudoku box=3x3 number=01", right},
        {"passdoku/1 sudoku box=3x3 number=1 base=mixed", right},
        {"passdoku/1 sudoku box=3x3 number=1\n", right},
        {"passdoku/1 keystream box=3x3 number=1 base=standard", "one spelling"},
        {"passdoku/1 sudoku box=3x3 number=1 minimal=no symmetry=none", right},
        {"passdoku/1 sudoku box=3x3 number=1 minimal=yes clues=24", "1 clues=24 minimal=yes\""},
        {"passdoku/1 sudoku box=3x3 number=1 difficulty=harder", "does not know"},
        {"passdoku/1 sudoku box=3x3 number=1 clues=4294967326", "clues=4294967326"},
        {"passdoku/1 sudoku box=3x3 number=1 clues=2147483647", "only 81 cells"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct recipe recipe;
        assert_failed(context, recipe_parse(context, &recipe, cases[i][0]), PASSDOKU_BAD_ARGUMENT,
                      cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_recipe_is_spelled_as_it_was_read),
        RUN(any_other_line_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests_name("seed/recipe", tests, NULL, NULL);
}
