#include "sudoku/generate/dig.h"
#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/grid/variant_layout.h"
#include "support/test.h"

static void assert_as_plain(passdoku_box box, bool shuffled)
{
    static struct masked_grid fast, plain;
    uint16_t order[MAX_CELLS];
    uint8_t key[KEY_SIZE];
    test_random_bytes(key, sizeof key);
    passdoku_layout *layout = layout_new(box);
    generate_undug(
        &fast, order, layout, key,
        &(struct recipe){RECIPE_SUDOKU, box, .number = 1, .base = (enum base)test_random(2)});
    for (int i = 0; !shuffled && i < layout->cells; i++)
        order[i] = (uint16_t)i;

    plain = fast;
    assert_true(dig(&fast, order));
    dig_plain(&plain, order);
    assert_memory_equal(fast.kept, plain.kept, (size_t)layout->cells);
    passdoku_layout_free(layout);
}

TEST(the_dig_matches_the_plain_one_on_every_box_up_to_36)
{
    for (int h = 2; h <= 18; h++)
        for (int w = 2; h * w <= 36; w++)
            for (int run = 0; run < (h * w <= 16 ? 50 : 1); run++)
                assert_as_plain((passdoku_box){h, w}, true);
}

TEST(it_matches_where_the_bit_sets_are_full)
{
    const passdoku_box boxes[] = {{7, 7}, {7, 9}, {8, 8}, {2, 32}, {32, 2}};
    for (size_t i = 0; i < COUNT(boxes); i++)
        assert_as_plain(boxes[i], true);
}

TEST(it_matches_in_an_order_that_empties_whole_rows)
{
    for (int h = 2; h <= 5; h++)
        for (int w = 2; w <= 5; w++)
            assert_as_plain((passdoku_box){h, w}, false);
}

/* The state, which serve any layout that is not plain, pin no clues. */
TEST(pins_change_no_bit_under_any_symmetry)
{
    static struct masked_grid pinning, testing;
    static struct orbits clues;
    uint16_t order[MAX_CELLS];
    for (int run = 0; run < 4 * SYMMETRIES; run++) {
        passdoku_layout *layout = layout_new((passdoku_box){4, 4 + run % 2});
        const passdoku_tier tier = run / 2 % 2 ? PASSDOKU_TIER_EASY : PASSDOKU_TIER_NONE;
        generate_undug(&pinning, order, layout, (uint8_t[KEY_SIZE]){(uint8_t)run},
                       &(struct recipe){.box = layout->box, .number = 1});
        testing = pinning;
        for (int plain = 0; plain < 2; plain++) {
            layout->plain = plain;
            orbits_in_order(&clues, layout, (passdoku_symmetry)(run / 4), order);
            assert_true(
                dig_pass(plain ? &pinning : &testing, &clues, tier, (struct second_test){0}));
        }
        assert_memory_equal(pinning.kept, testing.kept, (size_t)layout->cells);
        passdoku_layout_free(layout);
    }
}

TEST(mixing_reaches_the_288_grids_of_4x4_equally_often)
{
    enum { GRIDS = 288, EACH = 50 };
    static struct masked_grid grid;
    uint8_t seen[GRIDS][16], key[KEY_SIZE] = {0};
    int times[GRIDS] = {0}, distinct = 0;
    uint16_t order[16];
    passdoku_layout *layout = layout_new((passdoku_box){2, 2});
    for (int number = 1; number <= GRIDS * EACH; number++) {
        generate_undug(&grid, order, layout, key,
                       &(struct recipe){
                           RECIPE_SUDOKU, {2, 2}, .number = (uint64_t)number, .base = BASE_MIXED});
        int i = 0;
        while (i < distinct && memcmp(seen[i], grid.solution, 16) != 0)
            i++;
        assert_true(i < GRIDS);
        if (i == distinct)
            memcpy(seen[distinct++], grid.solution, 16);
        times[i]++;
    }
    passdoku_layout_free(layout);

    int squares = 0;
    for (int i = 0; i < GRIDS; i++)
        squares += (times[i] - EACH) * (times[i] - EACH);
    assert_in_range(squares / EACH, 215, 359); /* chi-squared: 287, give or take 3 sigma of 24 */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_dig_matches_the_plain_one_on_every_box_up_to_36),
        RUN(it_matches_where_the_bit_sets_are_full),
        RUN(it_matches_in_an_order_that_empties_whole_rows),
        RUN(pins_change_no_bit_under_any_symmetry),
        RUN(mixing_reaches_the_288_grids_of_4x4_equally_often),
    };
    return cmocka_run_group_tests_name("generate/dig", tests, NULL, NULL);
}
