/* Recipes and their puzzles, through passdoku.h alone. */
#include "support/test.h"

static const uint8_t key[PASSDOKU_KEY_SIZE] = {7};

static void assert_same(const passdoku_puzzle *a, const passdoku_puzzle *b)
{
    assert_int_equal(passdoku_puzzle_cells(a), passdoku_puzzle_cells(b));
    for (int cell = 0; cell < passdoku_puzzle_cells(a); cell++) {
        assert_int_equal(passdoku_puzzle_clue(a, cell), passdoku_puzzle_clue(b, cell));
        assert_int_equal(passdoku_puzzle_solution(a, cell), passdoku_puzzle_solution(b, cell));
    }
}

TEST(options_make_what_their_line_makes)
{
    static const struct {
        passdoku_recipe_options options;
        const char *line;
    } cases[] = {
        {{.clues = 0}, "passdoku/1 sudoku box=3x3 number=5"},
        {{{2, 3}, .keystream = true}, "passdoku/1 keystream box=2x3 number=5"},
        {{.variant = "jigsaw,diagonal", .standard_base = true},
         "passdoku/1 sudoku box=3x3 number=5 base=standard variant=diagonal,jigsaw"},
        {{.difficulty = PASSDOKU_TIER_EASY, .symmetry = PASSDOKU_SYMMETRY_MIRROR, .clues = 40},
         "passdoku/1 sudoku box=3x3 number=5 clues=40 difficulty=easy symmetry=mirror"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        passdoku_recipe *recipe;
        passdoku_puzzle *made, *expected;
        char line[PASSDOKU_RECIPE_SIZE];
        assert_int_equal(passdoku_recipe_new(context, &recipe, &cases[i].options), PASSDOKU_OK);
        assert_string_equal(passdoku_recipe_line(recipe, line, 5), cases[i].line);
        assert_int_equal(passdoku_recipe_generate(context, &made, NULL, key, recipe, 5), 0);
        passdoku_recipe_free(recipe);
        assert_int_equal(passdoku_generate(context, &expected, key, line), PASSDOKU_OK);
        assert_same(made, expected);
        passdoku_puzzle_free(made);
        passdoku_puzzle_free(expected);
    }
}

TEST(no_options_are_zeros)
{
    passdoku_recipe *recipe;
    char line[PASSDOKU_RECIPE_SIZE];
    assert_int_equal(passdoku_recipe_check(context, NULL), PASSDOKU_OK);
    assert_int_equal(passdoku_recipe_new(context, &recipe, NULL), PASSDOKU_OK);
    assert_string_equal(passdoku_recipe_line(recipe, line, 1),
                        "passdoku/1 sudoku box=3x3 number=1");
    passdoku_recipe_free(recipe);
}

TEST(the_order_has_each_cell_once_and_starts_with_erased_ones)
{
    passdoku_recipe *recipe;
    passdoku_puzzle *puzzle;
    uint64_t number;
    int order[16], seen = 0;
    assert_int_equal(
        passdoku_recipe_parse(context, &recipe, &number, "passdoku/1 sudoku box=2x2 number=9"), 0);
    assert_int_equal(number, 9);
    assert_int_equal(passdoku_recipe_generate(context, &puzzle, order, key, recipe, number), 0);
    for (int i = 0; i < 16; i++)
        seen |= 1 << order[i];
    assert_int_equal(seen, 0xFFFF);
    for (int i = 0; i < 3; i++)
        assert_int_equal(passdoku_puzzle_clue(puzzle, order[i]), 0);
    passdoku_puzzle_free(puzzle);
    assert_failed(context, passdoku_recipe_generate(context, &puzzle, NULL, key, recipe, 0),
                  PASSDOKU_BAD_ARGUMENT, "counts from 1");
    passdoku_recipe_free(recipe);
}

static bool append(void *text, const uint8_t *bytes, size_t size)
{
    return strncat(text, (const char *)bytes, size);
}

TEST(a_puzzle_carries_its_recipe_and_key_settings)
{
    static const char head[] = "# recipe: passdoku/1 sudoku box=2x2 number=3\n"
                               "# key-check: 12ab\n# salt: 'Week 1'\n# kdf-passes: 4\n";
    const passdoku_key_settings settings = {"12ab", "Week 1", {.passes = 4}};
    passdoku_recipe *recipe;
    passdoku_puzzle *puzzle;
    char text[1000] = "";
    assert_int_equal(
        passdoku_recipe_new(context, &recipe, &(passdoku_recipe_options){.box = {2, 2}}), 0);
    assert_int_equal(passdoku_recipe_set_key_settings(context, recipe, &settings), PASSDOKU_OK);
    assert_int_equal(passdoku_recipe_generate(context, &puzzle, NULL, key, recipe, 3), 0);
    passdoku_recipe_free(recipe);
    assert_int_equal(
        passdoku_write(context, (passdoku_writer){append, text}, puzzle, PASSDOKU_FORMAT_GRID), 0);
    assert_memory_equal(text, head, strlen(head));
    passdoku_puzzle_free(puzzle);
}

TEST(a_line_with_a_layout_waits_for_that_layout)
{
    passdoku_layout *own, *other;
    passdoku_recipe *recipe, *parsed;
    passdoku_puzzle *made, *again;
    char line[PASSDOKU_RECIPE_SIZE];
    uint64_t number;
    assert_int_equal(passdoku_layout_new(context, &own, (passdoku_box){2, 2}, "twin"), 0);
    assert_int_equal(passdoku_layout_new(context, &other, (passdoku_box){2, 2}, NULL), 0);
    assert_int_equal(
        passdoku_recipe_new(context, &recipe, &(passdoku_recipe_options){.layout = own}), 0);
    assert_int_equal(passdoku_recipe_generate(context, &made, NULL, key, recipe, 2), 0);

    passdoku_recipe_line(recipe, line, 2);
    assert_int_equal(passdoku_recipe_parse(context, &parsed, &number, line), PASSDOKU_OK);
    assert_null(passdoku_recipe_layout(parsed));
    assert_failed(context, passdoku_recipe_generate(context, &again, NULL, key, parsed, number),
                  PASSDOKU_BAD_ARGUMENT, "layout of its own");
    assert_failed(context, passdoku_recipe_set_layout(context, parsed, other),
                  PASSDOKU_BAD_ARGUMENT, "not the layout");
    assert_int_equal(passdoku_recipe_set_layout(context, parsed, own), PASSDOKU_OK);
    passdoku_layout_free(own);
    assert_int_equal(passdoku_layout_cells(passdoku_recipe_get_options(parsed).layout), 28);
    assert_int_equal(passdoku_recipe_generate(context, &again, NULL, key, parsed, number), 0);
    assert_same(made, again);

    passdoku_puzzle_free(made);
    passdoku_puzzle_free(again);
    passdoku_recipe_free(recipe);
    passdoku_recipe_free(parsed);
    passdoku_layout_free(other);
}

TEST(bad_options_are_refused)
{
    static const struct {
        passdoku_recipe_options options;
        const char *words;
    } cases[] = {
        {{.box = {0, 3}}, "no box 0x3"},
        {{.variant = "kakuro"}, "no such variant"},
        {{.difficulty = (passdoku_tier)6}, "no such difficulty"},
        {{.symmetry = (passdoku_symmetry)5}, "no such symmetry"},
        {{.clues = -1}, "-1 clues"},
        {{.clues = 16}, "fewer than 17"},
        {{.clues = INT32_MAX}, "only 81 cells"},
        {{.minimal = true, .keystream = true}, "only a box"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        passdoku_recipe *recipe;
        assert_failed(context, passdoku_recipe_check(context, &cases[i].options),
                      PASSDOKU_BAD_ARGUMENT, cases[i].words);
        assert_failed(context, passdoku_recipe_new(context, &recipe, &cases[i].options),
                      PASSDOKU_BAD_ARGUMENT, cases[i].words);
        assert_null(recipe);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(options_make_what_their_line_makes),
        RUN(no_options_are_zeros),
        RUN(the_order_has_each_cell_once_and_starts_with_erased_ones),
        RUN(a_puzzle_carries_its_recipe_and_key_settings),
        RUN(a_line_with_a_layout_waits_for_that_layout),
        RUN(bad_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
