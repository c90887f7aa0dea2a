/* The few grids that small sizes and several grid rules allow, counted by SAT. */
#include "support/constrained.h"
#include "support/generated.h"
#include "support/sat.h"

/* Chess rules do not mind how symbols are labelled, so their grids count with the first row fixed.
 */
static bool may_relabel(const char *variant)
{
    return !strstr(variant, "nonconsecutive");
}

static int all_grids(passdoku_context *context, struct buffer *grids, int n, const char *variant)
{
    static const passdoku_constraint rules[] = {{.kind = PASSDOKU_ANTIKNIGHT},
                                                {.kind = PASSDOKU_ANTIKING},
                                                {.kind = PASSDOKU_NONCONSECUTIVE}};
    uint8_t clues[81] = {0};
    for (int cell = 0; cell < n && may_relabel(variant); cell++)
        clues[cell] = (uint8_t)(cell + 1);
    passdoku_layout *layout;
    const char *extra = strstr(variant, "diagonal") ? "diagonal" : NULL;
    assert_int_equal(passdoku_layout_new(context, &layout, passdoku_box_squarest(n), extra), 0);
    passdoku_puzzle *puzzle = new_constrained(context, layout, clues, NULL, rules, COUNT(rules));
    const int count = sat_solutions(grids, puzzle, kinds_of_variant(variant), 1000);
    passdoku_puzzle_free(puzzle);
    passdoku_layout_free(layout);
    return count;
}

/* The two other refusals at size 9, with diagonal and nonconsecutive, take seconds to confirm. */
TEST(what_is_refused_for_want_of_a_grid_has_none)
{
    static const struct {
        int size;
        const char *variant;
    } cases[] = {
        {6, "antiking,antiknight"},          {6, "antiking,nonconsecutive"},
        {6, "antiknight,nonconsecutive"},    {6, "antiking,diagonal"},
        {6, "antiknight,diagonal"},          {6, "diagonal,nonconsecutive"},
        {9, "antiking,antiknight,diagonal"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const passdoku_recipe_options options = options_of(cases[i].size, cases[i].variant, 0);
        assert_failed(context, passdoku_recipe_check(context, &options), PASSDOKU_BAD_ARGUMENT,
                      "with boxes obeys");
        assert_int_equal(all_grids(context, NULL, cases[i].size, cases[i].variant), 0);
    }
}

/* Which of the grids solves a puzzle. */
static size_t index_of_solution(const struct buffer *grids, const passdoku_puzzle *puzzle,
                                bool relabel)
{
    const int n = passdoku_puzzle_size(puzzle);
    uint8_t label[10], grid[81];
    for (int cell = 0; cell < n; cell++) {
        const int symbol = passdoku_puzzle_solution(puzzle, cell);
        label[symbol] = (uint8_t)(relabel ? cell + 1 : symbol);
    }
    for (int cell = 0; cell < n * n; cell++)
        grid[cell] = label[passdoku_puzzle_solution(puzzle, cell)];
    const size_t index = index_of_grid(grids, grid, n * n);
    assert_of(puzzle, index != SIZE_MAX);
    return index;
}

static int different_solutions(passdoku_context *context, const struct buffer *grids, int size,
                               const char *variant, int puzzles, int enough)
{
    bool seen[1000] = {false};
    int count = 0;
    for (int number = 1; number <= puzzles && count < enough; number++) {
        passdoku_puzzle *puzzle = generated(context, options_of(size, variant, 0), number);
        const size_t index = index_of_solution(grids, puzzle, may_relabel(variant));
        count += !seen[index];
        seen[index] = true;
        passdoku_puzzle_free(puzzle);
    }
    return count;
}

TEST(a_series_has_the_grids_that_there_are)
{
    static const struct {
        const char *variant;
        int size, grids, puzzles, different;
    } cases[] = {
        {"antiknight", 6, 16, 150, 16},
        {"nonconsecutive", 6, 48, 500, 48},
        {"antiking", 6, 103, 4000, 103},
        {"antiking,antiknight", 9, 4, 60, 4},
        /* These are slow to make: to see them all would take seconds. */
        {"antiking,antiknight,nonconsecutive", 9, 72, 30, 20},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct buffer grids = {0};
        assert_int_equal(all_grids(context, &grids, cases[i].size, cases[i].variant),
                         cases[i].grids);
        assert_int_equal(different_solutions(context, &grids, cases[i].size, cases[i].variant,
                                             cases[i].puzzles, cases[i].different),
                         cases[i].different);
        buffer_free(&grids);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(what_is_refused_for_want_of_a_grid_has_none),
        RUN(a_series_has_the_grids_that_there_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
