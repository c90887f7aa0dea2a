"""The tests of randomness, against the standard's results and a second reading of it."""

import random
import re
from math import ceil, erfc, sqrt
from pathlib import Path
from statistics import fmean

import mpmath
import pytest
from pytest import approx

from . import nist
from .lab import column, keystream, report, rows, stats_of
from .program import error, text
from .reference import from_bits, noise, to_bits

PI = f"{0xC90FDAA22168C234C4C6628B8:b}"
SIX_PLACES = 1e-6


def coin(length, ones=0.5, seed=0):
    chance = random.Random(length + seed)
    return "".join(chance.choices("10", [ones, 1 - ones], k=length))


def p_values(bits, tests):
    found = rows(stats_of(bits), "sequence")
    return {test: found[test]["p"] for test in tests}


def results(found):
    """Those of all ten tests, without the control's."""
    table = "tests" if "tests" in found["tables"] else "sequence"
    lags = found["tables"]["autocorrelation"][0]["result"]
    return {test: row["result"] for test, row in rows(found, table).items()} | {"lags": lags}


def test_the_worked_examples_on_pi():
    published = {
        "frequency": 0.109599,
        "block frequency": 0.706438,
        "runs": 0.500798,
        "approximate entropy": 0.235301,
        "cumulative sums 1": 0.219194,
        "cumulative sums 2": 0.114866,
    }
    assert p_values(PI, published) == approx(published, abs=SIX_PLACES)


def test_the_worked_example_of_the_longest_run():
    bits, published = f"{0xCC156C4CE0024D5113D680D7CCE6D8B2:b}", {"longest run": 0.180609}
    assert p_values(bits, published) == approx(published, abs=SIX_PLACES)


def test_the_published_results_for_a_million_bits_of_e():
    with mpmath.workprec(10**6 + 32):
        bits = f"{int(mpmath.ldexp(mpmath.e, 10**6 - 2)):b}"
    assert bits.startswith("10101101") and len(bits) == 10**6
    published = {
        "frequency": 0.953749,
        "block frequency": 0.211072,
        "runs": 0.561917,
        "longest run": 0.718945,
        "serial 1": 0.766182,
        "approximate entropy": 0.700073,
        "cumulative sums 1": 0.669887,
        "cumulative sums 2": 0.724266,
    }
    assert p_values(bits, published) == approx(published, abs=SIX_PLACES)


@pytest.mark.parametrize(
    "length, ones",
    [(length, 0.5) for length in (128, 255, 1001, 2047, 2048, 6271, 6272, 20003)]
    + [(300, 0.42), (1500, 0.53), (5000, 0.6), (9000, 0.485)],
)
def test_a_lone_sequence_agrees_with_a_second_reading(length, ones):
    bits = coin(length, ones)
    found, expected = rows(stats_of(bits), "sequence"), nist.sequence(bits)
    assert list(found) == list(expected)
    for test, (setting, p) in expected.items():
        row = found[test]
        assert (row["setting"], row["p"]) == (setting, approx(p, abs=SIX_PLACES)), test
        assert row["result"] == ("FAIL" if p < 0.01 else "pass"), test


@pytest.mark.parametrize("length, run", [(749999, 128), (750000, 10000)])
def test_the_longest_run_takes_its_longest_blocks_from_750000_bits(length, run):
    bits = f"{random.Random(1).getrandbits(length):0{length}b}"
    found = rows(stats_of(bits), "sequence")
    assert [found[test]["setting"] for test in ("longest run", "serial 1")] == [run, 16]
    assert found["longest run"]["p"] == approx(nist.longest_run(bits, run), abs=SIX_PLACES)


@pytest.mark.parametrize(
    "bits, result",
    [(coin(30011), "pass"), (coin(30011, 0.3), "pass"), (coin(128) * 3 + coin(2000), "FAIL")],
    ids=["fair", "biased but independent", "an echo at the last lag"],
)
def test_autocorrelation_agrees_with_a_second_reading(bits, result):
    found, expected = stats_of(bits), nist.autocorrelation(bits)
    assert column(found, "lags", "lag") == list(range(1, 129))
    assert column(found, "lags", "correlation") == approx(expected, abs=SIX_PLACES)
    strongest, row = max(expected, key=abs), rows(found, "autocorrelation")["file"]
    assert (row["lag"], row["result"]) == (expected.index(strongest) + 1, result)
    alone = erfc(abs(strongest) * sqrt(len(bits) / 2))
    assert row["p"] == approx(1 - (1 - alone) ** nist.LAGS, abs=0.02)


