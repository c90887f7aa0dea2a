#include "sudoku/generate/generator.h"
#include "sudoku/generate/recipe_check.h"
#include "sudoku/grid/variant_layout.h"
#include "support/sudoku.h"
#include "support/test.h"
#include "support/tiers.h"

static const uint8_t key[KEY_SIZE] = {5};

static int image(passdoku_symmetry symmetry, int n, int cell)
{
    const int r = cell / n, c = cell % n, last = n - 1;
    const int images[SYMMETRIES][2] = {
        {r, c}, {last - r, last - c}, {c, last - r}, {r, last - c}, {c, r}};
    return images[symmetry][0] * n + images[symmetry][1];
}

static int solutions(const struct masked_grid *grid)
{
    uint8_t cells[MAX_CELLS];
    return count_puzzle(masked_grid_view(cells, grid, VIEW_PUZZLE).clues, grid->layout->box, 2);
}

static void assert_needs_orbit(struct masked_grid grid, passdoku_symmetry symmetry, int cell)
{
    for (; grid.kept[cell]; cell = image(symmetry, grid.layout->symbols, cell))
        grid.kept[cell] = false;
    assert_int_equal(solutions(&grid), 2);
}

static void assert_meets(const struct masked_grid *grid, const struct recipe *recipe)
{
    const int n = grid->layout->symbols, clues = masked_grid_clues(grid);
    assert_int_equal(solutions(grid), 1);
    for (int cell = 0; cell < n * n; cell++) {
        assert_int_equal(grid->kept[cell], grid->kept[image(recipe->symmetry, n, cell)]);
        if (recipe->minimal && grid->kept[cell])
            assert_needs_orbit(*grid, recipe->symmetry, cell);
    }
    if (recipe->difficulty)
        assert_int_equal(literal_tier(grid), recipe->difficulty);
    if (recipe->clues)
        assert_int_equal(clues, recipe->clues);
    else if (recipe->difficulty == PASSDOKU_TIER_EASY && !recipe->minimal)
        assert_true(9 * clues >= 4 * n * n);
}

static void check(passdoku_context *context, struct recipe recipe)
{
    static struct generator generator;
    passdoku_layout *layout = layout_new(recipe.box);
    assert_non_null(layout);
    recipe.number = 1 + test_random(1000);
    generator = (struct generator){context, layout, key, .recipe = recipe};
    assert_int_equal(recipe_check(context, &recipe), PASSDOKU_OK);
    assert_int_equal(generator_run(&generator), PASSDOKU_OK);
    assert_meets(&generator.grid, &recipe);
    passdoku_layout_free(layout);
}

TEST(every_mix_of_options_is_met)
{
    for (passdoku_tier tier = PASSDOKU_TIER_NONE; tier < TIERS; tier++)
        for (passdoku_symmetry symmetry = PASSDOKU_SYMMETRY_NONE; symmetry < SYMMETRIES;
             symmetry++) {
            const struct recipe nine = {.box = {3, 3}, .difficulty = tier, .symmetry = symmetry};
            struct recipe minimal = nine, counted = nine, wide = nine;
            minimal.minimal = true;
            counted.clues = 32 + 4 * (int)test_random(3) + (int)test_random(2);
            wide.box = (passdoku_box){2, 5};
            wide.base = (enum base)test_random(2);
            check(context, nine);
            check(context, minimal);
            check(context, counted);
            check(context, wide);
        }
}

/* A layout that is not marked as plain gets neither the digs for those nor the solver's help. */
TEST(the_tuned_digs_give_the_bits_of_the_general_one)
{
    static struct generator tuned, general;
    for (int round = 0; round < 150; round++) {
        const struct recipe recipe = {
            .box = {round % 5 ? 3 : 2, round % 5 ? 3 : 6},
            .number = (uint64_t)round + 1,
            .difficulty = (passdoku_tier)test_random(TIERS),
            .symmetry = (passdoku_symmetry)test_random(SYMMETRIES),
        };
        passdoku_layout *layout = layout_new(recipe.box);
        assert_non_null(layout);
        tuned = general = (struct generator){context, layout, key, .recipe = recipe};
        assert_int_equal(generator_run(&tuned), PASSDOKU_OK);
        layout->plain = false;
        assert_int_equal(generator_run(&general), PASSDOKU_OK);
        assert_int_equal(tuned.attempts, general.attempts);
        assert_memory_equal(tuned.grid.kept, general.grid.kept, sizeof tuned.grid.kept);
        passdoku_layout_free(layout);
    }
}

TEST(a_minimal_puzzle_can_keep_its_centre)
{
    check(context, (struct recipe){.box = {3, 3},
                                   .clues = 27,
                                   .minimal = true,
                                   .symmetry = PASSDOKU_SYMMETRY_ROTATE180});
}

TEST(a_count_that_is_out_of_reach_names_the_nearest)
{
    passdoku_puzzle *puzzle;
    assert_failed(
        context,
        passdoku_generate(context, &puzzle, key, "passdoku/1 sudoku box=5x5 number=1 clues=100"),
        PASSDOKU_NOT_FOUND, "100 clues; the nearest in 1 attempt was 2");
    assert_null(puzzle);
}

static bool cancel_at_zero(void *calls, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    return --*(int *)calls > 0;
}

TEST(a_dig_can_be_cancelled_in_a_search_and_between_attempts)
{
    static const char *const recipes[] = {"passdoku/1 sudoku box=5x5 number=1 minimal=yes",
                                          "passdoku/1 sudoku box=3x3 number=1 clues=17"};
    for (size_t i = 0; i < COUNT(recipes); i++) {
        int calls = 3;
        passdoku_puzzle *puzzle;
        passdoku_set_progress(context, cancel_at_zero, &calls);
        assert_failed(context, passdoku_generate(context, &puzzle, key, recipes[i]),
                      PASSDOKU_CANCELLED, "cancelled");
        assert_int_equal(calls, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_mix_of_options_is_met),
        RUN(the_tuned_digs_give_the_bits_of_the_general_one),
        RUN(a_minimal_puzzle_can_keep_its_centre),
        RUN(a_count_that_is_out_of_reach_names_the_nearest),
        RUN(a_dig_can_be_cancelled_in_a_search_and_between_attempts),
    };
    return cmocka_run_group_tests_name("generate/make", tests, NULL, NULL);
}
