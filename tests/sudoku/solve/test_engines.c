#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "sudoku/grid/variant_layout.h"
#include "sudoku/solve/kernel9.h"
#include "sudoku/solve/propagation.h"
#include "sudoku/solve/sat/fallback.h"
#include "sudoku/solve/search.h"
#include "sudoku/solve/solve.h"
#include "support/sudoku.h"
#include "support/test.h"

enum { MOST = 200 };

static const passdoku_box NINE = {3, 3};

typedef void engine(struct query *query);

static void search_alone(struct query *query)
{
    uint64_t candidates[MAX_CELLS];
    puzzle_candidates(candidates, &query->puzzle);
    search(query, candidates);
}

/* Small grids then take all the turns that only large ones would. */
static void hasty_search(struct query *query)
{
    uint64_t candidates[MAX_CELLS];
    puzzle_candidates(candidates, &query->puzzle);
    search_with_limit(query, candidates, 1);
}

static void hasty_search_with_sat(struct query *query)
{
    query->fallback = sat_fallback;
    hasty_search(query);
}

static void sat_after(struct query *query, const struct decision *path, size_t depth)
{
    uint64_t candidates[MAX_CELLS];
    puzzle_candidates(candidates, &query->puzzle);
    struct candidates *sets = candidates_new(query->puzzle.layout, candidates);
    assert_non_null(sets);
    struct propagation propagation;
    propagation_start(&propagation, sets);
    if (propagate(&propagation, false))
        sat_fallback(query, &(struct remainder){sets->of, path, depth});
    free(sets);
}

static void sat_alone(struct query *query)
{
    sat_after(query, NULL, 0);
}

static int hand_overs;

static void counted_fallback(struct query *query, const struct remainder *remainder)
{
    hand_overs++;
    sat_fallback(query, remainder);
}

static void solve_with_sat(struct query *query)
{
    query->fallback = counted_fallback;
    solve(query);
}

/* The last two take only 9×9. */
static engine *const engines[] = {search_alone,   hasty_search, hasty_search_with_sat, sat_alone,
                                  solve_with_sat, kernel9,      kernel9_portable};

static size_t engines_for(passdoku_box box)
{
    return COUNT(engines) - (box_symbols(box) == 9 ? 0 : 2);
}

struct haul {
    passdoku_puzzle puzzle;
    struct buffer solutions;
};

/* Keeps a solution, which must be right and new. */
static void take(void *user, const uint8_t *solution)
{
    struct haul *haul = user;
    const passdoku_layout *layout = haul->puzzle.layout;
    const size_t cells = (size_t)layout->cells;
    assert_solution(solution, haul->puzzle.clues, layout->box);
    for (int cell = 0; cell < layout->cells; cell++)
        assert_true(puzzle_allows(&haul->puzzle, cell) >> (solution[cell] - 1) & 1);
    for (size_t at = 0; at < haul->solutions.size; at += cells)
        assert_true(memcmp(haul->solutions.bytes + at, solution, cells) != 0);
    buffer_add(&haul->solutions, solution, cells);
}

static struct buffer list(engine *run, passdoku_puzzle puzzle, int limit)
{
    struct haul haul = {.puzzle = puzzle};
    struct query query = {puzzle, (uint64_t)limit, .found = take, .user = &haul};
    run(&query);
    assert_int_equal(query.status, PASSDOKU_OK);
    assert_int_equal(haul.solutions.size, query.count * (size_t)puzzle.layout->cells);
    return haul.solutions;
}

static int count(engine *run, passdoku_box box, const uint8_t *cells, const uint64_t *marks,
                 int limit)
{
    passdoku_layout *layout = layout_new(box);
    assert_non_null(layout);
    struct buffer solutions = list(run, (passdoku_puzzle){layout, cells, .marks = marks}, limit);
    const int found = (int)solutions.size / layout->cells;
    buffer_free(&solutions);
    passdoku_layout_free(layout);
    return found;
}

static void assert_all_count(passdoku_box box, const uint8_t *cells, const uint64_t *marks,
                             int limit, int expected)
{
    for (size_t e = 0; e < engines_for(box); e++)
        assert_int_equal(count(engines[e], box, cells, marks, limit), expected);
}

