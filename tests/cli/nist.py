"""A plain reading of NIST SP 800-22, with the settings of docs/lab.md. Bits are a string."""

from collections import Counter
from functools import cache
from itertools import accumulate, count, groupby
from math import erfc, log, sqrt
from statistics import NormalDist

import mpmath

LAGS = 128
# The standard's results rest on this table of its own, which is not the exact distribution.
LONGEST_OF_10000 = [0.0882, 0.2092, 0.2483, 0.1933, 0.1208, 0.0675, 0.0727]


def chi_square_p(chi_square, freedom):
    return float(mpmath.gammainc(freedom / 2, max(chi_square, 0) / 2, regularized=True))


def fit(counts, chances):
    expected = [sum(counts) * chance for chance in chances]
    return chi_square_p(sum((c - e) ** 2 / e for c, e in zip(counts, expected)), len(counts) - 1)


def blocks(bits, size):
    return [bits[at : at + size] for at in range(0, len(bits) - size + 1, size)]


def frequency(bits):
    return erfc(abs(bits.count("1") - bits.count("0")) / sqrt(2 * len(bits)))


def block_frequency(bits, size):
    shares = [block.count("1") / size for block in blocks(bits, size)]
    return chi_square_p(4 * size * sum((share - 0.5) ** 2 for share in shares), len(shares))


def runs(bits):
    n, share = len(bits), bits.count("1") / len(bits)
    if abs(share - 0.5) >= 2 / sqrt(n):
        return 0.0
    spread = 2 * share * (1 - share)
    return erfc(abs(len(list(groupby(bits))) - n * spread) / (sqrt(2 * n) * spread))


@cache
def strings(length, longest):
    """How many of that length have no longer run of ones."""
    if length <= longest:
        return 2**length
    return sum(strings(length - ones - 1, longest) for ones in range(longest + 1))


def longest_run(bits, size):
    low, high = {8: (1, 4), 128: (4, 9), 10000: (10, 16)}[size]
    chances = LONGEST_OF_10000
    if size < 10000:
        up_to = [0, *(strings(size, run) / 2**size for run in range(low, high)), 1]
        chances = [b - a for a, b in zip(up_to, up_to[1:])]
    longest = (max(map(len, block.split("0"))) for block in blocks(bits, size))
    counts = Counter(min(max(run, low), high) for run in longest)
    return fit([counts[run] for run in range(low, high + 1)], chances)


def patterns(bits, m):
    wrapped = bits + bits[:m]
    return Counter(wrapped[at : at + m] for at in range(len(bits))).values()


def serial(bits, m):
    n = len(bits)
    a, b, c = (2**k / n * sum(x * x for x in patterns(bits, k)) - n for k in (m, m - 1, m - 2))
    return chi_square_p(a - b, 2 ** (m - 1)), chi_square_p(a - 2 * b + c, 2 ** (m - 2))


def approximate_entropy(bits, m):
    n = len(bits)
    a, b = (sum(x / n * log(x / n) for x in patterns(bits, k)) for k in (m, m + 1))
    return chi_square_p(2 * n * (log(2) - (a - b)), 2**m)


def cumulative_sums(bits):
    n, z = len(bits), max(map(abs, accumulate(1 if bit == "1" else -1 for bit in bits)))

    def terms(first, step):
        below = NormalDist(0, sqrt(n) / z).cdf
        ks = range(int((-n / z + first) / 4), int((n / z - 1) / 4) + 1)
        return sum(below(4 * k + step) - below(4 * k + step - 2) for k in ks)

    return 1 - terms(1, 1) + terms(-3, 3)


def sequence(bits):
    """The setting and p-value of each test, by its name."""
    n, log2 = len(bits), len(bits).bit_length() - 1
    block = next(size for size in count(20) if size > 0.01 * n and n // size < 100)
    run = 8 if n < 6272 else 128 if n < 750000 else 10000
    serial_m, entropy_m = min(log2 - 3, 16), min(max(log2 - 8, 2), 10)
    serial_1, serial_2 = serial(bits, serial_m)
    return {
        "frequency": (None, frequency(bits)),
        "block frequency": (block, block_frequency(bits, block)),
        "runs": (None, runs(bits)),
        "longest run": (run, longest_run(bits, run)),
        "serial 1": (serial_m, serial_1),
        "serial 2": (serial_m, serial_2),
        "approximate entropy": (entropy_m, approximate_entropy(bits, entropy_m)),
        "cumulative sums 1": (None, cumulative_sums(bits)),
        "cumulative sums 2": (None, cumulative_sums(bits[::-1])),
    }


def spread(p_values):
    bins = Counter(min(int(p * 10), 9) for p in p_values)
    return fit([bins[tenth] for tenth in range(10)], [0.1] * 10)


def autocorrelation(bits):
    """About the mean, at each lag from 1 on."""
    n, mean, number = len(bits), bits.count("1") / len(bits), int(bits, 2)

    def at(lag):
        both = (number & number >> lag).bit_count()
        either = bits[lag:].count("1") + bits[:-lag].count("1")
        return (both - mean * either + (n - lag) * mean**2) / (n * mean * (1 - mean))

    return [at(lag) for lag in range(1, LAGS + 1)]
