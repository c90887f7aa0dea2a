/* The library beside the literal reading of format 1, and beside a complete search. */
#include <stdio.h>

#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/grid/variant_layout.h"
#include "support/oracle.h"
#include "support/search.h"
#include "support/test.h"

static struct oracle oracle;

static passdoku_puzzle *random_puzzle(passdoku_context *context, int h, int w, bool mixed)
{
    uint8_t key[KEY_SIZE];
    char recipe[80];
    test_random_bytes(key, sizeof key);
    snprintf(recipe, sizeof recipe, "passdoku/1 sudoku box=%dx%d number=%u%s", h, w,
             1 + test_random(1000), mixed ? "" : " base=standard");
    oracle_start(&oracle, key, recipe, h, w);
    passdoku_puzzle *puzzle;
    assert_int_equal(passdoku_generate(context, &puzzle, key, recipe), PASSDOKU_OK);
    return puzzle;
}

static void assert_as_oracle(passdoku_context *context, int h, int w, bool mixed)
{
    const int n = h * w;
    passdoku_puzzle *puzzle = random_puzzle(context, h, w, mixed);
    oracle_base_grid(&oracle, mixed);
    oracle_dig(&oracle);
    assert_int_equal(passdoku_puzzle_size(puzzle), n);
    for (int cell = 0; cell < n * n; cell++) {
        const int symbol = oracle.grid[cell / n][cell % n] + 1;
        assert_int_equal(passdoku_puzzle_solution(puzzle, cell), symbol);
        assert_int_equal(passdoku_puzzle_clue(puzzle, cell),
                         oracle.kept[cell / n][cell % n] ? symbol : 0);
    }
    passdoku_puzzle_free(puzzle);
}

TEST(puzzles_match_on_many_seeds_and_every_box_up_to_20)
{
    for (int h = 2; h <= 10; h++)
        for (int w = 2; h * w <= 20; w++)
            for (int run = 0; run < (h * w <= 9 ? 60 : h * w <= 12 ? 10 : 2); run++)
                assert_as_oracle(context, h, w, run % 2);
}

TEST(base_grids_match_on_every_box)
{
    static struct masked_grid grid;
    uint16_t order[MAX_CELLS];
    uint8_t key[KEY_SIZE];
    char line[80];
    for (int h = 2; h <= 32; h++)
        for (int w = 2, n; (n = h * w) <= 64; w++) {
            test_random_bytes(key, sizeof key);
            snprintf(line, sizeof line, "passdoku/1 sudoku box=%dx%d number=1", h, w);
            oracle_start(&oracle, key, line, h, w);
            oracle_base_grid(&oracle, true);

            const struct recipe recipe = {RECIPE_SUDOKU, {h, w}, .number = 1, .base = BASE_MIXED};
            passdoku_layout *layout = layout_new(recipe.box);
            generate_undug(&grid, order, layout, key, &recipe);
            passdoku_layout_free(layout);
            for (int cell = 0; cell < n * n; cell++)
                assert_int_equal(grid.solution[cell], oracle.grid[cell / n][cell % n]);
        }
}

TEST(the_kernel_mixes_a_9x9_as_the_plain_code_does)
{
    passdoku_layout *layout = layout_new((passdoku_box){3, 3});
    assert_non_null(layout);
    for (int run = 0; run < 2000; run++) {
        uint8_t grids[2][81];
        struct stream streams[2] = {0};
        test_random_bytes(streams[0].seed, KEY_SIZE);
        streams[1] = streams[0];
        for (int plain = 0; plain < 2; plain++) {
            layout->plain = plain; /* the kernel serves only a plain layout */
            base_grid(grids[plain], layout, &streams[plain], 1 + run % 144);
        }
        assert_memory_equal(grids[0], grids[1], sizeof grids[0]);
        assert_int_equal(streams[0].words_taken, streams[1].words_taken);
    }
    passdoku_layout_free(layout);
}

TEST(the_search_counts_what_is_known)
{
    assert_int_equal(count_solutions((int[16]){0}, 2, 2, 1000), 288);
    assert_int_equal(count_solutions((int[16]){1, 2, 3, 4}, 2, 2, 1000), 12);
    assert_int_equal(count_solutions((int[16]){1, 0, 0, 0, 0, 1}, 2, 2, 1000), 0);
}

static void assert_unique(passdoku_context *context, int h, int w, bool mixed)
{
    static int clues[MAX_CELLS], solution[MAX_CELLS];
    passdoku_puzzle *puzzle = random_puzzle(context, h, w, mixed);
    for (int cell = 0; cell < h * w * h * w; cell++) {
        clues[cell] = passdoku_puzzle_clue(puzzle, cell);
        solution[cell] = passdoku_puzzle_solution(puzzle, cell);
        assert_true(solution[cell] > 0 && (!clues[cell] || clues[cell] == solution[cell]));
    }
    passdoku_puzzle_free(puzzle);
    assert_int_equal(count_solutions(solution, h, w, 2), 1);
    assert_int_equal(count_solutions(clues, h, w, 2), 1);
}

TEST(puzzles_have_one_solution)
{
    for (int h = 2; h <= 12; h++)
        for (int w = 2; h * w <= 25; w++)
            for (int run = 0; run < (h * w <= 12 ? 20 : 2); run++)
                assert_unique(context, h, w, run % 2);
    assert_unique(context, 7, 7, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(puzzles_match_on_many_seeds_and_every_box_up_to_20),
        RUN(base_grids_match_on_every_box),
        RUN(the_kernel_mixes_a_9x9_as_the_plain_code_does),
        RUN(the_search_counts_what_is_known),
        RUN(puzzles_have_one_solution),
    };
    return cmocka_run_group_tests_name("generate/oracle", tests, NULL, NULL);
}
