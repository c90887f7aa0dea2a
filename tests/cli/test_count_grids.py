import json
import math
import re
from decimal import Decimal
from pathlib import Path

import pytest

from .program import error, running, text

COUNT = ("count", "grids")
GRIDS = 6670903752021072936960  # Felgenhauer and Jarvis

# The table of Russell and Jarvis: the symmetries of a class, and the grids that each one fixes.
FIXING = """
    1 18383222420692992  96 21233664  16 107495424  192 4204224  64 2508084  5184 323928
    20736 162  20736 288  144 14837760  1728 2592  288 5184  864 2085120  3456 1296  1728 294912
    2304 648  1152 6342480  1296 30258432  10368 1854  93312 288  2916 155492352  69984 13056
    972 449445888  3888 27648  31104 6480  15552 1728  15552 3456  7776 13824
"""


def count(call):
    return text(*COUNT, *call.split())


def as_json(call):
    return json.loads(count(f"{call} --format json"))


def table(shown, pattern):
    return [tuple(map(int, row)) for row in re.findall(pattern, shown, re.M)]


def is_prime(number):
    return number > 1 and all(number % divisor for divisor in range(2, math.isqrt(number) + 1))


def check_explanation(shown):
    """Does the sums of an explanation again, and returns its count."""
    assert max(map(len, shown.splitlines()[1:])) <= 80
    result = int(shown.split()[0])
    gangs = table(shown, r"^ +(\d+) +(\d+) +(\d+)$")
    total = sum(map(math.prod, gangs))
    assert f"into {len(gangs)} classes. " in shown and f"add up to {total} grids" in shown
    [(size, *factors)] = table(shown, r"^That is (\d+)! \* (\d+) \* (\d+) \* (\d+):")
    assert math.factorial(size) * math.prod(factors) == total

    if classes := table(shown, r"^ +(\d+) +(\d+)  [a-z]"):
        [(symmetries, fixing)] = table(shown, r"^The (\d+) symmetries .* of which (\d+)")
        assert len(classes) == fixing and classes[0] == (1, total // math.factorial(size))
        assert sum(map(math.prod, classes)) == symmetries * result
        assert f"{symmetries * result} / {symmetries} = {result}." in shown
    else:
        assert f"leaves {result}." in shown or result == total

    powers = re.findall(r"(\d+)\^?(\d*)", shown.partition("\nPrime factors:")[2])
    assert math.prod(int(prime) ** int(power or 1) for prime, power in powers) == result
    assert all(is_prime(int(prime)) for prime, _ in powers if len(prime) < 13)
    return result


@pytest.mark.parametrize(
    "call, line",
    [
        ("", f"{GRIDS} grids of 9x9 with boxes of 3x3"),
        ("--size 6 --up-to nothing", "28200960 grids of 6x6 with boxes of 2x3"),
        ("--size 4 --up-to relabelling", "12 grids of 4x4 with boxes of 2x2, up to relabelling"),
        (
            "--size 4 --up-to rotation",
            "6 grids of 4x4 with boxes of 2x2, up to relabelling and rotation",
        ),
        ("--box 3x2 --up-to all", "49 grids of 6x6 with boxes of 3x2, essentially different"),
    ],
)
def test_the_number_comes_first_and_then_what_it_counts(call, line):
    assert count(call) == line + "\n"


@pytest.mark.parametrize(
    "call, grids",
    [
        ("--size 4", 288),
        ("--size 4 --up-to all", 2),
        ("--box 2x3 --up-to rotation", 19864),
        ("--box 3x2 --up-to all", 49),
        ("--size 8", 29136487207403520),
        ("--size 8 --up-to all", 1673187),
        ("--up-to relabelling", GRIDS // math.factorial(9)),
        ("--up-to rotation", 4595805644052864),
    ],
)
def test_the_explanation_leads_to_the_number(call, grids):
    assert check_explanation(count(f"{call} --explain")) == grids


def test_the_explanation_of_9x9_has_the_published_tables():
    shown = count("--up-to all --explain")
    assert check_explanation(shown) == 5472730538
    assert "into 44 classes" in shown and f"9! * 72 * 72 * {2**7 * 27704267971}:" in shown
    assert "The 3359232 symmetries fall into 275 classes, of which 27 fix" in shown
    assert sorted(table(shown, r"^ +(\d+) +(\d+)  [a-z]")) == sorted(table(FIXING, r"(\d+) (\d+)"))


def test_a_wide_box_is_counted_by_stacks():
    assert "each row of the first stack" in count("--box 2x3 --explain")
    assert "each column of the first band" in count("--box 3x2 --explain")


def test_json_has_the_counts_as_strings():
    assert as_json("--size 8") == {"count": "29136487207403520", "box": "2x4", "up_to": "nothing"}
    assert as_json("--size 4 --up-to rotation --explain") == {
        "count": "6",
        "box": "2x2",
        "up_to": "rotation",
        "gang_classes": [
            {"gangs": "12", "band": "4", "rest": "4"},
            {"gangs": "24", "band": "2", "rest": "2"},
        ],
        "symmetry_classes": [
            {"symmetries": "1", "fixed": "12", "such_as": "none"},
            {"symmetries": "1", "fixed": "8", "such_as": "rows (14)(23), columns (14)(23)"},
            {"symmetries": "2", "fixed": "2", "such_as": "transpose, columns (14)(23)"},
        ],
        "factors": [{"prime": "2", "power": 1}, {"prime": "3", "power": 1}],
    }


def test_the_ending_of_a_file_chooses_json():
    assert count("--size 4 -o n.json") == ""
    assert json.loads(Path("n.json").read_text())["count"] == "288"


@pytest.mark.parametrize("call", ["--size 6 --up-to all --explain", "--estimate --samples 1"])
def test_jobs_never_change_a_result(call):
    assert count(f"{call} --jobs 1") == count(f"{call} --jobs 3")


def test_an_estimate_says_the_same_as_text_and_as_json():
    call = "--size 12 --estimate --samples 2000"
    found = as_json(call)
    assert count(call) == (
        "{estimate} grids of 12x12 with boxes of 3x4\n"
        "estimated from {samples} samples: {low} to {high} with 95 % confidence\n"
    ).format(**found)
    assert (found["samples"], found["runs"]) == (2016, 32) and "count" not in found
    assert float(found["low"]) < 8.1171e46 < float(found["high"])


def test_an_estimate_may_outgrow_a_double():
    found = as_json("--box 2x13 --estimate --samples 1")
    low, middle, high = (Decimal(found[key]) for key in ("low", "estimate", "high"))
    assert 10**309 < low < middle < high < 2 * low


def test_an_estimate_explains_what_it_divides_by_and_what_it_ignores():
    call = "--estimate --samples 1 --up-to"
    shown = count(f"{call} all --explain")
    assert "divided by 1.219e12," in shown  # 9! * 3359232
    assert f"runs is {as_json(f'{call} nothing')['estimate']}," in shown
    assert as_json(f"{call} all")["caveat"] == shown.splitlines()[2]
    assert "symmetric" in shown and "symmetric" not in count(f"{call} relabelling")


@pytest.mark.parametrize(
    "call, hint",
    [
        ("--size 12", "12x12 is out of reach: .* only up to 10x10; --estimate"),
        ("--size 10 --up-to rotation", "symmetric grids of 10x10 .* only up to 9x9; --estimate"),
        ("--size 8 --up-to all --estimate", "symmetric.* below 9x9 .* exact count"),
        ("--size 7", "6 and 8"),
        ("--size 6 --box 2x3", "--size.*--box|--box.*--size"),
        ("--up-to mirroring", "nothing, relabelling, rotation or all"),
        ("--samples 5000", "add --estimate"),
        ("--estimate --samples 0", "from 1 to"),
        ("--format csv", "text or json"),
    ],
)
def test_a_refusal_is_one_line_that_helps_and_leaves_no_file(call, hint):
    assert re.search(hint, error(*COUNT, *call.split(), "-o", "count"))
    assert not Path("count").exists()


@pytest.mark.slow
def test_the_grids_of_10x10():
    with running(*COUNT, "--size", 10, "--explain") as process:  # outlasts the usual timeout
        shown = process.communicate()[0].decode()
    assert check_explanation(shown) == 1903816047972624930994913280000
