/* Layouts and puzzles, through passdoku.h alone. */
#include "support/test.h"

static const passdoku_box small = {2, 2};

TEST(boxes_come_from_sizes_and_texts)
{
    passdoku_box box;
    assert_int_equal(passdoku_box_of_size(context, &box, 12), PASSDOKU_OK);
    assert_true(box.rows == 3 && box.columns == 4);
    assert_int_equal(passdoku_box_squarest(7).rows, 1);
    assert_int_equal(passdoku_box_squarest(INT32_MAX).rows, 1);
    assert_int_equal(passdoku_box_parse(context, &box, "1x9"), PASSDOKU_OK);
    assert_failed(context, passdoku_box_check(context, box), PASSDOKU_BAD_ARGUMENT, "no box 1x9");
    assert_failed(context, passdoku_box_parse(context, &box, "3x"), PASSDOKU_BAD_ARGUMENT, "3x4");
}

TEST(a_variant_has_its_names_and_places)
{
    passdoku_layout *layout;
    char name[PASSDOKU_CELL_NAME_SIZE];
    assert_int_equal(
        passdoku_layout_new(context, &layout, (passdoku_box){3, 3}, "samurai,diagonal"),
        PASSDOKU_OK);
    assert_string_equal(passdoku_layout_variant(layout), "diagonal,samurai");
    assert_false(passdoku_layout_is_plain(layout));
    assert_int_equal(passdoku_layout_extent(layout).columns, 21);
    assert_int_equal(passdoku_layout_cell(layout, (passdoku_place){0, 0, 12}), 9);
    assert_int_equal(passdoku_layout_cell(layout, (passdoku_place){0, 0, 9}), -1);
    assert_int_equal(passdoku_layout_cell(layout, (passdoku_place){1, 0, 0}), -1);
    assert_string_equal(passdoku_layout_cell_name(layout, name, 9), "r1c13");
    assert_string_equal(passdoku_layout_cell_name(layout, name, 369), "");
    passdoku_layout_free(layout);

    assert_failed(context, passdoku_layout_new(context, &layout, small, "windoku"),
                  PASSDOKU_BAD_ARGUMENT, "size 9");
    assert_failed(context, passdoku_layout_new(context, &layout, small, "diagonal,"),
                  PASSDOKU_BAD_ARGUMENT, "no such variant");
    assert_null(layout);
    assert_string_equal(passdoku_variant_name(0), "corners");
    assert_null(passdoku_variant_name(8));
    assert_null(passdoku_variant_name(-1));
}

TEST(regions_make_a_layout_which_is_recognised)
{
    passdoku_layout *plain, *own, *extended;
    passdoku_place places[12 * 4];
    int counts[12], cells[4];
    assert_int_equal(passdoku_layout_new(context, &plain, small, NULL), PASSDOKU_OK);
    assert_true(passdoku_layout_is_plain(plain));
    for (int region = 0; region < 12; region++) {
        counts[region] = passdoku_layout_region(plain, cells, region);
        for (int i = 0; i < 4; i++)
            places[4 * region + i] = passdoku_layout_place(plain, cells[i]);
    }
    assert_int_equal(passdoku_layout_of_regions(context, &own, 4, places, counts, 12), PASSDOKU_OK);
    assert_string_equal(passdoku_layout_variant(own), "");
    assert_int_equal(passdoku_layout_extend(context, &extended, own, "diagonal"), PASSDOKU_OK);
    assert_string_equal(passdoku_layout_variant(extended), "diagonal");
    passdoku_layout_free(extended);
    assert_failed(context, passdoku_layout_extend(context, &extended, own, "twin"),
                  PASSDOKU_BAD_ARGUMENT, "by itself");
    passdoku_layout_free(own);

    assert_int_equal(passdoku_layout_of_regions(context, &own, 4, places, counts, 8), PASSDOKU_OK);
    assert_null(passdoku_layout_variant(own));
    passdoku_layout_free(own);
    passdoku_layout_free(plain);
}

TEST(bad_regions_are_refused)
{
    static const struct {
        int size, count, regions;
        passdoku_place second;
        const char *words;
    } cases[] = {
        {3, 2, 1, {0, 0, 1}, "4 to 64"},   {4, 2, 0, {0, 0, 1}, "needs a region"},
        {4, 0, 1, {0, 0, 1}, "1 to 4"},    {4, 5, 1, {0, 0, 1}, "1 to 4"},
        {4, 2, 1, {0, 0, 0}, "different"}, {4, 2, 1, {0, -1, 0}, "to 127"},
        {4, 2, 1, {128, 0, 0}, "to 127"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        passdoku_layout *layout;
        const passdoku_place places[] = {{0, 0, 0}, cases[i].second};
        assert_failed(context,
                      passdoku_layout_of_regions(context, &layout, cases[i].size, places,
                                                 &cases[i].count, cases[i].regions),
                      PASSDOKU_BAD_ARGUMENT, cases[i].words);
        assert_null(layout);
    }
}

TEST(a_puzzle_tells_its_clashes_candidates_and_mask)
{
    static const uint8_t clues[16] = {1, 0, 0, 2, 0, 1, [15] = 3};
    passdoku_puzzle *puzzle;
    int cells[16];
    uint64_t candidates[16];
    uint8_t mask[2];
    assert_int_equal(passdoku_puzzle_new(context, &puzzle, 2, 2, clues), PASSDOKU_OK);
    assert_int_equal(passdoku_puzzle_clashes(puzzle, cells), 2);
    assert_true(cells[0] == 0 && cells[1] == 5);
    passdoku_puzzle_candidates(puzzle, candidates);
    assert_int_equal(candidates[0], 0);
    assert_int_equal(candidates[1], 0xC);
    assert_int_equal(candidates[7], 0x8);
    assert_int_equal(passdoku_puzzle_mask(puzzle, mask), 2);
    assert_hex(mask, 2, "9401");
    passdoku_puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(boxes_come_from_sizes_and_texts),
        RUN(a_variant_has_its_names_and_places),
        RUN(regions_make_a_layout_which_is_recognised),
        RUN(bad_regions_are_refused),
        RUN(a_puzzle_tells_its_clashes_candidates_and_mask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
