"""Ranges of clues, dates, and recipes as they are printed."""

from datetime import datetime, timezone

import pytest

from cli.program import CHEAP, ENVIRONMENT, KEY, PHRASE, error, text
from cli.sudoku import generate

SMALL = ("--size", 4)
RECIPE = "passdoku/1 sudoku box=2x2 number=7"
SALTED = (*PHRASE, *CHEAP, "--kdf-lanes", 1, "--salt", "Ann's  week-1")


def test_a_range_of_clues_gets_a_puzzle_for_each_count():
    made = generate(*KEY, *SMALL, "--clues", "12–7", "--symmetry", "rotate180")
    assert [sum(map(bool, one["puzzle"])) for one in made] == [12, 10, 8]


def test_each_day_has_the_puzzle_of_its_number():
    tiers = ["easy", "easy", "medium"]
    made = generate(*KEY, "--size=6", "--date=2028-02-28", "--difficulty", ",".join(tiers))
    for one, day, tier in zip(made, ["2028-02-28", "2028-02-29", "2028-03-01"], tiers, strict=True):
        [same] = generate(*KEY, "--size=6", "--number", day.replace("-", ""), "--difficulty", tier)
        assert one == same | {"title": day}


@pytest.mark.parametrize("zone", ["EAST-14", "WEST+12"])  # one of them always has another date
def test_today_is_the_date_in_utc(zone):
    before = datetime.now(timezone.utc).date()
    shown = text("generate", *KEY, *SMALL, "--date=today", env=ENVIRONMENT | {"TZ": zone})
    days = before, datetime.now(timezone.utc).date()
    assert shown.splitlines()[0] in [f"# title: {day}" for day in days]


@pytest.mark.parametrize(
    "call", [("generate", "--variant=killer", *SMALL), ("tour", "--board=5", "--number=2")]
)
def test_a_whole_printout_makes_itself_again(call):
    shown = text(*call, *SALTED)
    assert text(call[0], *PHRASE, "--recipe", shown) == shown


def test_several_recipes_are_all_made():
    six = "passdoku/1 sudoku box=2x3 number=2"
    made = generate(*KEY, "--recipe", f"1–2: recipe: {RECIPE}  count: 2\n3: recipe: {six}")
    assert [one["recipe"] for one in made] == [RECIPE, RECIPE.replace("7", "8"), six]


def test_options_may_change_the_count_and_mend_the_spaces_of_a_salt():
    [wanted] = generate(*SALTED, *SMALL, "--number=7")
    copy = f"{RECIPE} count: 3 key-check: {wanted['key_check']} salt: 'Ann'\\''s week1'"
    assert "key check" in error("generate", *PHRASE, *CHEAP, "--recipe", copy, status=1)
    assert generate(*SALTED, "--count=1", "--recipe", copy) == [wanted]


@pytest.mark.parametrize(
    "options, hint",
    [
        (("--date=2027-01-31", "--number=3"), "--date does not go with --number"),
        (("--date=9999-12-30", "--count=3"), "last date"),
        (("--recipe", RECIPE + " salt: 'a'", "--salt=b"), '--salt is "b", but the recipe has "a"'),
        (("--recipe", RECIPE + " kdf-passes: 2", "--kdf-passes=3"), "--kdf-passes"),
        (("--recipe", RECIPE + " key-check: 0000", "--key-check=0001"), "--key-check"),
        (("--recipe", f"{RECIPE}\n{RECIPE}", "--count=2"), "one recipe"),
        (("--recipe", f"{RECIPE}\n{RECIPE} variant=killer", "--format=line"), "of killer"),
    ],
)
def test_what_does_not_go_together_is_refused(options, hint):
    assert hint in error("generate", *options)
