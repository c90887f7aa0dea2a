#include "sudoku/grid/variant_layout.h"
#include "sudoku/solve/repair.h"
#include "support/sudoku.h"
#include "support/test.h"

static const passdoku_box shapes[] = {{4, 4},  {5, 5},  {7, 7},  {8, 8},  {7, 9},
                                      {2, 32}, {32, 2}, {3, 21}, {21, 3}, {4, 16}};

struct trial {
    passdoku_layout *layout;
    struct query query;
    uint64_t candidates[MAX_CELLS];
    uint8_t grid[MAX_CELLS];
};

static void start(struct trial *trial, passdoku_box box)
{
    trial->layout = layout_new(box);
    assert_non_null(trial->layout);
    trial->query = (struct query){.puzzle.layout = trial->layout, .limit = 1};
    for (int cell = 0; cell < box_grid_cells(box); cell++)
        trial->candidates[cell] = first_bits(box_symbols(box));
}

static void give_clue(struct trial *trial, int cell, int symbol)
{
    const struct list regions = trial->layout->regions_of[cell];
    for (int r = 0; r < regions.count; r++) {
        const struct list peers = trial->layout->cells_in[regions.items[r]];
        for (int i = 0; i < peers.count; i++)
            trial->candidates[peers.items[i]] &= ~bit(symbol);
    }
    trial->candidates[cell] = bit(symbol);
}

static bool finish(struct trial *trial)
{
    const bool solved = repair(trial->grid, &trial->query, trial->candidates);
    assert_int_equal(trial->query.count, 0);
    passdoku_layout_free(trial->layout);
    return solved;
}

static void assert_solves(struct trial *trial)
{
    const passdoku_box box = trial->layout->box;
    assert_true(finish(trial));
    assert_int_equal(trial->query.status, PASSDOKU_OK);

    assert_solution(trial->grid, (uint8_t[MAX_CELLS]){0}, box);
    for (int cell = 0; cell < box_grid_cells(box); cell++)
        assert_true(trial->candidates[cell] & bit(trial->grid[cell] - 1));
}

static int random_symbol(uint64_t symbols)
{
    for (uint32_t skip = test_random((uint32_t)count_bits(symbols)); skip; skip--)
        take_lowest(&symbols);
    return lowest(symbols);
}

/* A few random clues make it a different grid each time. */
static void make_solution(struct trial *solution, passdoku_box box)
{
    const int n = box_symbols(box);
    start(solution, box);
    for (int c = 0; c < n; c++)
        give_clue(solution, c, random_symbol(solution->candidates[c]));
    assert_solves(solution);
}

TEST(an_empty_grid_of_every_shape_is_filled)
{
    struct trial trial;
    for (int h = 2; h <= MAX_SYMBOLS / 2; h++)
        for (int w = 2; h * w <= MAX_SYMBOLS; w++) {
            start(&trial, (passdoku_box){h, w});
            assert_solves(&trial);
        }
}

TEST(random_cells_of_a_solution_are_completed)
{
    struct trial solution, trial;
    for (size_t i = 0; i < COUNT(shapes); i++) {
        make_solution(&solution, shapes[i]);
        for (uint32_t percent = 1; percent <= 31; percent += 10) {
            start(&trial, shapes[i]);
            for (int cell = 0; cell < trial.layout->cells; cell++)
                if (test_random(100) < percent)
                    give_clue(&trial, cell, solution.grid[cell] - 1);
            assert_solves(&trial);
        }
    }
}

TEST(random_symbols_that_do_not_clash_are_completed)
{
    struct trial trial;
    for (size_t i = 0; i < COUNT(shapes); i++) {
        start(&trial, shapes[i]);
        for (int cell = 0; cell < trial.layout->cells; cell++)
            if (test_random(100) < 15)
                give_clue(&trial, cell, random_symbol(trial.candidates[cell]));
        assert_solves(&trial);
    }
}

enum { PATTERNS = 8 };