static int random_cell(passdoku_box box)
{
    return (int)test_random((uint32_t)box_grid_cells(box));
}

static uint8_t random_symbol(passdoku_box box)
{
    return (uint8_t)(test_random((uint32_t)box_symbols(box)) + 1);
}

TEST(every_engine_counts_as_brute_force_does)
{
    static const passdoku_box shapes[] = {{2, 2}, {2, 3}, {3, 2}, {4, 2}, {3, 3}, {3, 3}, {3, 4}};
    int seen[3] = {0};
    for (size_t round = 0; round < 280; round++) {
        const passdoku_box box = shapes[round % COUNT(shapes)];
        uint8_t cells[MAX_CELLS];
        random_puzzle(cells, box, 33 + test_random(30));
        if (test_random(3) == 0)
            cells[random_cell(box)] = random_symbol(box);
        const int limit = round % 2 ? MOST : 1 + (int)test_random(4);
        const int expected = count_puzzle(cells, box, limit);
        assert_all_count(box, cells, NULL, limit, expected);
        seen[MIN(expected, 2)]++;
    }
    assert_true(seen[0] > 30 && seen[1] > 30 && seen[2] > 30);
}

TEST(the_empty_4x4_has_its_288_solutions)
{
    assert_all_count((passdoku_box){2, 2}, (uint8_t[16]){0}, NULL, 1000, 288);
}

TEST(a_struck_pencil_mark_loses_just_the_solutions_that_have_it)
{
    for (int round = 0; round < 60; round++) {
        const passdoku_box box = round % 2 ? NINE : (passdoku_box){2, 3};
        uint8_t cells[81];
        uint64_t marks[81];
        random_puzzle(cells, box, 42);
        const int cell = random_cell(box);
        const uint8_t symbol = cells[cell] = cells[cell] ? cells[cell] : random_symbol(box);
        const int with = count_puzzle(cells, box, MOST);
        cells[cell] = 0;
        const int all = count_puzzle(cells, box, MOST);
        for (int i = 0; i < box_grid_cells(box); i++)
            marks[i] = first_bits(box_symbols(box)) & ~(i == cell ? bit(symbol - 1) : 0);
        if (all < MOST)
            assert_all_count(box, cells, marks, MOST, all - with);
    }
}

TEST(the_kernels_list_in_one_order)
{
    passdoku_layout *layout = layout_new(NINE);
    for (int round = 0; round < 300; round++) {
        uint8_t cells[81];
        random_puzzle(cells, NINE, test_random(40));
        const passdoku_puzzle puzzle = {layout, .clues = cells};
        struct buffer fast = list(kernel9, puzzle, 20), plain = list(kernel9_portable, puzzle, 20);
        assert_int_equal(fast.size, plain.size);
        assert_memory_equal(fast.bytes, plain.bytes, fast.size);
        buffer_free(&fast);
        buffer_free(&plain);
    }
    passdoku_layout_free(layout);
}

