/* Recipes that name constraints: which formats hold their puzzles, and when a file keeps them. */
#include "base/buffer.h"
#include "support/test.h"

static const uint8_t key[PASSDOKU_KEY_SIZE] = {1};

static const struct sample {
    const char *variant, *title;
    passdoku_box box;
} samples[] = {
    {"killer", "Killer", {2, 3}},
    {"thermo", "Thermo", {2, 3}},
    {"arrow", "Arrow", {2, 3}},
    {"whisper", "Whisper", {2, 3}},
    {"renban", "Renban", {2, 3}},
    {"sandwich", "Sandwich", {2, 3}},
    {"kropki", "Kropki", {3, 2}},
    {"xv", "XV", {2, 3}},
    {"greater", "Greater-than", {2, 2}},
    {"parity", "Odd-even", {2, 3}},
    {"antiknight", "Anti-knight", {2, 3}},
    {"antiking", "Anti-king", {3, 3}},
    {"nonconsecutive", "Non-consecutive", {2, 3}},
    {"killer,jigsaw,diagonal", "Diagonal jigsaw killer", {2, 3}},
    {"killer,thermo", "Thermo killer", {2, 3}},
    {"killer", "Killer", {2, 5}},
    {"killer,samurai", "Samurai killer", {3, 3}},
};

static passdoku_puzzle *parsed(passdoku_context *context, const char *text)
{
    passdoku_puzzle *puzzle;
    assert_int_equal(passdoku_parse(context, &puzzle, text), PASSDOKU_OK);
    return puzzle;
}

static bool keeps_recipe(passdoku_context *context, const passdoku_puzzle *puzzle,
                         const passdoku_puzzle *original)
{
    struct buffer text = {0};
    const passdoku_write_options options = {PASSDOKU_FORMAT_JSON, .original = original};
    assert_int_equal(passdoku_write_puzzle(context, buffer_writer(&text), puzzle, &options),
                     PASSDOKU_OK);
    const bool kept = strstr(buffer_string(&text), "\"recipe\"");
    buffer_free(&text);
    return kept;
}

static void check_reading(passdoku_context *context, const char *text, passdoku_format format,
                          const passdoku_puzzle *made, const struct sample *sample)
{
    passdoku_puzzle *read = parsed(context, text);
    uint64_t count;
    assert_int_equal(passdoku_solve(context, &count, read, 2), PASSDOKU_OK);
    assert_int_equal(count, 1);
    for (int cell = 0; cell < passdoku_puzzle_cells(made); cell++)
        assert_int_equal(passdoku_puzzle_solution(read, cell),
                         passdoku_puzzle_solution(made, cell));
    if (format == PASSDOKU_FORMAT_GRID || format == PASSDOKU_FORMAT_JSON)
        assert_true(keeps_recipe(context, read, NULL));
    else if (format != PASSDOKU_FORMAT_SOLO)
        assert_string_equal(passdoku_puzzle_title(read), sample->title);
    passdoku_puzzle_free(read);
}

/* Returns how many formats hold the puzzle. */
static int check_formats(passdoku_context *context, const passdoku_recipe *recipe,
                         const passdoku_puzzle *made, const struct sample *sample)
{
    int holders = 0;
    for (passdoku_format format = PASSDOKU_FORMAT_GRID; passdoku_format_name(format); format++)
        for (passdoku_show show = 0; show <= PASSDOKU_SHOW_MASK; show++) {
            struct buffer text = {0};
            const passdoku_write_options options = {format, .show = show};
            const passdoku_status status =
                passdoku_write_puzzle(context, buffer_writer(&text), made, &options);
            assert_int_equal(passdoku_write_check_recipe(context, recipe, &options), status);
            if (!status && show == PASSDOKU_SHOW_PUZZLE && format != PASSDOKU_FORMAT_HEX) {
                check_reading(context, buffer_string(&text), format, made, sample);
                holders++;
            }
            buffer_free(&text);
        }
    return holders;
}

TEST(a_format_is_refused_beforehand_or_holds_the_whole_puzzle)
{
    for (const struct sample *sample = samples; sample < samples + COUNT(samples); sample++) {
        const passdoku_recipe_options options = {sample->box, sample->variant,
                                                 .difficulty = PASSDOKU_TIER_EASY};
        passdoku_recipe *recipe;
        passdoku_puzzle *made;
        assert_int_equal(passdoku_recipe_new(context, &recipe, &options), PASSDOKU_OK);
        assert_true(passdoku_recipe_has_constraints(recipe));
        assert_int_equal(passdoku_recipe_generate(context, &made, NULL, key, recipe, 1),
                         PASSDOKU_OK);
        assert_true(check_formats(context, recipe, made, sample) >= 2);
        passdoku_puzzle_free(made);
        passdoku_recipe_free(recipe);
    }
}

