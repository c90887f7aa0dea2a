"""Puzzles and tours as Python's values: equal, immutable, copied and pickled."""

import copy
import dataclasses
import pickle
import typing
import warnings

import passdoku
import pytest
from passdoku import generate, read
from passdoku._puzzle import Format

from .support import KEY, LAYOUT, SMALL

MARKS = "123 1 24 4\n24 2 14 3\n13 3 134 2\n- 4 13 1\n"
OVERLAP = """
    {"size": 4, "cells": ["r1c1", "r1c2", "r2c2", "r2c3", "r3c1"],
     "regions": [[0, 1, 2, 3], [1, 4]]}
"""
PUZZLES = {
    "plain": lambda: generate(KEY),
    "tall boxes": lambda: generate(KEY, box="3x2"),
    "large": lambda: generate(KEY, size=16),
    "daily": lambda: generate(KEY, size=4, date="2027-01-31"),
    "keystream": lambda: generate(KEY, recipe="passdoku/1 keystream box=3x2 number=2"),
    "jigsaw": lambda: generate(KEY, box="3x2", variant="jigsaw,diagonal"),
    "windoku": lambda: generate(KEY, variant="windoku"),
    "samurai": lambda: generate(KEY, variant="samurai"),
    "twin": lambda: generate(KEY, box="3x2", variant="twin"),
    "corners": lambda: generate(KEY, variant="corners"),
    "cube": lambda: generate(KEY, size=4, variant="cube"),
    "own layout": lambda: generate(KEY, layout=LAYOUT),
    "own shape": lambda: generate(KEY, layout=OVERLAP),
    "own boxes": lambda: generate(KEY, layout="AABB\nAABB\nCCDD\nCCDD\n", variant="diagonal"),
    "killer": lambda: generate(KEY, size=6, variant="killer,jigsaw"),
    "lines": lambda: generate(KEY, size=6, variant="arrow,sandwich,antiking"),
    "dots": lambda: generate(KEY, size=6, variant="kropki,parity"),
    "line": lambda: read(f"p17 {SMALL.replace('.', '0')} # Café <b>"),
    "csv": lambda: read("_;1;_;_\n_;_;_;3\n_;_;_;2\n_;4;_;_\n"),
    "marks": lambda: read(MARKS),
    "letters": lambda: read(".W.....R...O.D..", symbols="WORD"),
    "words": lambda: read(",red,,\n,,,🐙\n,,,a-b\n,gold,,\n", symbols="red,a-b,🐙,gold"),
    "hexadoku": lambda: read(generate(KEY, size=16).write("sdk", symbols="0-F")),
    "told variant": lambda: read(SMALL, variant="diagonal,antiking"),
    "printed": lambda: read(str(generate(KEY, box="3x2", variant="diagonal"))),
    "claims": lambda: read(generate(KEY, size=4).write("json")),
    "false recipe": lambda: read(f"# recipe: passdoku/1 sudoku box=3x3 number=1\n{SMALL}"),
    "damaged key": lambda: read(str(generate(KEY, size=4)).replace(KEY.check, "none")),
    "solo": lambda: read(generate(KEY, size=6, variant="jigsaw").write("solo")),
    "xml": lambda: read(generate(KEY).write("opensudoku")),
    "link": lambda: read(generate(KEY, size=4, variant="thermo").write("sudokupad")),
    "numbers": lambda: passdoku.Puzzle([1] * 16),
}
PROPERTIES = """
    clues solution mask marks names symbols size box variant regions constraints rules
    recipe title id
"""


def outcome(call, *arguments):
    try:
        return call(*arguments)
    except passdoku.Error as error:
        return error.args


def all_of(puzzle):
    facts = {name: getattr(puzzle, name) for name in PROPERTIES.split()}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for format in None, *typing.get_args(Format):
            facts[format] = outcome(puzzle.write, format), outcome(puzzle.loss, format)
    return {**facts, "verdict": puzzle.check(), "hint": outcome(puzzle.hint)}


@pytest.mark.parametrize("kind", PUZZLES)
def test_a_pickle_keeps_all_of_a_puzzle(kind):
    puzzle = PUZZLES[kind]()
    again = pickle.loads(pickle.dumps(puzzle))
    assert all_of(again) == all_of(puzzle)
    assert again == puzzle and hash(again) == hash(puzzle)


def test_a_pickle_keeps_the_name_of_a_jigsaw_whose_pieces_are_boxes():
    puzzle = read(f"AABBAABBCCDDCCDD\n{SMALL}", variant="jigsaw")
    assert all_of(pickle.loads(pickle.dumps(puzzle))) == all_of(puzzle)


def test_no_property_is_missing_from_that_test():
    public = {name for name in dir(passdoku.Puzzle) if not name.startswith("_")}
    assert {name for name in public if not callable(getattr(passdoku.Puzzle, name))} == set(
        PROPERTIES.split()
    )


def test_every_value_copies_and_pickles_under_public_names():
    puzzle = PUZZLES["killer"]()
    values = [puzzle, puzzle.grade(), puzzle.check(), puzzle.steps(), passdoku.tour(5, key=KEY)]
    values += [passdoku.generate_many(KEY, 2), passdoku.tour(5).check()]
    assert [copy.copy(value) for value in values] == copy.deepcopy(values) == values
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        stored = pickle.dumps(values, protocol)
        assert pickle.loads(stored) == values and b"passdoku._" not in stored


def test_an_error_pickles():
    with pytest.raises(ValueError) as caught:
        passdoku.tour(4)
    again = pickle.loads(pickle.dumps(caught.value))
    assert (type(again), again.args, again.code) == (caught.type, caught.value.args, "no-tour")


def test_equality_is_about_the_puzzle_and_not_where_it_is_from():
    killer = PUZZLES["killer"]()
    assert {killer, read(killer.write("sudokupad")), read(str(killer))} == {killer}
    assert read(".W.....R...O.D..", symbols="WORD") == read(SMALL) != SMALL
    empty = [0] * 36
    different = [
        passdoku.Puzzle(empty),
        passdoku.Puzzle(empty, box="3x2"),
        passdoku.Puzzle(empty, variant="diagonal"),
        passdoku.Puzzle(empty, variant="antiking"),
        read(MARKS),
        passdoku.Puzzle(read(MARKS).clues),
    ]
    assert all((a == b) == (a is b) for a in different for b in different)


def test_the_properties_are_plain_values():
    puzzle = read(MARKS)
    assert puzzle.marks[:3] == ((1, 2, 3), (), (2, 4)) and puzzle.marks[12] == ()
    assert (puzzle.size, puzzle.box, puzzle.variant, puzzle.names[6]) == (4, "2x2", "", "r2c3")
    assert puzzle.regions[::4] == ((0, 1, 2, 3), (0, 4, 8, 12), (0, 1, 4, 5))
    assert repr(PUZZLES["told variant"]()) == "<Puzzle of size 4, antiking,diagonal, 4 clues>"


def test_nothing_can_be_changed():
    puzzle = read(SMALL)
    values = {"clues": puzzle, "check": KEY, "squares": passdoku.tour(), "tier": puzzle.grade()}
    for name, value in values.items():
        with pytest.raises((AttributeError, dataclasses.FrozenInstanceError)):
            setattr(value, name, None)
        with pytest.raises(AttributeError):
            delattr(value, name)
