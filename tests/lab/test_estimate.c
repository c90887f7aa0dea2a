#include "support/test.h"

#include <math.h>

#include "lab/estimate.h"

/* Newcombe's examples of 1998, which are widely quoted. */
TEST(wilsons_interval_has_its_published_values)
{
    assert_near(estimate_share(81, 263).low, 0.2553, 5e-5);
    assert_near(estimate_share(81, 263).high, 0.3662, 5e-5);
    assert_near(estimate_share(0, 20).low, 0, 0);
    assert_near(estimate_share(0, 20).high, 0.1611, 5e-5);
}

TEST(the_interval_of_a_mean_holds_it_19_times_in_20)
{
    int misses = 0;
    for (int round = 0; round < 4000; round++) {
        uint8_t bytes[5 * 50];
        test_random_bytes(bytes, sizeof bytes);
        misses += estimate_excludes(estimate_density(bits_of(bytes, 8 * sizeof bytes), 400), 0.5);
    }
    assert_in_range(misses, 155, 245);
}

TEST(one_value_has_no_interval)
{
    struct tally tally = {0};
    tally_add(&tally, 7);
    assert_near(tally_mean(&tally).value, 7, 0);
    assert_true(isnan(tally_mean(&tally).low));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(wilsons_interval_has_its_published_values),
        RUN(the_interval_of_a_mean_holds_it_19_times_in_20),
        RUN(one_value_has_no_interval),
    };
    return cmocka_run_group_tests_name("lab/estimate", tests, NULL, NULL);
}
