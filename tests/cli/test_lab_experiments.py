"""What the experiments measure, against numbers from `keystream` and from theory."""

import json
import re
from collections import Counter
from functools import cache
from math import comb, log2, sqrt
from statistics import NormalDist, fmean, stdev

import mpmath
import pytest
from pytest import approx

from . import nist
from .lab import EXPERIMENTS, ZERO_KEY, call, column, keystream, limits, report, rows
from .program import KEY, text

each_box = pytest.mark.parametrize("h, w", [(3, 3), (2, 3), (4, 2)])


def masks(h, w, count):
    cells = (h * w) ** 2
    return nist.blocks(keystream(f"{h}x{w}", cells * count), cells)


@cache
def student(freedom):
    def tails(t):
        return mpmath.betainc(freedom / 2, 0.5, 0, freedom / (freedom + t * t), regularized=True)

    return float(mpmath.findroot(lambda t: tails(t) - 0.05, 2))


def check_mean(row, member, values):
    mean, reach = fmean(values), student(len(values) - 1) * stdev(values) / sqrt(len(values))
    assert row[member] == approx(mean)
    assert row[f"{member}_interval"] == approx([mean - reach, mean + reach], rel=1e-5)


def check_wilson(row, member):
    share, n, z = row[member], row["trials"], NormalDist().inv_cdf(0.975)
    reach = z * sqrt(share * (1 - share) / n + (z / n) ** 2 / 4)
    ends = [(share + z * z / 2 / n + side * reach) / (1 + z * z / n) for side in (-1, 1)]
    assert row[f"{member}_interval"] == approx(ends, abs=1e-6)


def by_chance(trials, share=0.5):
    """Within four standard errors."""
    return approx(share, abs=4 * sqrt(share * (1 - share) / trials) + 1 / trials)


def entropy(share):
    return -sum(p * log2(p) for p in (share, 1 - share) if p)


def binomial_tail(least, trials, chance):
    """The chance of at least that many hits."""
    hits = range(least, trials + 1)
    return sum(comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in hits)


def vote(copies, share):
    """The chance that a majority is right, with a coin for a tie."""
    least = copies // 2 + 1, (copies + 1) // 2
    return fmean(binomial_tail(k, copies, max(share, 1 - share)) for k in least)


@each_box
@pytest.mark.parametrize("count", [5, 400])
def test_density_counts_the_masks_of_the_keystream(h, w, count):
    found, dug, cells = report("density", f"{h}x{w}", count), masks(h, w, count), (h * w) ** 2
    (row,) = found["tables"]["sizes"]
    shares = [cell.count("1") / count for cell in zip(*dug)]
    check_mean(row, "kept", [mask.count("1") for mask in dug])
    assert (row["size"], row["masks"], row["share"]) == (h * w, count, approx(fmean(shares)))
    assert row["rule_of_thumb"] == ((h - 1) ** 4 if h == w else None)
    assert row["entropy"] == approx(cells * entropy(fmean(shares)))
    assert row["control_share"] == by_chance(cells * count)
    assert column(found, "cells", "share") == approx(shares)


@pytest.mark.parametrize("source, member", [("masks", "share"), ("control", "control_share")])
def test_the_bias_follows_from_the_cells(source, member):
    found = report("density", "3x3", 400)
    row, shares = rows(found, "bias")[source], column(found, "cells", member)
    mean = fmean(shares)
    chi_square = sum(400 * (share - mean) ** 2 for share in shares) / (mean * (1 - mean))
    assert (row["least"], row["most"], row["freedom"]) == (min(shares), max(shares), 80)
    assert (row["chi_square"], row["p"]) == approx((chi_square, nist.chi_square_p(chi_square, 80)))
    assert row["entropy"] == approx(sum(map(entropy, shares)), abs=0.2)


