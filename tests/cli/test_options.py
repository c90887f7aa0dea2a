"""The options of generate that choose a difficulty, a symmetry, a count of clues or minimality."""

import json
from pathlib import Path

import pytest

from .program import KEY, error, output, run, text
from .reference import vectors
from .sudoku import generate, kept, read_fields, read_grid, solutions

TIERS = ["easy", "medium", "hard", "expert", "extreme"]


def options_of(recipe):
    pairs = (part.split("=") for part in recipe.split()[2:])
    return ["--minimal" if name == "minimal" else f"--{name}={value}" for name, value in pairs]


@pytest.mark.parametrize("case", vectors("options_dig"), ids=lambda case: case["comment"])
def test_the_options_give_the_published_puzzle(case):
    [made] = generate("--key", case["input"]["key"], *options_of(case["input"]["recipe"]))
    assert made["recipe"] == case["input"]["recipe"]
    assert made["puzzle"] == case["output"]["puzzle"]


@pytest.mark.parametrize(
    "tiers, count, expected",
    [("easy,hard", (), "eh"), ("hard,easy,easy", ("--count=7",), "hhheeee")]
    + [("easy, medium, hard", ("--count=6",), "eemmhh")],
)
def test_several_tiers_share_the_count(tiers, count, expected):
    made = generate(*KEY, "--number=3", "--difficulty", tiers, *count)
    names = {"e": "easy", "m": "medium", "h": "hard"}
    assert made == [
        generate(*KEY, "--number", number, "--difficulty", names[initial])[0]
        for number, initial in enumerate(expected, 3)
    ]


@pytest.mark.parametrize(
    "options, hint",
    [
        ("easy,hard --count 1", "at least 2"),
        ("easy,hard --size 4", "no 4x4 is hard"),
        ("easy,hrad", '"hrad"'),
        ("easy," * 20 + "easy", "over 20"),
    ],
)
def test_a_wrong_list_of_tiers_is_refused_before_any_puzzle(options, hint):
    assert hint in error("generate", *KEY, "--difficulty", *options.split())


def test_the_printed_recipe_makes_the_puzzle_again():
    options = "--symmetry", "rotate180", "--difficulty", "hard", "--clues", 29
    shown = text("generate", *KEY, *options)
    assert text("generate", *KEY, "--recipe", read_fields(shown)["recipe"]) == shown
    mask = kept(read_grid(shown))
    assert (mask.count("1"), mask[::-1]) == (29, mask)
    assert len(solutions(read_grid(shown), 3, 3)) == 1


def test_no_symmetry_is_the_recipe_without_one():
    assert output("generate", *KEY, "--symmetry", "none") == output("generate", *KEY)


@pytest.mark.parametrize(
    "size, count, tiers", [(8, 5, TIERS), (9, 20, TIERS), (15, 2, TIERS[:4]), (36, 1, TIERS[:4])]
)
def test_grade_names_the_tier_that_was_asked_for(size, count, tiers):
    """The dig's rules and the explainer's share no code."""
    for tier in tiers:
        options = "--size", size, "--count", count, "--difficulty", tier, "--format", "json"
        puzzles = output("generate", *KEY, *options, "--grade")
        grades = [json.loads(line)["grade"] for line in puzzles.splitlines()]
        assert [grade["tier"] for grade in grades] == [tier] * count
        again = run("grade", "--format", "json", stdin=puzzles).out
        assert [json.loads(line)["grade"] for line in again.splitlines()] == grades


def test_the_grade_is_there_only_on_request():
    assert "grade" not in generate(*KEY, "--difficulty", "hard")[0]


def test_check_finds_a_minimal_puzzle_minimal():
    puzzles = output("generate", *KEY, "--minimal", "--size", 12, "--count", 5)
    verdicts = text("check", "--minimal", stdin=puzzles).splitlines()
    assert [verdict.endswith("it is minimal") for verdict in verdicts] == [True] * 5


@pytest.mark.parametrize(
    "options, words",
    [
        ("--clues 16", ["17 clues", "22 to 81"]),
        ("--clues 82", ["81 cells"]),
        ("--clues 0", ["--clues"]),
        ("--size 16 --clues 14", ["14 clues"]),
        ("--clues 30 --symmetry rotate90", ["is 32"]),
        ("--size 6 --clues 15 --symmetry mirror", ["is 16"]),
        ("--size 4 --difficulty expert", ["easy", "size 6"]),
        ("--size 18 --difficulty extreme", ["size 16", "expert"]),
        ("--size 26 --minimal", ["size 25", "complete search"]),
        ("--size 25 --minimal --difficulty hard", ["size 16"]),
        ("--size 25 --minimal --clues 600", ["size 16"]),
        ("--difficulty none", TIERS),
        ("--symmetry rotate", ["rotate180", "diagonal"]),
        ("--grade", ["--format json", "passdoku grade"]),
        ("--recipe passdoku/1 --minimal", ["--recipe", "--minimal"]),
    ],
)
def test_what_cannot_be_is_refused_before_the_passphrase_is_asked_for(options, words):
    message = error("generate", *options.split())
    assert [word for word in words if word not in message] == []


def test_a_series_stops_at_the_first_puzzle_that_is_not_found():
    call = "generate", *KEY, "--size", 16, "--clues", 89, "--format", "line", "--count", 50
    one, many = run(*call, "--jobs", 1), run(*call, "--jobs", 5)
    assert one == many
    made = one.out.splitlines()
    assert one.status == 3 and made
    assert {len(line.replace(b".", b"")) for line in made} == {89}
    assert f"number {len(made) + 1}: the dig did not reach 89 clues" in one.err

    error(*call, "-o", "puzzles.txt", status=3)
    assert not Path("puzzles.txt").exists()


def test_a_vector_of_a_dig_that_gives_up_is_invalid():
    result = run("vectors", "show", *KEY, "--size", 16, "--clues", 20)
    assert json.loads(result.out)["testGroups"][0]["tests"][0]["result"] == "invalid"
    assert result.status == 0 and "has no puzzle" in result.err