static bool in_pattern(int pattern, passdoku_box box, int r, int c, int symbol)
{
    const bool in[PATTERNS] = {
        r == 0,
        r == 0 || c == 0,
        r == c,
        r < box.rows && c < box.columns,
        r < box.rows,
        c < box.columns,
        r < box_symbols(box) / 2,
        symbol == 1,
    };
    return in[pattern];
}

/* A full box of 3x21 defeats a search whose swaps must keep to the candidates. */
TEST(clues_in_patterns_are_completed)
{
    struct trial solution, trial;
    for (size_t i = 0; i < COUNT(shapes); i++) {
        const int n = box_symbols(shapes[i]);
        make_solution(&solution, shapes[i]);
        for (int pattern = 0; pattern < PATTERNS; pattern++) {
            start(&trial, shapes[i]);
            for (int cell = 0; cell < n * n; cell++)
                if (in_pattern(pattern, shapes[i], cell / n, cell % n, solution.grid[cell]))
                    give_clue(&trial, cell, solution.grid[cell] - 1);
            assert_solves(&trial);
        }
    }
}

TEST(candidates_that_no_clue_explains_are_kept_to)
{
    struct trial solution, trial;
    for (size_t i = 0; i < COUNT(shapes); i++) {
        make_solution(&solution, shapes[i]);
        start(&trial, shapes[i]);
        for (int cell = 0; cell < trial.layout->cells; cell++)
            for (int symbol = 0; symbol < trial.layout->symbols; symbol++)
                if (symbol != solution.grid[cell] - 1 && test_random(100) < 20)
                    trial.candidates[cell] &= ~bit(symbol);
        assert_solves(&trial);
    }
}

TEST(a_puzzle_always_gets_the_same_solution)
{
    struct trial one, other;
    start(&one, (passdoku_box){5, 5});
    assert_solves(&one);
    start(&other, (passdoku_box){5, 5});
    assert_solves(&other);
    assert_memory_equal(one.grid, other.grid, 625);
}

/* Three cells of the first row share two symbols. */
static void start_unsolvable(struct trial *trial)
{
    start(trial, (passdoku_box){5, 5});
    trial->candidates[0] = trial->candidates[5] = trial->candidates[10] = first_bits(2);
}

TEST(a_puzzle_with_no_solution_is_given_up)
{
    struct trial trial;
    start_unsolvable(&trial);
    assert_false(finish(&trial));
    assert_int_equal(trial.query.status, PASSDOKU_OK);
}

TEST(a_symbol_with_no_place_is_given_up)
{
    struct trial trial;
    start(&trial, (passdoku_box){3, 3});
    for (int cell = 0; cell < 9; cell++)
        trial.candidates[cell] &= ~bit(0);
    assert_false(finish(&trial));
    assert_int_equal(trial.query.status, PASSDOKU_OK);
}

static bool count_down(void *user)
{
    int *polls = user;
    return --*polls > 0;
}

TEST(cancelling_stops_the_search_at_once)
{
    struct trial trial;
    int polls = 3;
    start_unsolvable(&trial);
    trial.query.keep_going = count_down;
    trial.query.user = &polls;
    assert_false(finish(&trial));
    assert_int_equal(trial.query.status, PASSDOKU_CANCELLED);
    assert_int_equal(polls, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(an_empty_grid_of_every_shape_is_filled),
        RUN(random_cells_of_a_solution_are_completed),
        RUN(random_symbols_that_do_not_clash_are_completed),
        RUN(clues_in_patterns_are_completed),
        RUN(candidates_that_no_clue_explains_are_kept_to),
        RUN(a_puzzle_always_gets_the_same_solution),
        RUN(a_puzzle_with_no_solution_is_given_up),
        RUN(a_symbol_with_no_place_is_given_up),
        RUN(cancelling_stops_the_search_at_once),
    };
    return cmocka_run_group_tests_name("solve/repair", tests, NULL, NULL);
}
