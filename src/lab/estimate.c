#include "lab/estimate.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#define UPPER_QUANTILE 0.975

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

struct estimate tally_mean(const struct tally *tally)
{
    if (tally->count < 2)
        return (struct estimate){tally->count > 0 ? tally->mean : NAN, NAN, NAN};
    const double reach = gsl_cdf_tdist_Pinv(UPPER_QUANTILE, tally->count - 1) *
                         sqrt(tally_variance(tally) / tally->count);
    return (struct estimate){tally->mean, fmax(tally->mean - reach, 0), tally->mean + reach};
}

struct estimate estimate_density(struct bits bits, size_t size)
{
    struct tally shares = {0};
    for (size_t i = 0; i < bits.count / size; i++)
        tally_add(&shares, (double)bits_ones(bits_block(bits, i, size)) / (double)size);
    return tally_mean(&shares);
}

struct estimate estimate_share(size_t hits, size_t trials)
{
    const double n = (double)trials, share = (double)hits / n;
    const double z = gsl_cdf_ugaussian_Pinv(UPPER_QUANTILE), pull = z * z / n;
    const double middle = (share + pull / 2) / (1 + pull);
    const double reach = sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
    return (struct estimate){share, hits ? middle - reach : 0, hits < trials ? middle + reach : 1};
}

struct estimate estimate_times(struct estimate estimate, double factor)
{
    return (struct estimate){estimate.value * factor, estimate.low * factor,
                             estimate.high * factor};
}

bool estimate_excludes(struct estimate estimate, double value)
{
    return value < estimate.low || value > estimate.high;
}

bool estimate_beats_chance(struct estimate share)
{
    const double deviation = (share.value - share.low) / gsl_cdf_ugaussian_Pinv(UPPER_QUANTILE);
    return share.value - 0.5 > gsl_cdf_ugaussian_Qinv(0.001) * deviation;
}

double chi_square_tail(double chi_square, double freedom)
{
    /* GSL 2.7 errs by up to 0.05 for large freedoms, where Wilson and Hilferty's is within 1e-6. */
    if (freedom > 20000) {
        const double variance = 2 / (9 * freedom);
        return gsl_cdf_gaussian_Q(cbrt(chi_square / freedom) - 1 + variance, sqrt(variance));
    }
    return isnan(chi_square) ? NAN : gsl_cdf_chisq_Q(chi_square, freedom);
}
