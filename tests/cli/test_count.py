import json
import re
from pathlib import Path

import pytest

from .program import capped, ROOT, error, text, unsanitized
from .terminal import Terminal

COUNT = ("count", "tours", "--board")


@pytest.mark.parametrize(
    "call, line",
    [
        ("1", "1 open tour of 1x1, directed (1 undirected)"),
        ("5", "1728 open tours of 5x5, directed (864 undirected)"),
        ("3x10 --closed", "16 closed tours of 3x10, undirected (32 directed)"),
        ("6x5 --closed --jobs 1", "8 closed tours of 6x5, undirected (16 directed)"),
        ("6 --closed --jobs 3", "9862 closed tours of 6x6, undirected (19724 directed)"),
    ],
)
def test_the_number_comes_first_and_then_what_it_counts(call, line):
    assert text(*COUNT, *call.split()) == line + "\n"


@pytest.mark.parametrize(
    "call, reason",
    [
        ("4", "search"),
        ("2x2000", "two lines"),
        ("1 --closed", "colour"),
        ("1999 --closed", "colour"),
        ("2000x4 --closed", "four wide"),
    ],
)
def test_no_tour_is_an_answer_with_a_reason(call, reason):
    first, second = text(*COUNT, *call.split()).splitlines()
    assert first.startswith("0 ") and reason in second


def test_json_has_the_counts_as_strings():
    tours = 17414154188157170439208  # OEIS A175855
    assert json.loads(text(*COUNT, "5x22", "--closed", "--format", "json")) == {
        "count": str(tours),
        "rows": 5,
        "columns": 22,
        "closed": True,
        "directed": str(2 * tours),
        "undirected": str(tours),
    }
    none = json.loads(text(*COUNT, 3, "--format", "json"))
    assert none["count"] == "0" and "centre" in none["reason"]


def test_the_ending_of_a_file_chooses_json():
    assert text(*COUNT, 5, "-o", "n.json") == ""
    assert json.loads(Path("n.json").read_text())["count"] == "1728"


@pytest.mark.parametrize("call", ["9x10 --closed", "100", "8x500 --closed", "8x9", "2000x7"])
def test_what_is_out_of_reach_is_refused_with_the_limit(call):
    message = error(*COUNT, *call.split(), "-o", "count")
    assert re.search(r"out of reach: .* only .*up to \d", message) and "OEIS" not in message
    assert not Path("count").exists()


def test_the_limits_are_those_of_the_manual():
    manual = (ROOT / "docs/counting.md").read_text()
    limits = re.findall(r"^\| (\d) \| (\w+) \| (\w+) \|$", manual, re.M)
    assert len(limits) == 4
    for width, *lengths in limits:
        for length, kind in zip(lengths, [(), ("--closed",)]):
            if length not in ("none", "2000"):
                assert error(*COUNT, f"{width}x2000", *kind).endswith(f"up to {width}x{length}")


def test_a_published_figure_is_only_quoted():
    assert re.search(r'OEIS A165134 .*"19591828170979904".* not computed', error("count", "tours"))


@unsanitized
def test_too_little_memory_is_foreseen():
    message = error(*COUNT, 7, preexec_fn=capped(AS=400 * 10**6))
    assert re.search(r"needs about \d+ MB .* only 400 MB", message)


@pytest.mark.parametrize(
    "call, hint",
    [
        ("count", "passdoku count --help"),
        ("cuont tours", "did you mean count?"),
        ("count tuors", "did you mean count tours?"),
        ("count tours --board 5by5", '"5by5"'),
        ("count tours --board 3x2001", "2000"),
        ("count tours --board 5 --format csv", "text or json"),
    ],
)
def test_a_wrong_call_gets_one_line_that_helps(call, hint):
    assert hint in error(*call.split())


@pytest.mark.slow
def test_a_long_count_shows_its_progress_on_a_terminal():
    with Terminal() as terminal:
        terminal.start(*COUNT, 7, attach=["stderr"]).expect(rb"\d+%, .* left")
        assert terminal.finish().out.startswith(b"165575218320 ")


@pytest.mark.slow
def test_the_closed_tours_of_the_chessboard():
    expected = "13267364410532 closed tours of 8x8, undirected (26534728821064 directed)\n"
    assert text("count", "tours", "--closed") == expected
