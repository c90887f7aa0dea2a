/* The series and continued fractions are those of NIST's DLMF, 8.7.1, 8.9.2 and 8.17.22. */
#include "base/statistics.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>

/* Welford's method. */
void tally_add(struct tally *tally, double value)
{
    const double distance = value - tally->mean;
    tally->least = tally->count > 0 ? fmin(tally->least, value) : value;
    tally->most = tally->count > 0 ? fmax(tally->most, value) : value;
    tally->count++;
    tally->mean += distance / tally->count;
    tally->squares += distance * (value - tally->mean);
}

double tally_variance(const struct tally *tally)
{
    return tally->count < 2 ? NAN : tally->squares / (tally->count - 1);
}

double tally_margin(const struct tally *tally)
{
    return student_quantile(0.975, tally->count - 1) * sqrt(tally_variance(tally) / tally->count);
}

double normal_cdf(double z)
{
    return erfc(-z / M_SQRT2) / 2;
}

/* Not lgamma, which sets a global. */
static double log_gamma(double x)
{
    return lgamma_r(x, &(int){0});
}

/* b0 + a1 / (b1 + a2 / (b2 + ...)), by Lentz's method. It starts as {b0, b0, 0}. */
struct fraction {
    double value, numerators, denominators; /* the latter are ratios of successive ones */
};

/* Takes the next a and b. Returns whether they still made a difference. */
static bool fraction_extend(struct fraction *fraction, double a, double b)
{
    fraction->numerators = b + a / fraction->numerators;
    fraction->denominators = 1 / (b + a * fraction->denominators);
    const double change = fraction->numerators * fraction->denominators;
    fraction->value *= change;
    return fabs(change - 1) > 4 * DBL_EPSILON;
}

/* The regularised upper incomplete gamma function, Q(a, x). */
static double gamma_tail(double a, double x)
{
    const double factor = exp(a * log(x) - x - log_gamma(a));
    if (x < a + 1) {
        double term = 1 / a, sum = term;
        for (int k = 1; term > sum * DBL_EPSILON; k++)
            sum += term *= x / (a + k);
        return 1 - factor * sum;
    }
    struct fraction fraction = {x - a + 1, x - a + 1, 0};
    for (int k = 1; fraction_extend(&fraction, k * (a - k), x - a + 2 * k + 1);)
        k++;
    return factor / fraction.value;
}

/* The regularised incomplete beta function, I(x; a, b). */
static double beta_cdf(double x, double a, double b)
{
    if (x > (a + 1) / (a + b + 2)) /* there the fraction converges slowly */
        return 1 - beta_cdf(1 - x, b, a);
    struct fraction fraction = {1, 1, 0};
    for (int m = 0;; m++) {
        const double n = a + 2 * m, odd = -(a + m) * (a + b + m) / (n * (n + 1));
        const double even = (m + 1) * (b - m - 1) / ((n + 1) * (n + 2));
        const bool moved = fraction_extend(&fraction, odd * x, 1);
        if (!fraction_extend(&fraction, even * x, 1) && !moved)
            break;
    }
    const double log_beta = log_gamma(a) + log_gamma(b) - log_gamma(a + b);
    return exp(a * log(x) + b * log1p(-x) - log_beta) / (a * fraction.value);
}

double chi_square_tail(double chi_square, double freedom)
{
    if (freedom <= 20000)
        return gamma_tail(freedom / 2, chi_square / 2);
    /* Wilson and Hilferty's approximation, which is within 1e-6 here. */
    const double variance = 2 / (9 * freedom);
    return normal_cdf((1 - variance - cbrt(chi_square / freedom)) / sqrt(variance));
}

double binomial_cdf(unsigned hits, unsigned trials, double chance)
{
    return hits >= trials ? 1 : beta_cdf(1 - chance, trials - hits, hits + 1.0);
}

double student_quantile(double level, double freedom)
{
    /* The chance of a smaller |t| is a beta function of t² / (t² + freedom), which is bisected. */
    double low = 0, high = 1, share = 0.5;
    while (low < share && share < high) {
        *(beta_cdf(share, 0.5, freedom / 2) < 2 * level - 1 ? &low : &high) = share;
        share = (low + high) / 2;
    }
    return sqrt(freedom * share / (1 - share));
}
