/* passdoku/count.h, as a caller sees it. */
#include <math.h>

#include "support/test.h"

static const passdoku_box four = {2, 2}, six = {2, 3};
static char written[4096];

static bool keep(void *user, const uint8_t *bytes, size_t size)
{
    (void)user;
    assert_true(size < sizeof written);
    memcpy(written, bytes, size);
    written[size] = '\0';
    return true;
}

static const passdoku_writer out = {keep, NULL};

TEST(a_count_is_decimal_text_and_can_be_explained)
{
    passdoku_grid_count *count;
    assert_int_equal(passdoku_count_grids(context, &count, six, PASSDOKU_UP_TO_ALL), PASSDOKU_OK);
    assert_string_equal(passdoku_grid_count_digits(count), "49");
    passdoku_count_style style = {.json = true};
    assert_int_equal(passdoku_grid_count_write(context, out, count, style), PASSDOKU_OK);
    assert_string_equal(written, "{\"count\":\"49\",\"box\":\"2x3\",\"up_to\":\"all\"}\n");
    style = (passdoku_count_style){.explain = true};
    assert_int_equal(passdoku_grid_count_write(context, out, count, style), PASSDOKU_OK);
    assert_non_null(strstr(written, "add up to 28200960 grids"));
    assert_non_null(strstr(written, "Prime factors: 7^2\n"));
    passdoku_grid_count_free(count);
}

TEST(an_estimate_is_a_logarithm_and_is_written_rounded_outwards)
{
    passdoku_grid_estimate estimate;
    assert_int_equal(
        passdoku_estimate_grids(context, &estimate, four, PASSDOKU_UP_TO_NOTHING, 0, 1),
        PASSDOKU_OK);
    assert_int_equal(estimate.samples, 16384);
    assert_near(estimate.count, log10(288), 0.01);

    estimate.count = log10(2.0504) + 400;
    estimate.low = log10(1.0009) + 400;
    estimate.high = log10(9.9991) + 400;
    assert_int_equal(
        passdoku_grid_estimate_write(context, out, &estimate, (passdoku_count_style){0}),
        PASSDOKU_OK);
    assert_string_equal(written, "2.050e400 grids of 4x4 with boxes of 2x2\nestimated from 16384 "
                                 "samples: 1.000e400 to 1.000e401 with 95 % confidence\n");
}

TEST(bad_arguments_are_refused)
{
    passdoku_grid_count *count;
    passdoku_grid_estimate estimate;
    assert_int_equal(
        passdoku_count_grids(context, &count, (passdoku_box){-2, 2}, PASSDOKU_UP_TO_ALL),
        PASSDOKU_BAD_ARGUMENT);
    assert_failed(context, passdoku_count_grids(context, &count, four, (passdoku_up_to)4),
                  PASSDOKU_BAD_ARGUMENT, "up to nothing");
    assert_null(count);
    passdoku_grid_count_free(count);
    assert_failed(
        context,
        passdoku_estimate_grids(context, &estimate, four, PASSDOKU_UP_TO_NOTHING, SIZE_MAX, 0),
        PASSDOKU_BAD_ARGUMENT, "at most");
    assert_failed(context,
                  passdoku_grid_estimate_write(context, out, &estimate, (passdoku_count_style){0}),
                  PASSDOKU_BAD_ARGUMENT, "no estimate");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_count_is_decimal_text_and_can_be_explained),
        RUN(an_estimate_is_a_logarithm_and_is_written_rounded_outwards),
        RUN(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests_name("count/public", tests, NULL, NULL);
}
