/* A book's easy puzzles are as easy to scan at any size as at 9×9. */
#include "book/selection/chapter.h"
#include "sudoku/generate/generator.h"
#include "sudoku/generate/prepared_recipe.h"
#include "support/generated.h"

/* How a puzzle goes if each round fills all its hidden singles. */
struct scan {
    int share;     /* singles for each 100 empty cells, over all rounds */
    int one_moves; /* rounds with just one single, but for the last cell */
};

static uint64_t candidates_at(const passdoku_layout *layout, const uint64_t *held, int cell)
{
    uint64_t candidates = first_bits(layout->symbols);
    for (int i = 0; i < layout->regions_of[cell].count; i++)
        candidates &= ~held[layout->regions_of[cell].items[i]];
    return candidates;
}

/* Returns how many cells it has filled. It knows nothing of the solution. */
static int fill_round(uint8_t *cells, const passdoku_layout *layout)
{
    uint64_t held[MAX_REGIONS] = {0}, candidates[MAX_CELLS];
    for (int cell = 0; cell < layout->cells; cell++)
        for (int i = 0; cells[cell] && i < layout->regions_of[cell].count; i++)
            held[layout->regions_of[cell].items[i]] |= bit(cells[cell] - 1);
    for (int cell = 0; cell < layout->cells; cell++)
        candidates[cell] = cells[cell] ? 0 : candidates_at(layout, held, cell);

    int filled = 0;
    for (int region = 0; region < layout->regions; region++) {
        const struct list list = layout->cells_in[region];
        uint64_t once = 0, twice = 0;
        for (int i = 0; i < list.count; i++) {
            twice |= once & candidates[list.items[i]];
            once |= candidates[list.items[i]];
        }
        for (int i = 0; list.count == layout->symbols && i < list.count; i++)
            if (!cells[list.items[i]] && candidates[list.items[i]] & ~twice) {
                cells[list.items[i]] = (uint8_t)(lowest(candidates[list.items[i]] & ~twice) + 1);
                filled++;
            }
    }
    return filled;
}

static struct scan scan_of(const passdoku_puzzle *puzzle)
{
    uint8_t cells[MAX_CELLS];
    int empty = 0, looks = 0, one_moves = 0;
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        empty += !(cells[cell] = puzzle->clues[cell]);
    for (int left = empty, filled; left; left -= filled) {
        filled = fill_round(cells, puzzle->layout);
        assert_of(puzzle, filled);
        looks += left;
        one_moves += filled == 1 && left > 1;
    }
    return (struct scan){100 * empty / MAX(looks, 1), one_moves};
}

static passdoku_series *chapter_of(passdoku_context *context, passdoku_recipe_options options)
{
    passdoku_series *series;
    assert_int_equal(
        chapter_series_new(context, &series, &(passdoku_series_options){.recipe = options}, true),
        PASSDOKU_OK);
    return series;
}

static passdoku_recipe_options easy(int rows, int columns, const char *variant)
{
    return (passdoku_recipe_options){{rows, columns},
                                     variant,
                                     .difficulty = PASSDOKU_TIER_EASY,
                                     .symmetry = PASSDOKU_SYMMETRY_ROTATE180};
}

static passdoku_recipe_options in_book(passdoku_context *context, passdoku_recipe_options options)
{
    passdoku_series *series = chapter_of(context, options);
    options.clues = passdoku_recipe_get_options(passdoku_series_recipe(series, 0)).clues;
    passdoku_series_free(series);
    return options;
}

/* The mean share, and all the rounds with one move. */
static struct scan scan_some(passdoku_context *context, passdoku_recipe_options options, int count)
{
    struct scan all = {0};
    for (int number = 1; number <= count; number++) {
        passdoku_puzzle *puzzle = generated(context, options, number);
        const struct scan one = scan_of(puzzle);
        all.share += one.share;
        all.one_moves += one.one_moves;
        passdoku_puzzle_free(puzzle);
    }
    all.share /= count;
    return all;
}

TEST(the_counts_are_those_of_the_format)
{
    static const int counts[][3] = {{2, 2, 0},    {3, 3, 0},     {2, 5, 52},   {3, 4, 80},
                                    {4, 4, 148},  {5, 5, 393},   {6, 6, 868},  {7, 7, 1677},
                                    {8, 8, 2948}, {2, 32, 3168}, {32, 2, 3168}};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        assert_int_equal(in_book(context, easy(counts[i][0], counts[i][1], NULL)).clues,
                         counts[i][2]);
    assert_int_equal(in_book(context, easy(4, 4, "corners")).clues, 132);
    assert_int_equal(in_book(context, easy(3, 3, "samurai")).clues, 0);
    assert_int_equal(in_book(context, easy(3, 4, "cube")).clues, 0);
}

TEST(a_giant_is_as_easy_as_a_nine)
{
    const int nine = scan_some(context, easy(3, 3, NULL), 100).share;
    const struct scan without = scan_some(context, easy(6, 6, NULL), 4);
    assert_true(without.share < nine / 10 && without.one_moves >= 4);

    const passdoku_recipe_options giants[] = {
        easy(4, 4, "corners"), easy(3, 4, NULL),  easy(4, 4, NULL),   easy(5, 5, NULL),
        easy(6, 6, NULL),      easy(2, 13, NULL), easy(4, 4, "twin"), easy(3, 4, "samurai")};
    for (size_t i = 0; i < sizeof giants / sizeof *giants; i++) {
        const struct scan scan = scan_some(context, in_book(context, giants[i]), 4);
        assert_in_range(scan.share, nine * 9 / 10, nine * 3 / 2);
        if (i > 0) /* with corners, the last few cells may come one by one */
            assert_int_equal(scan.one_moves, 0);
    }
}

static int attempts_for(passdoku_context *context, const passdoku_recipe *recipe, uint64_t number)
{
    static struct generator generator;
    generator = (struct generator){context, recipe->layout, test_key, .recipe = recipe->line};
    generator.recipe.number = number;
    assert_int_equal(generator_run(&generator), PASSDOKU_OK);
    const int attempts = generator.attempts;
    generator_end(&generator);
    return attempts;
}

/* Cells on an axis or at a centre are orbits by themselves, which could leave the count one off. */
TEST(the_first_attempt_reaches_the_count_under_any_symmetry)
{
    passdoku_recipe_options shapes[] = {easy(2, 5, NULL), easy(3, 5, NULL), easy(3, 5, "diagonal")};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        for (shapes[i].symmetry = 0; shapes[i].symmetry < SYMMETRIES; shapes[i].symmetry++) {
            passdoku_series *series = chapter_of(context, shapes[i]);
            for (uint64_t number = 1; number <= 5; number++)
                assert_int_equal(attempts_for(context, passdoku_series_recipe(series, 0), number),
                                 1);
            passdoku_series_free(series);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {RUN(the_counts_are_those_of_the_format),
                                       RUN(a_giant_is_as_easy_as_a_nine),
                                       RUN(the_first_attempt_reaches_the_count_under_any_symmetry)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
