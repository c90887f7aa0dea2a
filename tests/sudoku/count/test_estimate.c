#include <math.h>

#include "base/statistics.h"
#include "passdoku/count.h"
#include "sudoku/count/sampler.h"
#include "support/test.h"

static const passdoku_box four = {2, 2}, six = {2, 3}, nine = {3, 3};

/* From the fewest samples that are allowed, where the interval is most likely to fail. */
static passdoku_grid_estimate estimate(passdoku_context *context, passdoku_box box,
                                       passdoku_up_to up_to, uint64_t seed)
{
    passdoku_grid_estimate result;
    assert_int_equal(passdoku_estimate_grids(context, &result, box, up_to, 1, seed), PASSDOKU_OK);
    return result;
}

/* Each run has only 3 samples, since a bias from resampling would fade with more. */
TEST(the_mean_of_many_runs_is_the_exact_number)
{
    enum { RUNS = 4000 };
    const struct {
        passdoku_box box;
        double grids;
    } known[] = {{four, 288}, {six, 28200960}, {nine, 6670903752021072936960.0}};
    struct stream stream;
    stream_start(&stream, (uint8_t[KEY_SIZE]){0}, "test");
    for (size_t i = 0; i < COUNT(known); i++) {
        struct tally shares = {0};
        for (int run = 0; run < RUNS; run++) {
            double logarithm;
            assert_true(sample_grids(&logarithm, &stream, known[i].box, 3));
            tally_add(&shares, pow(10, logarithm) / known[i].grids);
        }
        const double error = sqrt(tally_variance(&shares) / RUNS);
        assert_true(error < 0.025);
        assert_near(shares.mean, 1, 3 * error);
    }
}

/* Intervals that hold 95 % of the time miss 3 to 19 of 200, in over 99 % of all trials. */
TEST(the_interval_covers_the_exact_number_as_often_as_it_claims)
{
    int misses = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        const passdoku_grid_estimate found =
            estimate(context, seed % 2 ? four : six, PASSDOKU_UP_TO_NOTHING, seed);
        const double exact = log10(seed % 2 ? 288 : 28200960);
        misses += !(found.low <= exact && exact <= found.high);
    }
    assert_in_range(misses, 3, 19);
}

TEST(sizes_beyond_the_exact_count_come_near_published_figures)
{
    static const struct {
        passdoku_box box;
        double grids;
    } published[] = {
        {{3, 4}, 8.1171e46},
        {{6, 2}, 3.8296e49},
    };
    for (size_t i = 0; i < COUNT(published); i++) {
        const passdoku_grid_estimate found =
            estimate(context, published[i].box, PASSDOKU_UP_TO_NOTHING, 1);
        assert_true(found.high - found.low < log10(1.5));
        assert_near(found.count, log10(published[i].grids), found.high - found.low);
    }
}

TEST(up_to_divides_by_the_forms_of_a_grid)
{
    const struct {
        passdoku_box box;
        passdoku_up_to up_to;
        double forms;
    } cases[] = {
        {six, PASSDOKU_UP_TO_RELABELLING, 720},
        {nine, PASSDOKU_UP_TO_ROTATION, 362880.0 * 4},
        {nine, PASSDOKU_UP_TO_ALL, 362880.0 * 3359232},
        {{2, 5}, PASSDOKU_UP_TO_ROTATION, 3628800.0 * 2},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const passdoku_grid_estimate all =
                                         estimate(context, cases[i].box, PASSDOKU_UP_TO_NOTHING, 1),
                                     few = estimate(context, cases[i].box, cases[i].up_to, 1);
        assert_near(all.count - few.count, log10(cases[i].forms), 1e-9);
        assert_near(all.low - few.low, few.divisor, 1e-9);
        assert_near(all.high - few.high, few.divisor, 1e-9);
    }
}

TEST(the_seed_decides_an_estimate_and_the_jobs_do_not)
{
    const passdoku_grid_estimate alone = estimate(context, six, PASSDOKU_UP_TO_NOTHING, 1);
    passdoku_set_jobs(context, 3);
    const passdoku_grid_estimate shared = estimate(context, six, PASSDOKU_UP_TO_NOTHING, 1);
    assert_memory_equal(&alone, &shared, sizeof alone);
    assert_true(estimate(context, six, PASSDOKU_UP_TO_NOTHING, 2).count != alone.count);
}

static bool stop(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    return 2 * done < total;
}

TEST(an_estimate_that_cannot_be_had_says_why)
{
    passdoku_grid_estimate found;
    assert_failed(
        context,
        passdoku_estimate_grids(context, &found, (passdoku_box){2, 4}, PASSDOKU_UP_TO_ALL, 1, 0),
        PASSDOKU_BAD_ARGUMENT, "symmetric");
    passdoku_set_progress(context, stop, NULL);
    assert_failed(context,
                  passdoku_estimate_grids(context, &found, six, PASSDOKU_UP_TO_NOTHING, 1, 0),
                  PASSDOKU_CANCELLED, "cancelled");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_mean_of_many_runs_is_the_exact_number),
        RUN(the_interval_covers_the_exact_number_as_often_as_it_claims),
        RUN(sizes_beyond_the_exact_count_come_near_published_figures),
        RUN(up_to_divides_by_the_forms_of_a_grid),
        RUN(the_seed_decides_an_estimate_and_the_jobs_do_not),
        RUN(an_estimate_that_cannot_be_had_says_why),
    };
    return cmocka_run_group_tests_name("count/estimate", tests, NULL, NULL);
}
