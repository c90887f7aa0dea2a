"""generate with the names of constraints: its formats, its books and its recipes."""

import json
import re

import pytest

from .paper import page_texts
from .program import KEY, error, output, snapshot, text

SERIES = ("generate", *KEY, "--size=6", "--variant=thermo,antiknight", "--count=2")
RECIPE = "passdoku/1 sudoku box=2x3 number=1 variant=antiknight,thermo"


@pytest.mark.parametrize(
    "options, words",
    [
        ("--variant=antiking -o week.csv", "constraints of antiking; use grid, json, fpuzzles"),
        ("--variant=killer,xv --format=solo", "constraints of killer,xv; use grid, json, fpuzzles"),
        ("--variant=killer --size=12 --format=solo", "no killer of size 12"),
    ],
)
def test_a_format_is_refused_before_the_passphrase_is_missed(options, words):
    before = snapshot()
    assert words in error("generate", *options.split())
    assert snapshot() == before


def test_the_lab_takes_only_layouts():
    assert 'twin or windoku, not "killer"' in error("lab", "density", "--variant=killer")


def test_the_default_format_has_all_that_json_has_but_the_solution():
    solved = text("solve", "--format=json", stdin=output(*SERIES, "--jobs=2"))
    made = text(*SERIES, "--jobs=1", "--format=json")
    assert list(map(json.loads, solved.splitlines())) == list(map(json.loads, made.splitlines()))
    assert json.loads(made.splitlines()[0])["recipe"] == RECIPE


def test_a_book_names_its_variant_and_its_footer_makes_it_again():
    pages = ("--format=pdf", "--per-page=2", "--solutions")
    book = page_texts(output(*SERIES, *pages))
    assert book[0].count("Anti-knight thermo") == len(re.findall("easy|medium", book[0])) == 2
    assert "thermometer" in book[0] and "knight's move" in book[0]

    recipe, count = re.search(r"recipe: (.*?) +count: (\d+)", book[0]).groups()
    again = output("generate", *KEY, "--recipe", recipe, "--count", count)
    assert page_texts(output("convert", *pages, stdin=again)) == book


def test_a_turned_killer_loses_its_recipe_though_it_has_no_clues():
    killer = output("generate", *KEY, "--size=4", "--variant=killer", "--format=json")
    turned = json.loads(text("transform", "--rotate=90", stdin=killer))
    assert turned["clues"] == 0 and "recipe" not in turned
