/* Tier lists, ranges of clues and dates, through passdoku.h alone. */
#include <stdio.h>

#include "support/test.h"

static passdoku_status series_of(passdoku_context *context, passdoku_series **series,
                                 const char *tiers, const char *clues, passdoku_symmetry symmetry)
{
    passdoku_series_options options = {.recipe.symmetry = symmetry};
    *series = NULL;
    if ((tiers && passdoku_series_parse_tiers(context, &options, tiers)) ||
        (clues && passdoku_series_parse_clues(context, &options, clues)))
        return PASSDOKU_BAD_ARGUMENT;
    return passdoku_series_new(context, series, &options);
}

static passdoku_recipe_options options_at(const passdoku_series *series, int index, int count)
{
    const int stage = passdoku_series_stage_of(series, (uint64_t)index, (uint64_t)count);
    return passdoku_recipe_get_options(passdoku_series_recipe(series, stage));
}

TEST(stages_share_a_count)
{
    static const struct {
        const char *tiers, *clues;
        passdoku_symmetry symmetry;
        int count;
        const char *expected;
    } cases[] = {
        {NULL, "40-38", 0, 7, "n40 n40 n40 n39 n39 n38 n38 "},
        {NULL, u8" 32 – 40 ", 0, 3, "n32 n36 n40 "},
        {NULL, "40-32", 0, 1, "n40 "},
        {NULL, "39-30", PASSDOKU_SYMMETRY_ROTATE90, 4, "n37 n36 n33 n32 "},
        {"Easy, hard", "40-36", 0, 5, "e40 e40 e39 h38 h36 "},
        {"easy+medium hard", "31-30", 0, 3, "e31 m31 h30 "},
        {"hard,easy", NULL, 0, 3, "h0 h0 e0 "},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        passdoku_series *series;
        char found[64] = "";
        assert_int_equal(
            series_of(context, &series, cases[i].tiers, cases[i].clues, cases[i].symmetry), 0);
        for (int k = 0; k < cases[i].count; k++) {
            const passdoku_recipe_options options = options_at(series, k, cases[i].count);
            snprintf(found + strlen(found), sizeof found - strlen(found), "%c%d ",
                     *passdoku_tier_name(options.difficulty), options.clues);
        }
        assert_string_equal(found, cases[i].expected);
        passdoku_series_free(series);
    }
}

TEST(tiers_have_equal_shares_and_two_puzzles_each_reach_both_ends)
{
    for (int last = 22; last < 50; last++) {
        passdoku_series *series;
        char clues[24];
        snprintf(clues, sizeof clues, "55-%d", last);
        assert_int_equal(series_of(context, &series, "easy,medium,hard,expert,extreme", clues, 0),
                         0);
        for (int count = 5; count < 40; count++) {
            assert_int_equal(options_at(series, 0, count).clues, 55);
            assert_true(count < 10 || options_at(series, count - 1, count).clues == last);
            int shares[5] = {0};
            for (int k = 0; k < count; k++)
                shares[options_at(series, k, count).difficulty - PASSDOKU_TIER_EASY]++;
            for (int tier = 0; tier < 5; tier++)
                assert_int_equal(shares[tier], (count + 4 - tier) / 5);
        }
        passdoku_series_free(series);
    }
}

TEST(what_cannot_be_is_refused)
{
    static const char *const cases[][3] = {
        {"easy,", NULL, "not \"\""},      {"none", NULL, "not \"none\""},
        {NULL, "40-", "such as 40-32"},   {NULL, "0", "from 1 to"},
        {NULL, "40-32-30", "a range"},    {NULL, "40-16", "fewer than 17"},
        {NULL, "82-40", "only 81 cells"}, {NULL, "38-39", "from 38 to 39"},
        {NULL, "39", "fits is 40"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        passdoku_series *series;
        assert_failed(
            context,
            series_of(context, &series, cases[i][0], cases[i][1], PASSDOKU_SYMMETRY_ROTATE90),
            PASSDOKU_BAD_ARGUMENT, cases[i][2]);
        assert_null(series);
    }
}

TEST(days_follow_the_calendar)
{
    uint64_t days = 0;
    for (uint64_t year = 1999; year <= 2101; year++)
        for (uint64_t month = 1; month <= 12; month++) {
            const uint64_t february = year % 4 || year == 2100 ? 28 : 29;
            const uint64_t length = month == 2 ? february : 30 + (month + month / 8) % 2;
            const uint64_t before = year * 10000 + month * 100;
            assert_int_equal(passdoku_date_after(19990101, days), before + 1);
            assert_int_equal(passdoku_date_after(before + 1, length - 1), before + length);
            assert_int_equal(passdoku_date_after(before + length + 1, 0), 0);
            days += length;
        }
    assert_int_equal(passdoku_date_after(99991231, 0), 99991231);
    assert_int_equal(passdoku_date_after(99991231, 1), 0);
    assert_int_equal(passdoku_date_after(20270131, UINT64_MAX), 0);
    assert_int_equal(passdoku_date_after(120270131, 0), 0);
    assert_int_equal(passdoku_date_of_time(86399), 19700101);
    assert_int_equal(passdoku_date_of_time(86400), 19700102);
    assert_int_equal(passdoku_date_of_time(INT64_MAX), 0);
}

TEST(a_date_has_one_spelling)
{
    static const char *const cases[][2] = {
        {"2027-02-29", "no such day"}, {"2027-31-01", "no such day"},
        {"2027-00-10", "no such day"}, {"0999-12-31", "too early"},
        {"2027-1-31", "such as"},      {"20270131", "such as"},
        {"2027-01-31T12", "such as"},  {"", "such as"},
    };
    uint64_t date;
    assert_int_equal(passdoku_date_parse(context, &date, "2028-02-29"), PASSDOKU_OK);
    assert_int_equal(date, 20280229);
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_failed(context, passdoku_date_parse(context, &date, cases[i][0]),
                      PASSDOKU_BAD_ARGUMENT, cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(stages_share_a_count),
        RUN(tiers_have_equal_shares_and_two_puzzles_each_reach_both_ends),
        RUN(what_cannot_be_is_refused),
        RUN(days_follow_the_calendar),
        RUN(a_date_has_one_spelling),
    };
    return cmocka_run_group_tests_name("sudoku/generate/series", tests, NULL, NULL);
}
