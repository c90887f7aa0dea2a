/* Recipes that name constraints: their lines, refusals and failures, through passdoku.h alone. */
#include "support/generated.h"
#include "support/parsed.h"

static void assert_same(const passdoku_puzzle *a, const passdoku_puzzle *b)
{
    for (int cell = 0; cell < passdoku_puzzle_cells(a); cell++) {
        assert_int_equal(passdoku_puzzle_clue(a, cell), passdoku_puzzle_clue(b, cell));
        assert_int_equal(passdoku_puzzle_solution(a, cell), passdoku_puzzle_solution(b, cell));
    }
    passdoku_constraint constraints[200];
    int count = 0;
    for (passdoku_constraint c = {0}; passdoku_puzzle_next_constraint(a, &c);)
        constraints[count++] = c;
    assert_has_constraints(b, constraints, count);
}

/* Options give the line, and so do the options that are read from that line. */
static void check_line(passdoku_context *context, passdoku_recipe_options options, const char *line)
{
    passdoku_recipe *read;
    uint64_t number;
    assert_int_equal(passdoku_recipe_parse(context, &read, &number, line), PASSDOKU_OK);
    passdoku_puzzle *of_line;
    assert_int_equal(passdoku_generate(context, &of_line, test_key, line), PASSDOKU_OK);
    const passdoku_recipe_options both[] = {options, passdoku_recipe_get_options(read)};
    for (size_t i = 0; i < COUNT(both); i++) {
        passdoku_puzzle *puzzle = generated(context, both[i], (int)number);
        assert_string_equal(passdoku_puzzle_recipe(puzzle), line);
        assert_same(puzzle, of_line);
        passdoku_puzzle_free(puzzle);
    }
    passdoku_puzzle_free(of_line);
    passdoku_recipe_free(read);
}

TEST(a_line_and_its_options_make_the_same_puzzle)
{
    for (int i = 0; i < NAMES; i++) {
        char line[PASSDOKU_RECIPE_SIZE] = "passdoku/1 sudoku box=2x3 number=2 variant=";
        strncat(line, names[i].text, sizeof line - strlen(line) - 1);
        check_line(context, options_of(6, names[i].text, 0), line);
    }
    check_line(context,
               (passdoku_recipe_options){.variant = "xv,jigsaw,thermo,diagonal,arrow",
                                         .difficulty = PASSDOKU_TIER_MEDIUM,
                                         .symmetry = PASSDOKU_SYMMETRY_MIRROR,
                                         .standard_base = true},
               "passdoku/1 sudoku box=3x3 number=7 base=standard difficulty=medium symmetry=mirror "
               "variant=arrow,diagonal,jigsaw,thermo,xv");
}

TEST(a_line_has_one_spelling)
{
    static const char *const lines[] = {
        "passdoku/1 sudoku box=3x3 number=1 variant=thermo,killer",
        "passdoku/1 sudoku box=3x3 number=1 variant=killer,diagonal",
        "passdoku/1 sudoku box=3x3 number=1 variant=killer,killer",
        "passdoku/1 sudoku box=3x3 number=1 variant=cage",
        "passdoku/1 keystream box=3x3 number=1 variant=killer",
    };
    for (size_t i = 0; i < COUNT(lines); i++) {
        passdoku_recipe *recipe;
        uint64_t number;
        assert_int_equal(passdoku_recipe_parse(context, &recipe, &number, lines[i]),
                         PASSDOKU_BAD_ARGUMENT);
    }
}

TEST(a_line_with_every_name_is_refused)
{
    char line[2 * PASSDOKU_RECIPE_SIZE];
    char *end = stpcpy(line, "passdoku/1 sudoku box=3x3 number=18446744073709551615 base=standard "
                             "clues=20 difficulty=extreme minimal=yes symmetry=rotate180 variant=");
    for (int i = 0; passdoku_parser_variant_name(i); i++)
        end = stpcpy(stpcpy(end, i ? "," : ""), passdoku_parser_variant_name(i));
    assert_true(end - line > PASSDOKU_RECIPE_SIZE);
    passdoku_recipe *recipe;
    assert_failed(context, passdoku_recipe_parse(context, &recipe, &(uint64_t){0}, line),
                  PASSDOKU_BAD_ARGUMENT, "too many");
}

static void assert_refused(passdoku_context *context, passdoku_recipe_options options,
                           const char *words)
{
    passdoku_recipe *recipe;
    assert_failed(context, passdoku_recipe_check(context, &options), PASSDOKU_BAD_ARGUMENT, words);
    assert_failed(context, passdoku_recipe_new(context, &recipe, &options), PASSDOKU_BAD_ARGUMENT,
                  words);
    assert_null(recipe);
}

