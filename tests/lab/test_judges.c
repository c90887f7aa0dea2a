#include "support/test.h"

#include <stdlib.h>

#include "lab/judge/verdict.h"
#include "sudoku/grid/variant_layout.h"

enum { SIZE = 4000 };

static void start_nothing(uint64_t total, const char *unit)
{
    (void)total, (void)unit;
}

static void update_nothing(uint64_t done)
{
    (void)done;
}

static struct verdict verdict_of(passdoku_context *context, struct bits bits, passdoku_box box)
{
    struct pool pool = {.exhausted = abort};
    struct lab lab = {context, &pool, .start_progress = start_nothing,
                      .update_progress = update_nothing};
    struct verdict verdict = *verdict_on(&lab, bits, box);
    verdict.first = NULL;
    lab_close(&lab);
    pool_empty(&pool);
    return verdict;
}

static struct finding finding_of(const struct verdict *verdict, const char *judge)
{
    int i = 0;
    while (i < JUDGES - 1 && strcmp(verdict->findings[i].judge, judge) != 0)
        i++;
    assert_string_equal(verdict->findings[i].judge, judge);
    return verdict->findings[i];
}

static void control(uint8_t *bytes, size_t size)
{
    uint8_t key[KEY_SIZE];
    test_random_bytes(key, sizeof key);
    crypto_chacha(bytes, size, key, 0);
}

TEST(words_of_bits_are_the_bits_one_by_one)
{
    uint8_t *bytes = malloc(40);
    test_random_bytes(bytes, 40);
    for (size_t first = 0; first < 17; first++)
        for (size_t count = 0; first + count <= 320; count++) {
            const struct bits a = {bytes, first, count}, b = {bytes, 320 - count, count};
            size_t ones = 0, distance = 0;
            for (size_t i = 0; i < count; i++) {
                ones += (size_t)bits_at(a, i);
                distance += bits_at(a, i) != bits_at(b, i);
            }
            assert_int_equal(bits_ones(a), ones);
            assert_int_equal(bits_distance(a, b), distance);
        }
    free(bytes);
}

/* Short streams are the hard case for the approximations. A true 1 % would give 5 on average. */
TEST(false_alarms_are_rare_on_the_control)
{
    const passdoku_box boxes[] = {{2, 2}, {2, 3}, {3, 3}, {4, 3}, {7, 7}};
    int alarms = 0;
    for (size_t trial = 0; trial < 500; trial++) {
        uint8_t bytes[SIZE];
        const size_t size = trial % 50 < COUNT(boxes) ? SIZE : 310;
        control(bytes, size);
        const struct verdict verdict =
            verdict_of(context, bits_of(bytes, 8 * size), boxes[trial % COUNT(boxes)]);
        bool alarm = false;
        for (int i = 0; i < JUDGES; i++)
            alarm |= verdict.findings[i].outcome == FAILED;
        alarms += alarm;
    }
    assert_in_range(alarms, 0, 4);
}

TEST(the_judges_share_no_more_than_all_false_alarms)
{
    double sum = 0;
    for (int i = 0; i < JUDGES; i++)
        sum += judge_at(i, 81).share;
    assert_near(sum, 1, 1e-12);
}

/* A wrong variance would put too many p-values under a fifth, or too few. */
TEST(the_judges_that_count_have_even_p_values)
{
    enum { TRIALS = 1500, BANDS = 1, REGIONS };
    const passdoku_box boxes[] = {{2, 3}, {5, 2}, {4, 4}};
    for (size_t i = 0; i < COUNT(boxes); i++) {
        passdoku_layout *layout = layout_new(boxes[i]);
        struct partitions partitions;
        partitions_init(&partitions, layout);
        for (int index = BANDS; index <= REGIONS; index++) {
            const struct judge judge = judge_at(index, (size_t)layout->cells);
            uint8_t bytes[256];
            const struct sample sample = {bits_of(bytes, 8 * sizeof bytes), layout, &partitions};
            int low = 0;
            for (int trial = 0; trial < TRIALS; trial++) {
                control(bytes, sizeof bytes);
                low += judge.p_value(&judge, sample) < 0.2;
            }
            assert_near((double)low / TRIALS, 0.2, 0.035);
        }
        passdoku_layout_free(layout);
    }
}

TEST(a_cycle_is_found_at_any_period_and_after_any_start)
{
    for (int trial = 0; trial < 6; trial++) {
        const size_t start = test_random(5000), period = 1 + test_random(9000);
        uint8_t bytes[SIZE];
        control(bytes, SIZE);
        const struct bits bits = bits_of(bytes, 8 * sizeof bytes);
        for (size_t i = start + period; i < bits.count; i++)
            mask_xor_bit(bytes, i, bits_at(bits, i) ^ bits_at(bits, i - period));
        const struct verdict verdict = verdict_of(context, bits, (passdoku_box){3, 3});
        const struct finding found = finding_of(&verdict, "repetition");
        assert_int_equal(found.outcome, FAILED);
        assert_in_range(found.bits, start + period + 50, (start + period + 64) * 9 / 8 + 81);
    }
}

TEST(a_correlation_that_is_smeared_over_many_lags_is_found)
{
    uint8_t bytes[SIZE];
    control(bytes, SIZE);
    const struct bits bits = bits_of(bytes, 8 * sizeof bytes);
    for (size_t i = 100; i < bits.count; i++)
        if (test_random(3) == 0) /* 0.01 at each lag is under two deviations */
            mask_xor_bit(bytes, i, bits_at(bits, i) ^ !bits_at(bits, i - 64 - test_random(32)));
    const struct verdict verdict = verdict_of(context, bits, (passdoku_box){3, 3});
    assert_int_equal(finding_of(&verdict, "autocorrelation").outcome, FAILED);
}

/* These 4.02 deviations have a chance of 6e-5. */
TEST(no_judge_takes_a_bias_for_rarer_than_it_is)
{
    uint8_t bytes[SIZE];
    control(bytes, SIZE);
    const struct bits bits = bits_of(bytes, 8 * sizeof bytes);
    while (bits_ones(bits) < bits.count / 2 + 360) {
        const size_t at = test_random(8 * SIZE);
        mask_xor_bit(bytes, at, !bits_at(bits, at));
    }
    for (int i = OWN_JUDGES; i < JUDGES; i++) {
        const struct judge judge = judge_at(i, 81);
        assert_true(judge.p_value(&judge, (struct sample){.bits = bits}) > 1e-6);
    }
}

TEST(a_judge_abstains_from_too_few_bits)
{
    const uint8_t zeros[100] = {0};
    const struct verdict verdict =
        verdict_of(context, bits_of(zeros, 8 * sizeof zeros), (passdoku_box){7, 7});
    assert_int_equal(verdict.abstentions, JUDGES - 1);
    for (int i = 0; i < JUDGES; i++)
        assert_int_equal(verdict.findings[i].outcome,
                         strcmp(verdict.findings[i].judge, "repetition") ? TOO_FEW : FAILED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(words_of_bits_are_the_bits_one_by_one),
        RUN(false_alarms_are_rare_on_the_control),
        RUN(the_judges_share_no_more_than_all_false_alarms),
        RUN(the_judges_that_count_have_even_p_values),
        RUN(a_cycle_is_found_at_any_period_and_after_any_start),
        RUN(a_correlation_that_is_smeared_over_many_lags_is_found),
        RUN(no_judge_takes_a_bias_for_rarer_than_it_is),
        RUN(a_judge_abstains_from_too_few_bits),
    };
    return cmocka_run_group_tests_name("lab/judges", tests, NULL, NULL);
}