def test_density_without_a_size_sets_each_square_beside_the_rule_of_thumb():
    found = report("density", None, 2)
    assert column(found, "sizes", "size") == [9, 16, 25, 36, 49, 64]
    assert column(found, "sizes", "rule_of_thumb") == [16, 81, 256, 625, 1296, 2401]
    for b, row in enumerate(found["tables"]["sizes"], 3):
        assert row["kept"] == "".join(masks(b, b, 2)).count("1") / 2
        assert row["rule_share"] == approx((b - 1) ** 4 / b**4)
    assert (found["size"], len(found["tables"]["cells"])) == (49, 2401)


@pytest.mark.parametrize(
    "size, half, rule", [(9, "far from a half", "low"), (49, "near a half", "high")]
)
def test_the_verdict_on_density_follows_the_count(size, half, rule):
    found = report("density", size, 30)
    row, verdict = found["tables"]["sizes"][0], found["verdict"]
    assert f"keeps {row['share']:.2%} of its cells: {half}" in verdict
    assert f"{abs(row['rule_of_thumb'] / row['kept'] - 1):.0%} too {rule}" in verdict


@each_box
def test_distinguish_counts_the_masks_of_the_keystream(h, w):
    n, found, dug = h * w, rows(report("distinguish", f"{h}x{w}", 200), "counts"), masks(h, w, 200)
    check_mean(found["ones"], "masks", [mask.count("1") for mask in dug])
    assert found["ones"]["expected"] == n * n / 2
    groups = {
        "rows": lambda r, c: r,
        "columns": lambda r, c: c,
        "boxes": lambda r, c: (r // h, c // w),
        "symbols": lambda r, c: (w * (r % h) + r // h + c) % n,
    }
    for name, group in groups.items():

        def chi_square(mask):
            ones = Counter()
            for cell, bit in enumerate(mask):
                ones[group(*divmod(cell, n))] += int(bit)
            return sum((2 * count - n) ** 2 / n for count in ones.values())

        row = found[f"chi-square of {name}"]
        check_mean(row, "masks", list(map(chi_square, dug)))
        assert (row["expected"], row["control"]) == (n, approx(n, abs=4 * sqrt(2 * n / 200)))


def test_the_judges_gain_from_more_blocks_and_the_control_does_not():
    found = report("distinguish", "2x3", 200)["tables"]["accuracy"]
    for row in found:
        assert row["trials"] == 2 * (200 // row["blocks"])
        assert row["control"] == by_chance(row["trials"])
        for member in "counts", "solving", "control":
            check_wilson(row, member)
    assert 0.8 < found[0]["ones"] < found[-1]["ones"] == 1
    assert 0.8 < found[0]["counts"] < found[-1]["counts"] == 1


def test_one_block_gives_away_a_49x49_mask():
    found = report("distinguish", 49, 30)
    row = rows(found, "accuracy")[1]
    assert row["ones"] < 0.91 < row["counts"] <= row["solving"] == 1
    assert found["verdict"].startswith("The design mask does not look random")
    assert f"counting in {row['counts']:.1%}" in found["verdict"]


def test_ciphertext_tells_which_message_it_holds_and_the_control_does_not():
    found = report("leak", 4, 30)["tables"]["which"]
    assert len(found) == 2
    for row in found:
        assert (row["trials"], row["control"]) == (30, by_chance(30)) and row["right"] > 0.9
        check_wilson(row, "right")
        check_wilson(row, "control")


@pytest.mark.parametrize("size", [4, 25])
def test_the_vote_does_as_well_as_the_binomial_says_and_the_control_does_not(size):
    found = report("leak", size, 30)
    share, bits = rows(found, "calculated")[size]["share"], 500
    assert column(found, "copies", "copies") == [1, 3, 7, 15, 29]  # 30 would tie
    for row in found["tables"]["copies"]:
        assert row["right"] == by_chance(bits, vote(row["copies"], share))
        assert row["control"] == by_chance(bits)


def test_the_calculated_share_is_the_binomial_as_far_as_it_is_shown():
    found = report("leak", 4, 30)
    share = rows(found, "calculated")[4]["share"]
    exact = [vote(copies, share) for copies in column(found, "copies", "copies")]
    assert column(found, "copies", "calculated") == approx(exact, abs=0.0005)


def test_the_calculated_copies_are_the_fewest_that_get_99_percent_of_the_bits():
    row = rows(report("leak", 4, 30), "calculated")[4]
    assert vote(row["copies"] - 1, row["share"]) < 0.99 <= vote(row["copies"], row["share"])


def test_the_copies_for_49x49_follow_from_its_masks():
    row = rows(report("leak", 4, 30), "calculated")[49]
    assert row["share"] == approx(report("density", 49, 30)["tables"]["sizes"][0]["share"])
    shares = row["share"], *reversed(row["share_interval"])
    # So many copies make the binomial as good as normal.
    needed = [NormalDist().inv_cdf(0.99) ** 2 * p * (1 - p) / (p - 0.5) ** 2 for p in shares]
    assert [row["copies"], *row["copies_interval"]] == approx(needed, rel=0.001)


@pytest.mark.parametrize("size, says", [(4, "it can be read"), (25, "part of it leaks")])
def test_the_verdict_on_the_leak_follows_the_vote_and_marks_what_is_calculated(size, says):
    found = report("leak", size, 30)
    last = found["tables"]["copies"][-1]
    assert f"{last['right']:.1%} of a message's bits: {says}" in found["verdict"]
    assert "By calculation, not measured, 99% at 49x49" in found["verdict"]


def test_the_vote_is_at_25x25_unless_a_size_is_given():
    found = report("leak", None, 1)
    assert (found["size"], column(found, "copies", "size")) == (49, [25])


@pytest.mark.parametrize("size, known", [(9, 11), (16, 32), (49, 301)])
def test_a_repeated_mask_is_recovered_and_the_control_is_not(size, known):
    found = report("reuse", size, 10)
    start, alone = found["tables"]["attacks"]
    assert (start["known"], start["mask_right"], start["text_right"]) == (known, 1, 1)
    assert (alone["known"], alone["bytes"]) == (0, size * size)
    assert min(alone["mask_right"], alone["text_right"]) > 0.95
    assert max(start["control"], alone["control"]) < 0.06
    assert f"{known} known bytes" in found["verdict"]
    assert f"{alone['text_right']:.1%} of the text" in found["verdict"]


def test_the_excerpts_show_english_recovered_from_ciphertext_alone():
    written, encrypted, recovered, control = column(report("reuse", 49, 10), "excerpts", "text")
    assert recovered == written and re.fullmatch(r"([A-Za-z,.]+ ){5,}\w*", written)
    for garbled in encrypted, control:
        assert fmean(a == b for a, b in zip(garbled, written)) < 0.25


def test_a_letter_gives_an_unrelated_mask_and_a_swap_hardly_matters():
    found, share = report("avalanche", 9, 100), "".join(masks(3, 3, 400)).count("1") / 400 / 81
    letter, swap, control = found["tables"]["changes"]
    assert letter["share"] == by_chance(8100, 2 * share * (1 - share))
    assert control["share"] == by_chance(8100)
    assert 0 < swap["share"] < letter["share"] / 3 and swap["unchanged"] > 0.1
    assert f"One letter changes {letter['share']:.1%}" in found["verdict"]
    assert f"order changes {swap['share']:.1%}" in found["verdict"]


def test_the_changes_follow_from_the_trials():
    found = report("avalanche", 9, 100)
    for row, member in zip(found["tables"]["changes"], ["letter", "swap", "control"]):
        trials = column(found, "ranked", member)
        assert len(trials) == 100 and trials == sorted(trials)
        check_mean(row, "bits", trials)
        assert (row["fewest"], row["most"]) == (trials[0], trials[-1])
        assert (row["share"], row["unchanged"]) == approx((row["bits"] / 81, trials.count(0) / 100))


@pytest.mark.parametrize("size, samples", [(9, 40), (49, 10)])
def test_each_way_finds_the_planted_passphrase_and_a_salt_defeats_the_table(size, samples):
    found = report("guess", size, samples)
    shown = " ".join(text(*call("guess", "--size", 4, "--samples", samples)).split())
    planted = re.search(r'passphrase, "(.*?)", is planted', shown)[1]
    assert column(found, "ways", "found") == [planted] * 3
    assert column(found, "lookups", "found") == [planted, None]
    every, shuffle, mac = column(found, "ways", "digs")
    assert (every, mac) == (samples, 0) and 1 <= shuffle <= samples / 10
    assert f"{shuffle} of {samples} guesses had to be dug" in found["verdict"]


def test_a_dig_keeps_the_late_cells_of_its_order():
    found = report("guess", 49, 10)
    kept = column(found, "order", "kept")
    assert len(kept) == 16 and max(kept[:2]) < 0.01 and kept[-1] > 0.8
    assert fmean(kept) == approx(0.508, abs=0.01)
    assert column(found, "order", "control_kept") == [by_chance(1500)] * 16


@pytest.mark.parametrize("key", [(), ("--passphrase=x",), KEY], ids=["none", "passphrase", "key"])
def test_the_kdf_options_set_the_cost_of_the_victim_whatever_gives_the_key(key):
    cost = ("--kdf-memory", 24, "--kdf-passes", 2, "--kdf-lanes", 3)
    shown = " ".join(text("lab", "guess", "--size=4", "--samples=1", *key, *cost).split())
    assert "memory=24 KiB, passes=2 and lanes=3" in shown


@pytest.mark.parametrize("experiment", [name for name in EXPERIMENTS if name != "stats"])
def test_too_few_samples_get_numbers_but_no_verdict(experiment):
    fewest = limits(experiment)[1]
    short, enough = (report(experiment, 4, samples) for samples in (fewest - 1, fewest))
    assert (short["enough_samples"], enough["enough_samples"]) == (False, True)
    assert re.match(rf"Too few samples.* {fewest - 1}, .* {fewest}\.", short["verdict"])
    assert "too few" not in enough["verdict"].lower()
    assert short["tables"].keys() == enough["tables"].keys() and all(short["tables"].values())


def test_guesses_with_one_mask_are_not_passed_off_as_the_passphrase():
    found = report("guess", 4, 2000)
    by_dig, by_shuffle, by_mac = column(found, "ways", "found")
    assert by_dig == by_shuffle == "8 that fit" and "fits 8 guesses" in found["verdict"]
    assert by_mac == column(found, "lookups", "found")[0] == "green heron 14"


def test_a_size_without_bias_is_not_said_to_leak_through_it():
    assert "not clearly more than chance" in report("leak", 45, 30)["verdict"]


@pytest.mark.parametrize("samples, concluded", [(30, True), (9, False)])
def test_the_whole_lab_opens_with_a_conclusion_only_if_it_has_one(samples, concluded):
    opening = text(*call("all", "--size=4", "--samples", samples)).split("==")[0]
    assert ("is broken" in opening) == ("does not slow" in opening) == concluded


def test_density_counts_the_clues_that_generate_leaves_in_each_variant():
    def clues(*options):
        shown = text("generate", *ZERO_KEY, "--count", 40, "--format=json", *options)
        return [json.loads(line)["clues"] for line in shown.splitlines()]

    found = report("density", None, 40, "--variant", "twin,diagonal")
    table, plain = rows(found, "variants"), clues()
    assert list(table) == ["plain", "diagonal", "twin", "diagonal,twin"]
    check_mean(table["plain"], "clues", plain)
    for name, cells in ("diagonal", 81), ("twin", 153), ("diagonal,twin", 153):
        own = clues("--variant", name)
        check_mean(table[name], "clues", own)
        saved = fmean(plain) * cells / 81 - fmean(own)
        assert table[name]["saved"] == approx(saved)
        assert f"{name} saves {table[name]['saved']:.1f}" in found["verdict"]
