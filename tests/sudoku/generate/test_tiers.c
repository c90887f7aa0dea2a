#include "sudoku/generate/dig.h"
#include "sudoku/generate/finish.h"
#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/generate/rules/tier_closure.h"
#include "sudoku/generate/rules/tier_state.h"
#include "sudoku/grid/variant_layout.h"
#include "support/sudoku.h"
#include "support/test.h"
#include "support/tiers.h"

enum { EXTRA_REGIONS = 4 };

/* A plain sudoku with more regions, which cross its own in any way. Every second one is short. */
static passdoku_layout *tangled(const struct masked_grid *grid)
{
    static struct layout_builder builder;
    const passdoku_layout *plain = grid->layout;
    const int n = plain->symbols;
    layout_builder_start(&builder, plain->box);
    for (int region = 0; region < plain->regions; region++)
        layout_builder_copy(&builder, plain, region);
    for (int extra = 0; extra < EXTRA_REGIONS; extra++) {
        for (int symbol = 0; symbol < (extra % 2 ? n - 2 : n); symbol++) {
            int cell = n * (int)test_random(extra < 2 ? 2 : (uint32_t)n);
            while (grid->solution[cell] != symbol)
                cell++;
            layout_builder_add(&builder, plain->place[cell]);
        }
        layout_builder_close(&builder);
    }
    passdoku_layout *layout;
    assert_int_equal(layout_builder_finish(&(passdoku_context){0}, &layout, &builder), PASSDOKU_OK);
    return layout;
}

/* The clues come in the given order, and the rules run in between at random moments. */
static void assert_state_ends_as(const struct literal_marks *marks, const struct masked_grid *grid,
                                 const uint16_t *order, passdoku_tier tier)
{
    const int cells = grid->layout->cells;
    struct tier_state *state = tier_state_new(grid->layout, grid->solution, tier, 0);
    assert_non_null(state);
    for (int i = 0; i < cells; i++) {
        if (grid->kept[order[i]])
            tier_state_add(state, order[i]);
        if (i == cells - 1 || test_random(16) == 0)
            tier_closure_reaches(state, order, cells);
    }
    for (int cell = 0; cell < cells; cell++) {
        assert_true(state->candidates[cell] & bit(grid->solution[cell]));
        assert_int_equal(state->filled[cell] ? 0 : state->candidates[cell],
                         marks->candidates[cell]);
    }
    tier_state_free(state);
}

/* One clue short of a dig, so that the rules do much and then stall. */
static void dig_too_far(struct masked_grid *grid, const uint16_t *order)
{
    static struct orbits clues;
    orbits_in_order(&clues, grid->layout, PASSDOKU_SYMMETRY_NONE, order);
    assert_true(dig_pass(grid, &clues, PASSDOKU_TIER_EXPERT, (struct second_test){0}));
    grid->kept[clues.cells[test_random((uint32_t)clues.count)]] = false;
}

static void compare(int *uses, passdoku_box box, int puzzles, bool tangle)
{
    static struct masked_grid grid;
    static struct literal_marks one, other;
    uint16_t order[MAX_CELLS];
    passdoku_layout *layout = layout_new(box);
    assert_non_null(layout);
    for (int number = 1; number <= puzzles; number++) {
        generate_undug(&grid, order, layout, (uint8_t[KEY_SIZE]){tangle},
                       &(struct recipe){.box = box, .number = (uint64_t)number});
        passdoku_layout *own = tangle ? tangled(&grid) : layout_share(layout);
        grid.layout = own;
        dig_too_far(&grid, order);
        for (passdoku_tier tier = PASSDOKU_TIER_NONE; tier < PASSDOKU_TIER_EXTREME; tier++) {
            apply_tier(&one, &grid, tier);
            apply_tier(&other, &grid, tier);
            assert_memory_equal(one.candidates, other.candidates, sizeof one.candidates);
            assert_state_ends_as(&one, &grid, order, tier);
        }
        for (int rule = 0; rule < RULES; rule++)
            uses[rule] += one.uses[rule];
        passdoku_layout_free(own);
    }
    passdoku_layout_free(layout);
}

static void compare_sizes(bool tangle)
{
    int uses[RULES] = {0};
    compare(uses, (passdoku_box){2, 2}, 10, tangle);
    compare(uses, (passdoku_box){3, 2}, 40, tangle);
    compare(uses, (passdoku_box){3, 3}, 60, tangle);
    compare(uses, (passdoku_box){2, 6}, 6, tangle);
    compare(uses, (passdoku_box){4, 4}, 3, tangle);
    for (int rule = 0; rule < RULES; rule++)
        assert_true(uses[rule] >= 10);
}

TEST(the_rules_strike_the_same_candidates_in_any_order)
{
    compare_sizes(false);
}

TEST(so_they_do_with_more_regions_and_short_ones)
{
    compare_sizes(true);
}

/* Every 4×4 grid is one of these two, with its symbols, rows and columns rearranged. */
TEST(hidden_singles_finish_every_4x4_that_has_one_solution)
{
    static const char *const grids[] = {"1234341221434321", "1234341223414123"};
    passdoku_layout *layout = layout_new((passdoku_box){2, 2});
    assert_non_null(layout);
    static struct masked_grid grid;
    grid.layout = layout;
    for (int i = 0; i < 2 << 16; i++) {
        uint8_t cells[16];
        for (int cell = 0; cell < 16; cell++) {
            grid.solution[cell] = (uint8_t)(grids[i >> 16][cell] - '1');
            grid.kept[cell] = i >> cell & 1;
        }
        bool finishes;
        assert_true(tier_finishes(&finishes, &grid, PASSDOKU_TIER_EASY));
        masked_grid_view(cells, &grid, VIEW_PUZZLE);
        assert_int_equal(finishes, count_puzzle(cells, layout->box, 2) == 1);
    }
    passdoku_layout_free(layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_rules_strike_the_same_candidates_in_any_order),
        RUN(so_they_do_with_more_regions_and_short_ones),
        RUN(hidden_singles_finish_every_4x4_that_has_one_solution),
    };
    return cmocka_run_group_tests_name("rules/tiers", tests, NULL, NULL);
}