TEST(puzzles_that_trap_other_solvers_are_answered)
{
    static const struct {
        const char *text;
        int count;
    } traps[] = {
        {"11...............................................................................", 0},
        {".23456789...............................................................1........", 0},
        {".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0},
        {"..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....", 2},
        {"..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9", 1},
    };
    for (size_t i = 0; i < COUNT(traps); i++) {
        uint8_t cells[81];
        read_nine(cells, traps[i].text);
        assert_all_count(NINE, cells, NULL, 2, traps[i].count);
    }
}

/* Two thirds of the last row share one symbol too few. */
TEST(a_hall_violator_in_an_open_grid_has_no_solution)
{
    static const passdoku_box shapes[] = {{3, 3}, {4, 4}, {7, 7}};
    static uint8_t empty[MAX_CELLS];
    static uint64_t marks[MAX_CELLS];
    for (size_t i = 0; i < COUNT(shapes); i++) {
        const int n = box_symbols(shapes[i]), violator = 2 * n / 3;
        for (int cell = 0; cell < n * n; cell++)
            marks[cell] = first_bits(n);
        for (int place = 0; place < violator; place++)
            marks[n * n - 1 - place * 3 / 2] = first_bits(violator - 1);
        assert_int_equal(count(solve, shapes[i], empty, marks, 2), 0);
    }
}

TEST(the_fallback_leaves_out_just_the_spent_steps)
{
    passdoku_layout *layout = layout_new((passdoku_box){2, 2});
    const uint8_t empty[16] = {0};
    /* Of the 288 grids, a quarter start with 1, and a third of those go on with 2. */
    static const struct {
        struct decision path[2];
        int left;
    } cases[] = {
        {{{0, 0, false, 0}, {1, 1, false, 0}}, 288},
        {{{0, 0, false, 0}, {1, 1, true, 0}}, 288 - 24},
        {{{0, 0, true, 0}, {1, 1, false, 0}}, 288 - 72},
        {{{0, 0, true, 0}, {1, 1, true, 0}}, 288 - 72 - 48},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct query query = {{layout, .clues = empty}, .limit = 1000};
        sat_after(&query, cases[i].path, 2);
        assert_int_equal(query.count, cases[i].left);
    }
    passdoku_layout_free(layout);
}

TEST(a_hand_over_neither_loses_nor_repeats_a_solution)
{
    const passdoku_box box = {5, 5};
    hand_overs = 0;
    for (int round = 0; round < 12; round++) {
        uint8_t cells[625];
        random_puzzle(cells, box, 49);
        const int limit = round % 2 ? 2 : 30;
        assert_int_equal(count(solve_with_sat, box, cells, NULL, limit),
                         count(sat_alone, box, cells, NULL, limit));
    }
    assert_true(hand_overs > 0);
}

TEST(a_hasty_search_lists_what_the_kernel_does)
{
    for (int round = 0; round < 60; round++) {
        uint8_t cells[81];
        random_puzzle(cells, NINE, 33);
        const int expected = count(kernel9, NINE, cells, NULL, 1000);
        assert_int_equal(count(hasty_search, NINE, cells, NULL, 1000), expected);
        assert_int_equal(count(hasty_search_with_sat, NINE, cells, NULL, 1000), expected);
    }
}

/* The search stalls right after its first solution, and SAT would take minutes. */
TEST(a_nearly_empty_grid_needs_no_fallback_for_further_solutions)
{
    const uint8_t cells[MAX_CELLS] = {
        [7 * 64 + 11] = 11, [20 * 64 + 55] = 51, [32 * 64 + 27] = 5, [46 * 64 + 21] = 40};
    hand_overs = 0;
    assert_int_equal(count(solve_with_sat, (passdoku_box){8, 8}, cells, NULL, 10), 10);
    assert_int_equal(hand_overs, 0);
}

static bool count_down(void *polls)
{
    return --*(int *)polls > 0;
}

TEST(every_engine_can_be_cancelled)
{
    passdoku_layout *layout = layout_new(NINE);
    const uint8_t empty[81] = {0};
    for (size_t e = 0; e < COUNT(engines); e++) {
        int polls = 40;
        struct query query = {
            {layout, .clues = empty}, UINT64_MAX, .keep_going = count_down, .user = &polls};
        engines[e](&query);
        assert_int_equal(query.status, PASSDOKU_CANCELLED);
        assert_int_equal(polls, 0);
    }
    passdoku_layout_free(layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_engine_counts_as_brute_force_does),
        RUN(the_empty_4x4_has_its_288_solutions),
        RUN(a_struck_pencil_mark_loses_just_the_solutions_that_have_it),
        RUN(the_kernels_list_in_one_order),
        RUN(puzzles_that_trap_other_solvers_are_answered),
        RUN(a_hall_violator_in_an_open_grid_has_no_solution),
        RUN(the_fallback_leaves_out_just_the_spent_steps),
        RUN(a_hand_over_neither_loses_nor_repeats_a_solution),
        RUN(a_hasty_search_lists_what_the_kernel_does),
        RUN(a_nearly_empty_grid_needs_no_fallback_for_further_solutions),
        RUN(every_engine_can_be_cancelled),
    };
    return cmocka_run_group_tests_name("solve/engines", tests, NULL, NULL);
}
