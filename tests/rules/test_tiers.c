#include "generate/dig.h"
#include "generate/finish.h"
#include "generate/generate.h"
#include "rules/notes.h"
#include "support/sudoku.h"
#include "support/test.h"
#include "support/tiers.h"

enum { EXTRA_REGIONS = 4, MOST = 16 };

/* A plain sudoku with more regions, which cross its own in any way. */
struct tangle {
    struct layout layout;
    struct list cells_in[3 * MOST + EXTRA_REGIONS], regions_of[MOST * MOST];
    uint16_t cells[EXTRA_REGIONS][MOST], regions[MOST * MOST][3 + EXTRA_REGIONS];
};

/* Every second one is short. */
static void add_region(struct tangle *tangle, const uint8_t *solution, int extra)
{
    const int n = tangle->layout.symbols, region = tangle->layout.regions++;
    tangle->cells_in[region] = (struct list){tangle->cells[extra], extra % 2 ? n - 2 : n};
    for (int symbol = 0; symbol < tangle->cells_in[region].count; symbol++) {
        int cell = n * (int)test_random(extra < 2 ? 2 : (uint32_t)n);
        while (solution[cell] != symbol)
            cell++;
        tangle->cells[extra][symbol] = (uint16_t)cell;
        tangle->regions[cell][tangle->regions_of[cell].count++] = (uint16_t)region;
    }
}

static const struct layout *tangled(struct tangle *tangle, const struct puzzle *puzzle)
{
    const struct layout *plain = puzzle->layout;
    tangle->layout = *plain;
    tangle->layout.plain = false;
    tangle->layout.cells_in =
        memcpy(tangle->cells_in, plain->cells_in, (size_t)plain->regions * sizeof(struct list));
    tangle->layout.regions_of = tangle->regions_of;
    for (int cell = 0; cell < plain->cells; cell++)
        tangle->regions_of[cell] = (struct list){
            memcpy(tangle->regions[cell], plain->regions_of[cell].items, 3 * sizeof(uint16_t)), 3};
    for (int extra = 0; extra < EXTRA_REGIONS; extra++)
        add_region(tangle, puzzle->solution, extra);
    return &tangle->layout;
}

/* The clues come in the given order, and the rules run in between at random moments. */
static void assert_notes_end_as(const struct sheet *sheet, const struct puzzle *puzzle,
                                const uint16_t *order, enum tier tier)
{
    const int cells = puzzle->layout->cells;
    struct notes *notes = notes_new(puzzle->layout, puzzle->solution, tier, 0);
    assert_non_null(notes);
    for (int i = 0; i < cells; i++) {
        if (puzzle->kept[order[i]])
            notes_add(notes, order[i]);
        if (i == cells - 1 || test_random(16) == 0)
            notes_reach(notes, order, cells);
    }
    for (int cell = 0; cell < cells; cell++) {
        assert_true(notes->candidates[cell] & bit(puzzle->solution[cell]));
        assert_int_equal(notes->filled[cell] ? 0 : notes->candidates[cell],
                         sheet->candidates[cell]);
    }
    notes_free(notes);
}

/* One clue short of a dig, so that the rules do much and then stall. */
static void dig_too_far(struct puzzle *puzzle, const uint16_t *order)
{
    static struct orbits clues;
    orbits_in_order(&clues, puzzle->layout, SYMMETRY_NONE, order);
    assert_true(dig_pass(puzzle, &clues, TIER_EXPERT, (struct appeal){0}));
    puzzle->kept[clues.cells[test_random((uint32_t)clues.count)]] = false;
}

static void compare(int *uses, struct box box, int puzzles, bool tangle)
{
    static struct puzzle puzzle;
    static struct sheet one, other;
    static struct tangle memory;
    uint16_t order[MAX_CELLS];
    struct layout *layout = layout_new(box);
    assert_non_null(layout);
    for (int number = 1; number <= puzzles; number++) {
        generate_undug(&puzzle, order, layout, (uint8_t[KEY_SIZE]){tangle},
                       &(struct recipe){.box = box, .number = (uint64_t)number});
        if (tangle)
            puzzle.layout = tangled(&memory, &puzzle);
        dig_too_far(&puzzle, order);
        for (enum tier tier = TIER_NONE; tier < TIER_EXTREME; tier++) {
            apply_tier(&one, &puzzle, tier);
            apply_tier(&other, &puzzle, tier);
            assert_memory_equal(one.candidates, other.candidates, sizeof one.candidates);
            assert_notes_end_as(&one, &puzzle, order, tier);
        }
        for (int rule = 0; rule < RULES; rule++)
            uses[rule] += one.uses[rule];
    }
    layout_free(layout);
}

static void compare_sizes(bool tangle)
{
    int uses[RULES] = {0};
    compare(uses, (struct box){2, 2}, 10, tangle);
    compare(uses, (struct box){3, 2}, 40, tangle);
    compare(uses, (struct box){3, 3}, 60, tangle);
    compare(uses, (struct box){2, 6}, 6, tangle);
    compare(uses, (struct box){4, 4}, 3, tangle);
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
    struct layout *layout = layout_new((struct box){2, 2});
    assert_non_null(layout);
    static struct puzzle puzzle;
    puzzle.layout = layout;
    for (int i = 0; i < 2 << 16; i++) {
        uint8_t cells[16];
        for (int cell = 0; cell < 16; cell++) {
            puzzle.solution[cell] = (uint8_t)(grids[i >> 16][cell] - '1');
            puzzle.kept[cell] = i >> cell & 1;
        }
        bool finishes;
        assert_true(tier_finishes(&finishes, &puzzle, TIER_EASY));
        puzzle_position(cells, &puzzle, VIEW_PUZZLE);
        assert_int_equal(finishes, count_puzzle(cells, layout->box, 2) == 1);
    }
    layout_free(layout);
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
