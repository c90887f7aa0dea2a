#include "support/test.h"

#include <math.h>

#include "base/statistics.h"

/* The NIST/SEMATECH e-Handbook of Statistical Methods, tables 1.3.6.7.1, 2 and 4. */
TEST(the_distributions_have_their_published_values)
{
    assert_near(normal_cdf(1), 0.84134, 5e-6);
    assert_near(normal_cdf(-2.5), 0.5 - 0.49379, 5e-6);
    assert_near(normal_cdf(NORMAL_975), 0.975, 1e-15);
    assert_near(normal_cdf(NORMAL_999), 0.999, 1e-15);

    assert_near(student_quantile(0.975, 1), 12.706, 5e-4);
    assert_near(student_quantile(0.975, 10), 2.228, 5e-4);
    assert_near(student_quantile(0.975, 100), 1.984, 5e-4);
    assert_near(student_quantile(0.999, 5), 5.893, 5e-4);
    assert_near(student_quantile(0.975, 1e7), 1.960, 5e-4);

    assert_near(chi_square_tail(3.841, 1), 0.05, 5e-5);
    assert_near(chi_square_tail(21.666, 9), 0.01, 5e-6);
    assert_near(chi_square_tail(77.929, 100), 0.95, 5e-5);
    assert_near(chi_square_tail(149.449, 100), 0.001, 5e-7);
}

TEST(students_quantile_has_its_closed_forms)
{
    for (int percent = 55; percent < 100; percent++) {
        const double p = percent / 100.0;
        assert_near(student_quantile(p, 1), tan(M_PI * (p - 0.5)), 1e-10);
        assert_near(student_quantile(p, 2), (2 * p - 1) / sqrt(2 * p * (1 - p)), 1e-10);
    }
}

TEST(the_binomial_distribution_is_the_sum_of_its_terms)
{
    static const double chances[] = {0.01, 0.5, 0.99};
    for (size_t i = 0; i < COUNT(chances); i++)
        for (unsigned n = 1; n < 2000; n += n / 2 + 1) {
            double sum = 0;
            for (unsigned k = 0; k <= n; k++) {
                sum += exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) + k * log(chances[i]) +
                           (n - k) * log1p(-chances[i]));
                assert_near(binomial_cdf(k, n, chances[i]), sum, 1e-10);
            }
        }
}

/* For an even freedom the tail is a Poisson sum, whose terms far below its end are next to 0. */
static double poisson_sum(double chi_square, int freedom)
{
    const double mean = chi_square / 2;
    double sum = 0;
    for (int k = MAX(freedom / 2 - 20 * (int)sqrt(freedom), 0); k < freedom / 2; k++)
        sum += exp(k * log(mean) - mean - lgamma(k + 1));
    return sum;
}

TEST(the_chi_square_tail_is_right_up_to_the_freedom_of_the_largest_file)
{
    for (int freedom = 2; freedom < 5000000; freedom += freedom / 6 * 2 + 2)
        for (int quarters = -16; quarters <= 16; quarters++) {
            const double chi_square = fmax(freedom + quarters * sqrt(freedom / 8.0), 0.1);
            assert_near(chi_square_tail(chi_square, freedom), poisson_sum(chi_square, freedom),
                        1e-6);
        }
}

TEST(the_chi_square_tail_ends_at_1_and_0)
{
    assert_near(chi_square_tail(0, 3), 1, 0);
    assert_near(chi_square_tail(1e12, 3), 0, 0);
    assert_true(isnan(chi_square_tail(NAN, 3)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_distributions_have_their_published_values),
        RUN(students_quantile_has_its_closed_forms),
        RUN(the_binomial_distribution_is_the_sum_of_its_terms),
        RUN(the_chi_square_tail_is_right_up_to_the_freedom_of_the_largest_file),
        RUN(the_chi_square_tail_ends_at_1_and_0),
    };
    return cmocka_run_group_tests_name("base/statistics", tests, NULL, NULL);
}
