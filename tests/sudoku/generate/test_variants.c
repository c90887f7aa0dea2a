#include "sudoku/generate/generator.h"
#include "sudoku/generate/recipe_check.h"
#include "support/test.h"
#include "support/tiers.h"

static const uint8_t key[KEY_SIZE] = {6};
static struct generator generator;

/* generator_end must follow. */
static passdoku_layout *make(passdoku_context *context, struct recipe recipe)
{
    passdoku_layout *layout;
    recipe.number = 1 + test_random(1000);
    assert_int_equal(recipe_layout(context, &layout, &recipe, NULL), PASSDOKU_OK);
    generator = (struct generator){context, layout, key, .recipe = recipe};
    assert_int_equal(generator_run(&generator), PASSDOKU_OK);
    return layout;
}

static void assert_no_repeats(const struct masked_grid *grid)
{
    for (int region = 0; region < grid->layout->regions; region++) {
        const struct list cells = grid->layout->cells_in[region];
        uint64_t symbols = 0;
        for (int i = 0; i < cells.count; i++)
            symbols |= bit(grid->solution[cells.items[i]]);
        assert_int_equal(count_bits(symbols & first_bits(grid->layout->symbols)), cells.count);
    }
}

TEST(every_combination_has_a_right_solution_that_singles_reach)
{
    static const passdoku_box boxes[] = {{2, 2}, {3, 2}, {2, 4}, {3, 3}, {3, 4}};
    static struct literal_marks marks;
    for (size_t i = 0; i < COUNT(boxes); i++)
        for (unsigned variant = 1; variant < VARIANT_OWN; variant++) {
            if (variant_check(context, boxes[i], variant))
                continue;
            passdoku_layout *layout =
                make(context, (struct recipe){.box = boxes[i], .variant = variant});
            assert_int_equal(generator.grid.layout->regions, layout->regions);
            assert_no_repeats(&generator.grid);
            assert_true(apply_tier(&marks, &generator.grid, PASSDOKU_TIER_NONE));
            generator_end(&generator);
            passdoku_layout_free(layout);
        }
}

TEST(so_have_the_sizes_that_come_from_trades)
{
    static const struct recipe recipes[] = {
        {.box = {7, 7}, .variant = VARIANT_DIAGONAL},
        {.box = {9, 2}, .variant = VARIANT_DIAGONAL | VARIANT_DISJOINT | VARIANT_TWIN},
        {.box = {5, 5}, .variant = VARIANT_DIAGONAL | VARIANT_DISJOINT | VARIANT_JIGSAW},
        {.box = {3, 6}, .variant = VARIANT_DISJOINT | VARIANT_SAMURAI},
        {.box = {4, 4}, .variant = VARIANT_CUBE},
    };
    for (size_t i = 0; i < COUNT(recipes); i++) {
        passdoku_layout *layout = make(context, recipes[i]);
        assert_no_repeats(&generator.grid);
        generator_end(&generator);
        passdoku_layout_free(layout);
    }
}

/* Each clue is tested afresh by the literal rules. */
static void assert_dug_by(passdoku_tier tier)
{
    static struct literal_marks marks;
    static struct masked_grid literal;
    literal = generator.grid;
    const int cells = literal.layout->cells;
    memset(literal.kept, true, (size_t)cells);
    for (int i = 0; i < cells; i++) {
        literal.kept[generator.order[i]] = false;
        literal.kept[generator.order[i]] = !apply_tier(&marks, &literal, tier);
    }
    for (int i = cells - 1;
         tier == PASSDOKU_TIER_EASY && 9 * masked_grid_clues(&literal) < 4 * cells; i--)
        literal.kept[generator.order[i]] = true;
    assert_memory_equal(literal.kept, generator.grid.kept, (size_t)cells);
}

TEST(the_dig_erases_just_what_the_literal_rules_allow)
{
    static const struct recipe recipes[] = {
        {.box = {3, 3}, .variant = VARIANT_DIAGONAL},
        {.box = {3, 3}, .variant = VARIANT_EXTRAS},
        {.box = {3, 3}, .variant = VARIANT_JIGSAW},
        {.box = {3, 3}, .variant = VARIANT_CORNERS | VARIANT_WINDOKU},
        {.box = {3, 4}, .variant = VARIANT_CORNERS | VARIANT_DIAGONAL},
        {.box = {2, 2}, .variant = VARIANT_CUBE},
        {.box = {3, 3}, .variant = VARIANT_TWIN},
    };
    for (size_t i = 0; i < 2 * COUNT(recipes); i++) {
        struct recipe recipe = recipes[i / 2];
        recipe.difficulty = i % 2 ? PASSDOKU_TIER_EASY : PASSDOKU_TIER_NONE;
        passdoku_layout *layout = make(context, recipe);
        assert_dug_by(recipe.difficulty);
        generator_end(&generator);
        passdoku_layout_free(layout);
    }
}

TEST(each_tier_is_met_by_the_literal_rules)
{
    static const unsigned variants[] = {VARIANT_DIAGONAL, VARIANT_JIGSAW | VARIANT_WINDOKU,
                                        VARIANT_TWIN,
                                        VARIANT_CORNERS | VARIANT_JIGSAW | VARIANT_DISJOINT};
    for (size_t i = 0; i < COUNT(variants); i++)
        for (passdoku_tier tier = PASSDOKU_TIER_EASY; tier < TIERS; tier++) {
            passdoku_layout *layout =
                make(context,
                     (struct recipe){.box = {3, 3}, .difficulty = tier, .variant = variants[i]});
            assert_int_equal(literal_tier(&generator.grid), tier);
            generator_end(&generator);
            passdoku_layout_free(layout);
        }
}

TEST(a_caller_gets_the_regions_of_a_jigsaw_but_no_layout_without_its_file)
{
    passdoku_puzzle *puzzle;
    assert_int_equal(passdoku_generate(context, &puzzle, key,
                                       "passdoku/1 sudoku box=3x3 number=1 variant=jigsaw,twin"),
                     PASSDOKU_OK);
    assert_int_equal(passdoku_puzzle_cells(puzzle), 153);
    int cells[9], region = 0;
    for (int count; (count = passdoku_puzzle_region(puzzle, cells, region)); region++) {
        uint64_t symbols = 0;
        for (int i = 0; i < count; i++)
            symbols |= bit(passdoku_puzzle_solution(puzzle, cells[i]) - 1);
        assert_int_equal(symbols, first_bits(9));
    }
    assert_int_equal(region, 53);
    assert_int_equal(passdoku_puzzle_region(puzzle, cells, -1), 0);
    passdoku_verdict verdict;
    assert_int_equal(passdoku_check(context, &verdict, puzzle), PASSDOKU_OK);
    assert_int_equal(verdict, PASSDOKU_UNIQUE);
    passdoku_puzzle_free(puzzle);

    assert_failed(context,
                  passdoku_generate(context, &puzzle, key,
                                    "passdoku/1 sudoku box=3x3 number=1 "
                                    "layout=000102030405060708090a0b0c0d0e0f"),
                  PASSDOKU_BAD_ARGUMENT, "needs that layout's file");
    assert_null(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_combination_has_a_right_solution_that_singles_reach),
        RUN(so_have_the_sizes_that_come_from_trades),
        RUN(the_dig_erases_just_what_the_literal_rules_allow),
        RUN(each_tier_is_met_by_the_literal_rules),
        RUN(a_caller_gets_the_regions_of_a_jigsaw_but_no_layout_without_its_file),
    };
    return cmocka_run_group_tests_name("generate/variants", tests, NULL, NULL);
}
