/* The names that a caller of the library may read and write. */
#include "support/test.h"

/* Each name reads back as its value, and the names end with the last value. */
#define ASSERT_READS_BACK(type, name_of, parse, first, last)                                       \
    for (type each = (first), back; each <= (last); each++) {                                      \
        assert_false(parse(context, &back, name_of(each)));                                        \
        assert_int_equal(back, each);                                                              \
        assert_true(each < (last) || !name_of(each + 1));                                          \
    }

static const char *mode_name(passdoku_mode mode)
{
    return passdoku_mode_names[mode];
}

TEST(each_name_reads_back){
    ASSERT_READS_BACK(passdoku_tier, passdoku_tier_name, passdoku_tier_parse, 0,
                      PASSDOKU_TIER_EXTREME)
        ASSERT_READS_BACK(passdoku_symmetry, passdoku_symmetry_name, passdoku_symmetry_parse, 0,
                          PASSDOKU_SYMMETRY_DIAGONAL)
            ASSERT_READS_BACK(passdoku_format, passdoku_format_name, passdoku_format_parse,
                              PASSDOKU_FORMAT_GRID, PASSDOKU_FORMAT_SUDOKUPAD)
                ASSERT_READS_BACK(passdoku_mode, mode_name, passdoku_mode_parse, 0,
                                  PASSDOKU_MODE_MASK)}

TEST(a_name_may_be_in_any_case)
{
    passdoku_show show;
    passdoku_tour_format format;
    bool standard;
    assert_true(!passdoku_show_parse(context, &show, "MASK") && show == PASSDOKU_SHOW_MASK);
    assert_true(!passdoku_show_parse(context, &show, "solution") && show == PASSDOKU_SHOW_SOLUTION);
    assert_true(!passdoku_tour_format_parse(context, &format, "Json") &&
                format == PASSDOKU_TOUR_JSON);
    assert_true(!passdoku_tour_format_parse(context, &format, "moves") &&
                format == PASSDOKU_TOUR_MOVES);
    assert_true(!passdoku_base_parse(context, &standard, "Standard") && standard);
    assert_true(!passdoku_base_parse(context, &standard, "mixed") && !standard);
}

TEST(a_wrong_name_is_told_the_right_ones)
{
    assert_failed(context, passdoku_mode_parse(context, &(passdoku_mode){0}, "hash"),
                  PASSDOKU_BAD_ARGUMENT, "the mode must be whitened, hashed or mask, not \"hash\"");
    assert_failed(context, passdoku_format_parse(context, &(passdoku_format){0}, "none"),
                  PASSDOKU_BAD_ARGUMENT, "fpuzzles or sudokupad, not \"none\"");
}

TEST(each_status_and_verdict_has_a_name)
{
    for (passdoku_status status = PASSDOKU_OK; status <= PASSDOKU_CANNOT_DRAW; status++)
        assert_non_null(passdoku_status_name(status));
    assert_string_equal(passdoku_status_name(PASSDOKU_TOO_COSTLY), "too-costly");
    assert_null(passdoku_status_name(PASSDOKU_CANNOT_DRAW + 1));
    assert_string_equal(passdoku_verdict_name(PASSDOKU_MULTIPLE), "multiple");
    assert_null(passdoku_verdict_name(PASSDOKU_MULTIPLE + 1));
}

TEST(a_size_and_a_box_must_agree)
{
    passdoku_box box;
    assert_true(!passdoku_box_choose(context, &box, 0, NULL) && !box.rows && !box.columns);
    assert_true(!passdoku_box_choose(context, &box, 12, NULL) && box.rows == 3 && box.columns == 4);
    assert_true(!passdoku_box_choose(context, &box, 12, "6x2") && box.rows == 6);
    assert_true(!passdoku_box_choose(context, &box, 0, "2x6") && box.columns == 6);
    assert_failed(context, passdoku_box_choose(context, &box, 9, "2x3"), PASSDOKU_BAD_ARGUMENT,
                  "makes size 6, not 9");
    assert_failed(context, passdoku_box_choose(context, &box, 7, NULL), PASSDOKU_BAD_ARGUMENT,
                  "6 and 8");
    assert_failed(context, passdoku_box_choose(context, &box, -9, NULL), PASSDOKU_BAD_ARGUMENT,
                  "no size -9");
    assert_failed(context, passdoku_box_choose(context, &box, 0, "9x9"), PASSDOKU_BAD_ARGUMENT,
                  "no box 9x9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_name_reads_back),
        RUN(a_name_may_be_in_any_case),
        RUN(a_wrong_name_is_told_the_right_ones),
        RUN(each_status_and_verdict_has_a_name),
        RUN(a_size_and_a_box_must_agree),
    };
    return cmocka_run_group_tests_name("base/names", tests, NULL, NULL);
}