@pytest.mark.parametrize("bits", ["0" * 2000, "1" * 2000, "01" * 1000], ids=["0", "1", "01"])
def test_a_fixed_pattern_fails(bits):
    found = stats_of(bits)
    passed = {test for test, result in results(found).items() if result != "FAIL"}
    balanced = {"frequency", "block frequency", "cumulative sums 1", "cumulative sums 2"}
    assert passed == (balanced if "01" in bits else set())
    assert f"fails {10 - len(passed)} of 10" in found["verdict"]


def test_many_sequences_agree_with_a_second_reading():
    bits = coin(55 * 2000 + 54, 0.508)
    found = stats_of(bits, "--samples", 55)
    each = [nist.sequence(part) for part in nist.blocks(bits, 2000)]
    for test, row in rows(found, "tests").items():
        ps = [sequence[test][1] for sequence in each]
        low, spread = sum(p < 0.01 for p in ps), nist.spread(ps)
        assert (row["passed"], row["p"]) == approx((1 - low / 55, spread), abs=SIX_PLACES), test
        fails = 55 - low < 52 or spread < 0.0001
        assert row["result"] == ("FAIL" if fails else "pass"), test
    assert column(found, "lags", "correlation") == approx(nist.autocorrelation(bits), abs=1e-8)


def with_failures(sequences, bad, length=2000):
    """Random sequences, of which just `bad` fail the frequency test, and narrowly."""
    parts = nist.blocks(to_bits(noise(sequences * length // 7)), length)
    good = [part for part in parts if nist.frequency(part) >= 0.01]
    ones = length // 2 + ceil(1.3 * sqrt(length))
    poor = [random.Random(i).sample("10", length, counts=[ones, length - ones]) for i in range(bad)]
    return "".join(good[: sequences - bad] + ["".join(part) for part in poor])


# NIST's suite asks for 96 of 100 and 980 of 1,000, where the interval of 4.2.1 ends under 1,000.
@pytest.mark.parametrize(
    "sequences, passing, result",
    [(100, 100, "pass"), (100, 96, "pass"), (100, 95, "FAIL")]
    + [(1000, 1000, "FAIL"), (1000, 999, "pass"), (1000, 980, "pass"), (1000, 979, "FAIL")],
)
def test_the_share_of_sequences_that_must_pass(sequences, passing, result):
    bits = with_failures(sequences, sequences - passing, max(2000, 10 * sequences))
    row = rows(stats_of(from_bits(bits), "--samples", sequences), "tests")["frequency"]
    assert (row["passed"], row["result"]) == (approx(passing / sequences), result)
    assert row["p"] > 0.0001


@pytest.mark.parametrize("bad, verdict", [(5, "but narrowly"), (10, "so it is not random")])
def test_a_failure_that_random_bits_have_now_and_then_is_called_narrow(bad, verdict):
    assert verdict in stats_of(with_failures(100, bad), "--samples", 100)["verdict"]


@pytest.mark.parametrize(
    "length, sections",
    [(100, ["2.2.7", "2.12.7"]), (101, ["2.12.7"]), (255, ["2.12.7"]), (256, []), (50000, [])]
    + [(10**6 - 1, []), (10**6, ["2.2.7"])],
)
def test_a_setting_is_one_that_the_standard_recommends_or_the_output_says_why_not(length, sections):
    bits = coin(length)
    found, log2 = rows(stats_of(bits), "sequence"), length.bit_length() - 1
    block = found["block frequency"]["setting"]
    followed = {
        "2.2.7": block >= 20 and block > 0.01 * length and length // block < 100,
        "2.11.7": found["serial 1"]["setting"] < log2 - 2,
        "2.12.7": found["approximate entropy"]["setting"] < log2 - 5,
    }
    shown = " ".join(text("lab", "stats", "-", stdin=bits.encode()).split())
    said = re.findall(r"departs from the publication: section (\S+)", shown)
    assert said == [section for section in followed if not followed[section]] == sections


def test_p_values_that_are_all_alike_fail_though_each_sequence_passes():
    found = stats_of(noise(250) * 55, "--samples", 55)
    assert {(row["passed"], row["result"]) for row in found["tables"]["tests"]} == {(1, "FAIL")}


def test_random_bits_and_the_control_pass_at_the_expected_rate():
    found = stats_of(noise(600 * 6000 // 8), "--samples", 600)
    for prefix in "", "control_":
        assert set(column(found, "tests", prefix + "result")) == {"pass"}
        assert fmean(column(found, "tests", prefix + "passed")) == approx(0.99, abs=0.004)
    assert "passes all 10" in found["verdict"] and "Passing proves nothing" in found["verdict"]


def test_the_keystream_is_judged_as_a_file_that_holds_it():
    direct = report("stats", 6, 3)
    by_file = stats_of(from_bits(keystream("2x3", 3 * 50000)), "--samples", 3)
    by_file["tables"]["autocorrelation"][0]["source"] = "keystream"
    assert results(direct) == results(by_file)
    assert direct["tables"] == by_file["tables"]
    assert "not random" in direct["verdict"]


def test_one_sequence_says_too_little_of_a_keystream():
    found = report("stats", 25, 1)
    assert {row["result"] for row in found["tables"]["tests"]} == {"too few"}
    assert not found["enough_samples"]


DATA = noise(300)
LINES = "\r\n".join(nist.blocks(to_bits(DATA), 60)) + "\r\n"
SPELLINGS = {
    "binary digits": [to_bits(DATA).encode(), f" \t{LINES}".encode()]
    + [f"\ufeff{LINES}".encode(code) for code in ("utf-8", "utf-16le", "utf-16be")],
    "hex": [DATA.hex().encode() + b"\n", DATA.hex(" ").upper().encode()]
    + [f"\ufeff{DATA.hex()}\r\n".encode(code) for code in ("utf-8", "utf-16le", "utf-16be")],
    "raw bytes": [DATA],
}


@pytest.mark.parametrize("kind", SPELLINGS)
def test_the_spelling_of_bits_is_named_and_changes_nothing(kind):
    expected = stats_of(to_bits(DATA))
    for data in SPELLINGS[kind]:
        assert stats_of(data) == expected
    Path("bits").write_bytes(data)
    shown = " ".join(text("lab", "stats", "bits").split())
    assert f"of 2400 bits from the file, read as {kind}" in shown


@pytest.mark.parametrize(
    "data",
    [b"\xff\xfe" + DATA, b"\xef\xbb\xbf" + DATA, b"01" * 99 + b"g", b"0\x001\x00" * 50],
    ids=["UTF-16 mark", "UTF-8 mark", "a letter at the end", "zero bytes"],
)
def test_what_only_starts_like_digits_is_raw_bytes(data):
    assert stats_of(data)["tables"] == stats_of(to_bits(data))["tables"]


def test_an_odd_hex_digit_counts():
    assert stats_of(f"{int(PI, 2):x}") == stats_of(PI)


@pytest.mark.parametrize(
    "length, missing",
    [(0, 10), (1, 10), (99, 10), (100, 2), (127, 2), (128, 1), (1279, 1), (1280, 0)],
)
def test_too_few_bits_are_said_and_are_no_pass(length, missing):
    found = stats_of(to_bits(noise(160))[:length])
    shown = results(found)
    needs = {test: {"longest run": 128, "lags": 1280}.get(test, 100) for test in shown}
    assert shown == {test: "too few" if length < needs[test] else "pass" for test in shown}
    assert found["enough_samples"] == ("passes all" in found["verdict"]) == (not missing)
    assert (f"{missing} of 10 tests there are too few bits" in found["verdict"]) == bool(missing)
    for row in found["tables"]["sequence"]:
        assert (row["p"] is None) == (row["result"] == "too few")


@pytest.mark.parametrize(
    "sequences, length, enough",
    [(54, 2000, False), (55, 1999, False), (55, 2000, True), (300, 2999, False), (300, 3000, True)]
    + [(5000, 0, False)],
)
def test_too_few_or_too_short_sequences_are_said_and_are_no_pass(sequences, length, enough):
    found = stats_of(noise(sequences * length // 8 + 1), "--samples", sequences)
    for member in "result", "control_result":
        assert set(column(found, "tests", member)) == {"pass" if enough else "too few"}
    assert found["enough_samples"] == ("too few" not in found["verdict"]) == enough


@pytest.mark.parametrize("size, sequences", [(624999, 1), (625000, 100)])
def test_a_file_is_cut_up_from_five_million_bits(size, sequences):
    assert stats_of(noise(size))["samples"] == sequences


def test_a_file_over_64_mib_is_refused():
    with open("large", "wb") as large:
        large.truncate(64 * 2**20 + 1)
    assert "64 MiB" in error("lab", "stats", "large")
