#include "sudoku/grid/box.h"
#include "support/test.h"

TEST(a_size_has_the_box_whose_sides_differ_least)
{
    for (int n = 0; n <= 70; n++) {
        passdoku_box best = {0, 0}, box;
        for (int h = 2; h <= n; h++)
            for (int w = h; w <= n; w++)
                if (h * w == n && n <= 64 && (!best.rows || w - h < best.columns - best.rows))
                    best = (passdoku_box){h, w};
        const passdoku_status status = passdoku_box_of_size(context, &box, (uint64_t)n);
        assert_int_equal(status, best.rows ? PASSDOKU_OK : PASSDOKU_BAD_ARGUMENT);
        if (best.rows)
            assert_memory_equal(&box, &best, sizeof box);
    }
}

TEST(a_size_with_no_box_is_told_the_nearest)
{
    passdoku_box box;
    assert_failed(context, passdoku_box_of_size(context, &box, 7), PASSDOKU_BAD_ARGUMENT,
                  "are 6 and 8");
    assert_failed(context, passdoku_box_of_size(context, &box, 3), PASSDOKU_BAD_ARGUMENT, "is 4");
    assert_failed(context, passdoku_box_of_size(context, &box, 65), PASSDOKU_BAD_ARGUMENT, "is 64");
    assert_failed(context, passdoku_box_of_size(context, &box, (UINT64_C(1) << 32) + 9),
                  PASSDOKU_BAD_ARGUMENT, "is 64");
}

TEST(a_box_has_two_sides_of_at_least_2_and_at_most_64_cells)
{
    for (int h = -3; h <= 66; h++)
        for (int w = -3; w <= 66; w++)
            assert_int_equal(passdoku_box_check(context, (passdoku_box){h, w}) == PASSDOKU_OK,
                             h >= 2 && w >= 2 && h * w <= 64);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_size_has_the_box_whose_sides_differ_least),
        RUN(a_size_with_no_box_is_told_the_nearest),
        RUN(a_box_has_two_sides_of_at_least_2_and_at_most_64_cells),
    };
    return cmocka_run_group_tests_name("grid/box", tests, NULL, NULL);
}