TEST(refusals_name_the_variant_and_need_no_key)
{
    static const struct {
        passdoku_recipe_options options;
        const char *words;
    } cases[] = {
        {{.variant = "arrow,killer,thermo,xv"}, "arrow,killer,thermo,xv are too many"},
        {{.variant = "thermo", .clues = 20}, "thermo cannot be made with a number of clues"},
        {{.variant = "kropki", .minimal = true}, "kropki cannot be made minimal"},
        {{.variant = "killer,windoku"}, "killer cannot be made with windoku"},
        {{.variant = "samurai,thermo"}, "thermo cannot be made with samurai"},
        {{{4, 4}, .variant = "killer,samurai"}, "killer samurai is made at size 9"},
        {{{2, 2}, "killer", .difficulty = PASSDOKU_TIER_HARD}, "killer is out of reach"},
        {{{2, 3}, "antiknight", .difficulty = PASSDOKU_TIER_EXTREME}, "antiknight is out of reach"},
        {{{2, 3}, .variant = "nonconsecutive,parity"}, "nonconsecutive,parity is out of reach"},
        {{.variant = "antiking,antiknight,jigsaw"}, "antiking,antiknight,jigsaw is out of reach"},
        {{.variant = "antiking,killer,nonconsecutive", .difficulty = PASSDOKU_TIER_EASY},
         "antiking,killer,nonconsecutive is out of reach"},
        {{.variant = "antiking,diagonal,nonconsecutive"}, "antiking,diagonal,nonconsecutive"},
        {{.variant = "antiknight,diagonal,nonconsecutive"}, "antiknight,diagonal,nonconsecutive"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_refused(context, cases[i].options, cases[i].words);

    passdoku_layout *own;
    assert_int_equal(passdoku_layout_new(context, &own, (passdoku_box){2, 2}, "twin"), 0);
    assert_refused(context, (passdoku_recipe_options){.variant = "killer", .layout = own},
                   "killer cannot be made in a layout");
    passdoku_layout_free(own);
}

TEST(each_name_is_made_at_its_sizes_and_refused_at_others)
{
    static const int sizes[] = {4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 25};
    for (int i = 0; i < NAMES; i++)
        for (size_t j = 0; j < COUNT(sizes); j++) {
            const int n = sizes[j];
            const passdoku_recipe_options options = options_of(n, names[i].text, 0);
            const bool scales = names[i].kinds & kinds_of_variant("greater,killer,kropki,thermo");
            if (scales ? n <= 16 : n == 6 || n == 9)
                assert_int_equal(passdoku_recipe_check(context, &options), PASSDOKU_OK);
            else
                assert_refused(context, options, names[i].text);
        }
}

/* Most numbers of this recipe have no puzzle. */
TEST(a_recipe_that_gives_up_says_so)
{
    const passdoku_recipe_options options = {{2, 2},
                                             "thermo",
                                             .difficulty = PASSDOKU_TIER_EXPERT,
                                             .symmetry = PASSDOKU_SYMMETRY_ROTATE90};
    passdoku_recipe *recipe;
    passdoku_puzzle *puzzle = NULL;
    passdoku_status status = passdoku_recipe_new(context, &recipe, &options);
    for (uint64_t number = 1; !status && number <= 10; number++) {
        passdoku_puzzle_free(puzzle);
        status = passdoku_recipe_generate(context, &puzzle, NULL, test_key, recipe, number);
    }
    assert_failed(context, status, PASSDOKU_NOT_FOUND, "2000 attempts");
    assert_failed(context, status, PASSDOKU_NOT_FOUND, "thermo");
    assert_null(puzzle);
    passdoku_recipe_free(recipe);
}

static bool count_down(void *left, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    return --*(int *)left > 0;
}

/* Wherever it is cancelled, there is no puzzle, and never another one. */
static void cancel_at_each_report(passdoku_context *context, const char *line)
{
    passdoku_puzzle *expected, *puzzle;
    assert_int_equal(passdoku_generate(context, &expected, test_key, line), PASSDOKU_OK);
    for (int reports = 1;; reports++) {
        int left = reports;
        passdoku_set_progress(context, count_down, &left);
        const passdoku_status status = passdoku_generate(context, &puzzle, test_key, line);
        passdoku_set_progress(context, NULL, NULL);
        if (left > 0) {
            assert_int_equal(status, PASSDOKU_OK);
            assert_true(reports > 1);
            break;
        }
        assert_int_equal(status, PASSDOKU_CANCELLED);
        assert_null(puzzle);
    }
    assert_same(puzzle, expected);
    passdoku_puzzle_free(puzzle);
    passdoku_puzzle_free(expected);
}

TEST(the_caller_can_cancel)
{
    cancel_at_each_report(context,
                          "passdoku/1 sudoku box=2x3 number=1 difficulty=extreme variant=killer");
    cancel_at_each_report(
        context, "passdoku/1 sudoku box=2x3 number=1 difficulty=expert variant=antiking,thermo");
}

/* The bound is on reports, of which a complete search makes thousands in a second. */
TEST(a_large_killer_shows_its_need_of_lines_without_a_long_search)
{
    const char *line = "passdoku/1 sudoku box=4x4 number=1 variant=killer,thermo";
    passdoku_puzzle *puzzle;
    passdoku_set_progress(context, count_down, &(int){1000});
    const passdoku_status status = passdoku_generate(context, &puzzle, test_key, line);
    passdoku_set_progress(context, NULL, NULL);
    assert_int_equal(status, PASSDOKU_OK);
    passdoku_puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_line_and_its_options_make_the_same_puzzle),
        RUN(a_line_has_one_spelling),
        RUN(a_line_with_every_name_is_refused),
        RUN(refusals_name_the_variant_and_need_no_key),
        RUN(each_name_is_made_at_its_sizes_and_refused_at_others),
        RUN(a_recipe_that_gives_up_says_so),
        RUN(the_caller_can_cancel),
        RUN(a_large_killer_shows_its_need_of_lines_without_a_long_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