TEST(a_refusal_names_the_formats_that_would_do)
{
    static const char *const cases[][2] = {
        {"box=3x3 number=1 variant=killer", "use grid, json, solo, fpuzzles or sudokupad"},
        {"box=3x4 number=1 variant=killer", "use grid, json, fpuzzles or sudokupad"},
        {"box=3x3 number=1 variant=killer,samurai", "of killer; use grid or json"},
        {"box=2x3 number=1 variant=diagonal,thermo,xv", "of thermo,xv; use grid, json, fpuzzles"},
        {"box=1x5 number=1 layout=0123456789abcdef0123456789abcdef", "a layout of its own"},
    };
    const passdoku_write_options link = {.format = PASSDOKU_FORMAT_LINK};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char line[PASSDOKU_RECIPE_SIZE];
        passdoku_recipe *recipe;
        stpcpy(stpcpy(line, "passdoku/1 sudoku "), cases[i][0]);
        assert_int_equal(passdoku_recipe_parse(context, &recipe, &(uint64_t){0}, line),
                         PASSDOKU_OK);
        assert_failed(context, passdoku_write_check_recipe(context, recipe, &link),
                      PASSDOKU_BAD_ARGUMENT, cases[i][1]);
        passdoku_recipe_free(recipe);
    }
}

#define RECIPE "passdoku/1 sudoku box=2x2 number=1 variant="
#define EMPTY "....\n....\n....\n....\n"
#define FULL "1234\n4321\n3142\n2413\n"
#define CLUES "\"puzzle\": \"1...............\""
#define CAGE "cage 3: r1c1 r1c2\n"
#define DOT "white: r1c1 r1c2\n"

TEST(a_recipe_stays_while_its_names_are_those_of_the_constraints)
{
    static const struct {
        const char *text;
        bool kept;
    } cases[] = {
        {"# recipe: " RECIPE "killer,kropki\n" EMPTY CAGE DOT, true},
        {"# recipe: " RECIPE "killer\n" FULL, true},
        {"# recipe: " RECIPE "killer\n" EMPTY CAGE DOT, false},
        {"# recipe: " RECIPE "killer\n" FULL DOT, false},
        {"# recipe: " RECIPE "kropki\n" EMPTY DOT "all-dots\n", false},
        {"# recipe: " RECIPE "killer\n# variant: antiking\n" EMPTY CAGE, false},
        {"# recipe: " RECIPE "killer\n# variant: diagonal\n" EMPTY CAGE, false},
        {"# recipe: passdoku/1 sudoku box=2x2 number=1\n" EMPTY CAGE, false},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        passdoku_puzzle *puzzle = parsed(context, cases[i].text);
        assert_int_equal(keeps_recipe(context, puzzle, NULL), cases[i].kept);
        passdoku_puzzle_free(puzzle);
    }
}

TEST(a_recipe_goes_when_only_the_cages_have_moved)
{
    passdoku_puzzle *before = parsed(context, "# recipe: " RECIPE "killer\n" EMPTY CAGE);
    passdoku_puzzle *same = parsed(context, EMPTY CAGE);
    passdoku_puzzle *mirrored = parsed(context, EMPTY "cage 3: r1c4 r1c3\n");
    assert_true(keeps_recipe(context, same, before));
    assert_false(keeps_recipe(context, mirrored, before));
    passdoku_puzzle_free(mirrored);
    passdoku_puzzle_free(same);
    passdoku_puzzle_free(before);
}

TEST(a_puzzle_that_lacks_the_constraints_of_its_recipe_is_not_plain)
{
    static const char *const texts[] = {
        "# recipe: " RECIPE "killer\n" EMPTY,
        "# recipe: " RECIPE "killer,kropki\n" EMPTY DOT,
        "# recipe: " RECIPE "killer zeal=2\n1...............\n",
        "{\"recipe\": \"" RECIPE "killer\", " CLUES "}",
        "{\"recipe\": \"" RECIPE "killer\", \"puzzles\": [{" CLUES "}]}",
        "{\"meta\": {\"recipe\": \"" RECIPE "killer\"}, " CLUES "}",
    };
    passdoku_puzzle *puzzle;
    for (size_t i = 0; i < COUNT(texts); i++)
        assert_failed(context, passdoku_parse(context, &puzzle, texts[i]), PASSDOKU_BAD_ARGUMENT,
                      "its cages are missing");

    passdoku_constraint rule = {0};
    puzzle = parsed(context, "# recipe: " RECIPE "antiknight\n" EMPTY);
    assert_true(passdoku_puzzle_next_constraint(puzzle, &rule));
    assert_int_equal(rule.kind, PASSDOKU_ANTIKNIGHT);
    passdoku_puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_format_is_refused_beforehand_or_holds_the_whole_puzzle),
        RUN(a_refusal_names_the_formats_that_would_do),
        RUN(a_recipe_stays_while_its_names_are_those_of_the_constraints),
        RUN(a_recipe_goes_when_only_the_cages_have_moved),
        RUN(a_puzzle_that_lacks_the_constraints_of_its_recipe_is_not_plain),
    };
    return cmocka_run_group_tests_name("sudoku/formats/recipe_constraints", tests, NULL, NULL);
}
