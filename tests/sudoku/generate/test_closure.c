#include "sudoku/generate/dig.h"
#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/generate/rules/closure.h"
#include "sudoku/generate/rules/model_rotation.h"
#include "sudoku/grid/variant_layout.h"
#include "support/test.h"
#include "support/tiers.h"

static const passdoku_box boxes[] = {{2, 2}, {3, 2}, {3, 3}, {2, 5}, {4, 3}, {4, 4}, {3, 6}};
enum { PUZZLES = 6 };

/* A dig with a few clues too many, so that some can go and most cannot. */
static void make(struct masked_grid *grid, uint16_t *order, passdoku_layout *layout,
                 passdoku_tier tier)
{
    static struct orbits clues;
    uint8_t key[KEY_SIZE];
    test_random_bytes(key, sizeof key);
    generate_undug(grid, order, layout, key, &(struct recipe){.box = layout->box, .number = 1});
    orbits_in_order(&clues, layout, PASSDOKU_SYMMETRY_NONE, order);
    assert_true(dig_pass(grid, &clues, tier, (struct second_test){0}));
    for (int i = 0; i < 3; i++)
        grid->kept[test_random((uint32_t)layout->cells)] = true;
}

static const struct literal_marks *marks_without(struct masked_grid *grid, int clue,
                                                 passdoku_tier tier)
{
    static struct literal_marks marks;
    grid->kept[clue] = false;
    apply_tier(&marks, grid, tier);
    grid->kept[clue] = true;
    return &marks;
}

static struct closure *closure_without(const struct masked_grid *grid, int clue, passdoku_tier tier)
{
    struct closure *closure =
        closure_new(grid->layout, grid->solution, tier != PASSDOKU_TIER_EASY, 1);
    assert_non_null(closure);
    for (int cell = 0; cell < grid->layout->cells; cell++)
        if (grid->kept[cell] && cell != clue)
            closure_add(closure, cell);
    return closure;
}

/* Checks one clue of a puzzle, and returns how often the check had something to say. */
typedef int check(struct masked_grid *grid, uint16_t clue, passdoku_tier tier);

static int for_some_clues(check *check_clue, passdoku_tier tier)
{
    static struct masked_grid grid;
    uint16_t order[MAX_CELLS];
    int cases = 0;
    for (size_t i = 0; i < COUNT(boxes) * PUZZLES; i++) {
        passdoku_layout *layout = layout_new(boxes[i / PUZZLES]);
        assert_non_null(layout);
        make(&grid, order, layout, tier);
        for (int at = layout->cells - 1; at >= layout->cells - 8; at--)
            if (grid.kept[order[at]])
                cases += check_clue(&grid, order[at], tier);
        passdoku_layout_free(layout);
    }
    return cases;
}

static int check_end(struct masked_grid *grid, uint16_t clue, passdoku_tier tier)
{
    struct closure *closure = closure_without(grid, clue, tier);
    const bool stalls = !closure_reaches(closure, &clue, 1);
    if (stalls) { /* a clue that is taken back leaves no trace */
        closure_push(closure);
        closure_add(closure, clue);
        for (uint16_t cell = 0; cell < grid->layout->cells; cell++)
            assert_true(closure_reaches(closure, &cell, 1));
        closure_pop(closure);
    }
    const struct literal_marks *marks = marks_without(grid, clue, tier);
    for (uint16_t cell = 0; cell < grid->layout->cells; cell++)
        assert_int_equal(closure_reaches(closure, &cell, 1), marks->candidates[cell] == 0);
    closure_free(closure);
    return stalls;
}

TEST(it_reaches_the_cells_that_singles_fill)
{
    assert_true(for_some_clues(check_end, PASSDOKU_TIER_NONE) >= 100);
    assert_true(for_some_clues(check_end, PASSDOKU_TIER_EASY) >= 100);
}

static int check_pins(struct masked_grid *grid, uint16_t clue, passdoku_tier tier)
{
    bool pinned[MAX_CELLS] = {false};
    struct closure *closure = closure_without(grid, clue, tier);
    closure_reaches(closure, &clue, 1);
    closure_add(closure, clue);
    closure_pin(closure, grid->kept, pinned);
    closure_free(closure);

    int pins = 0;
    for (int cell = 0; cell < grid->layout->cells; cell++)
        if (pinned[cell]) {
            assert_true(grid->kept[cell]);
            assert_true(marks_without(grid, cell, tier)->candidates[cell] != 0);
            pins++;
        }
    return pins;
}

TEST(singles_cannot_do_without_a_pinned_clue)
{
    assert_true(for_some_clues(check_pins, PASSDOKU_TIER_NONE) >= 300);
    assert_true(for_some_clues(check_pins, PASSDOKU_TIER_EASY) >= 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(it_reaches_the_cells_that_singles_fill),
        RUN(singles_cannot_do_without_a_pinned_clue),
    };
    return cmocka_run_group_tests_name("rules/closure", tests, NULL, NULL);
}
