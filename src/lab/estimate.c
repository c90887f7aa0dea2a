#include "lab/estimate.h"

#include <math.h>

struct estimate tally_mean(const struct tally *tally)
{
    if (tally->count < 2)
        return (struct estimate){tally->count > 0 ? tally->mean : NAN, NAN, NAN};
    const double margin = tally_margin(tally);
    return (struct estimate){tally->mean, fmax(tally->mean - margin, 0), tally->mean + margin};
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
    const double z = NORMAL_975, pull = z * z / n;
    const double middle = (share + pull / 2) / (1 + pull);
    const double margin = sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
    return (struct estimate){share, hits ? middle - margin : 0,
                             hits < trials ? middle + margin : 1};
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
    const double deviation = (share.value - share.low) / NORMAL_975;
    return share.value - 0.5 > NORMAL_999 * deviation;
}

bool estimate_is_biased(struct estimate share)
{
    const double deviation = (share.high - share.value) / NORMAL_975;
    return fabs(share.value - 0.5) > NORMAL_999 * deviation;
}
