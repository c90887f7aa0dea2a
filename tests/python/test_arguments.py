"""No argument is cut short, ignored or taken for something else."""

import datetime
import inspect
from array import array

import passdoku
import pytest
from passdoku import BadArgumentError, generate, generate_many, read, tour

from .support import CHEAP, KEY, LAYOUT, SMALL

pytestmark = pytest.mark.filterwarnings("ignore::passdoku.ExperimentalWarning")

PUZZLE, TOUR = read(SMALL), tour(5)
JIGSAW = generate(KEY, size=6, variant="jigsaw").write("json")
RECIPE = "passdoku/1 sudoku box=2x2 number=1"

# Each function, with arguments that it takes.
CALLS = {
    passdoku.key: {"passphrase": "x", **CHEAP},
    passdoku.Key: {"secret": bytes(32)},
    generate: {"key": KEY},
    generate_many: {"key": KEY, "count": 1},
    read: {"source": SMALL},
    passdoku.read_all: {"source": SMALL},
    passdoku.Puzzle: {"clues": PUZZLE.clues},
    PUZZLE.with_clues: {"clues": PUZZLE.clues},
    PUZZLE.solutions: {"limit": 1},
    PUZZLE.count: {"limit": 1},
    PUZZLE.write: {},
    PUZZLE.loss: {"format": "line"},
    PUZZLE.svg: {},
    tour: {"key": KEY},
    passdoku.read_tour: {"source": "a1"},
    TOUR.check: {},
    TOUR.write: {},
    passdoku.keystream: {"key": KEY, "length": 1},
    passdoku.encrypt: {"data": b"", "passphrase": "x", **CHEAP},
    passdoku.decrypt: {"data": b"", "passphrase": "x"},
    passdoku.verify_vectors: {"source": "{}"},
}


@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__qualname__)
def test_each_argument_refuses_what_nothing_takes(function):
    for name in inspect.signature(function).parameters:
        for value in object(), 2.5, [None], -1, 2**64, 10**5000, "4\0", "\udc80":
            if (name, value) == ("data", "4\0"):  # a message may hold any character
                continue
            with pytest.raises((TypeError, BadArgumentError)) as caught:
                function(**{**CALLS[function], name: value})
            assert "\n" not in str(caught.value)
            assert name.rstrip("s") in str(caught.value) or function is passdoku.Key


def test_no_function_is_missing_from_that_test():
    functions = {getattr(passdoku, name) for name in passdoku.__all__}
    assert set(filter(inspect.isfunction, functions)) <= set(CALLS)


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda: passdoku.key("", **CHEAP), "empty"),
        (lambda: passdoku.key(b"\xff", **CHEAP), "UTF-8"),
        (lambda: passdoku.key("x", kdf_memory=0), "at least 1"),
        (lambda: passdoku.key("x", kdf_memory=7), "8 KiB"),
        (lambda: passdoku.Key(bytes(31)), "32 bytes, not 31"),
        (lambda: generate(KEY, size=7), "6 and 8"),
        (lambda: generate(KEY, size=2**32 + 9), "at most"),
        (lambda: generate(KEY, size=9, box="2x3"), "size 6, not 9"),
        (lambda: generate(KEY, difficulty="tough"), "easy, medium"),
        (lambda: generate(KEY, difficulty="é" * 19 + "€€"), "easy, medium"),
        (lambda: generate(KEY, variant="kiler"), "kiler"),
        (lambda: generate(KEY, clues=0), "at least 1"),
        (lambda: generate(KEY, number=0), "at least 1"),
        (lambda: generate(KEY, date="2027-02-29"), "no such day"),
        (lambda: generate(KEY, date="2027-01-31", number=1), "date does not go with number"),
        (lambda: generate(KEY, recipe=RECIPE, size=4), "recipe does not go with size"),
        (lambda: generate(KEY, recipe=RECIPE, minimal=True), "minimal"),
        (lambda: generate(KEY, recipe=RECIPE, layout=LAYOUT), "not the layout"),
        (lambda: generate(KEY, recipe=f"{RECIPE} count: 3"), "count"),
        (lambda: generate(KEY, layout=JIGSAW, size=5), "6 symbols"),
        (lambda: generate(KEY, layout=LAYOUT, box="2x2"), "layout does not go with box"),
        (lambda: generate(KEY, layout="map.txt"), "pathlib.Path"),
        (lambda: generate_many(KEY, 2, date="9999-12-31"), "9999-12-31"),
        (lambda: generate_many(KEY, 1, jobs=257), "at most 256"),
        (lambda: read(SMALL, size=9), "size 9"),
        (lambda: PUZZLE.write("svg"), "the format must be"),
        (lambda: PUZZLE.write(symbols="A-E"), "5 symbols"),
        (lambda: PUZZLE.write("json", symbols="WORD"), "symbols are for"),
        (lambda: PUZZLE.write("csv", show="mask", symbols="WORD"), "symbols are for"),
        (lambda: read(PUZZLE.write("solo")).write(symbols="WORD"), "symbols are for"),
        (lambda: PUZZLE.with_clues([0] * 81), "81 cells, but the puzzle has 16"),
        (lambda: PUZZLE.with_clues([5] * 16), "r1c1"),
        (lambda: passdoku.read_tour("a1 b3\nzz"), "^line 2: "),
        (lambda: PUZZLE.write(symbols=["a,b", "c", "d"]), "comma"),
        (lambda: PUZZLE.write("hex", show="solution"), "only a mask"),
        (lambda: PUZZLE.count(0), "at least 1"),
        (lambda: tour("8 by 8"), "5x6"),
        (lambda: tour(2001), "2000"),
        (lambda: tour(5, start="h8"), "off the 5x5"),
        (lambda: tour(5, start=25), "at most 24"),
        (lambda: tour(start="middle"), "e4"),
        (lambda: tour(number=2), "number needs a key"),
        (lambda: tour(key=KEY, route="a1"), "key does not go with route"),
        (lambda: tour(8, key=KEY, recipe="x"), "recipe does not go with board"),
        (lambda: passdoku.keystream(KEY, 1, design="xar"), "xar"),
    ],
)
def test_a_bad_value_is_named(call, words):
    with pytest.raises(BadArgumentError, match=words) as caught:
        call()
    assert isinstance(caught.value, ValueError) and caught.value.code == "bad-argument"


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda: generate("tea for two"), r"passdoku\.key\("),
        (lambda: generate(KEY, dificulty="hard"), "dificulty"),
        (lambda: generate(KEY, number=True), "not bool"),
        (lambda: generate(KEY, size="9"), "not str"),
        (lambda: generate(KEY, minimal="no"), "True or False"),
        (lambda: generate(KEY, date=datetime.datetime(2027, 1, 31)), r"\.date\(\)"),
        (lambda: generate(KEY, box=3), r"\(3, 4\)"),
        (lambda: generate(KEY, variant={"killer": False}), "not dict"),
        (lambda: PUZZLE.write(symbols=set("WORD")), "not set"),
        (lambda: tour(5, route={20, 11}), "not set"),
        (lambda: tour(5, start=(0, 0)), "e4"),
        (lambda: tour((5, 6, 7)), "rows and columns"),
        (lambda: read(PUZZLE.clues), r"Puzzle\(\)"),
        (lambda: passdoku.Key(bytes(KEY).hex()), "fromhex"),
        (lambda: passdoku.encrypt(array("i", [1]), "x"), "buffer of bytes"),
        (lambda: passdoku.Puzzle(SMALL), r"read\(\)"),
        (lambda: passdoku.Puzzle([0.0] * 16), "not float"),
        (lambda: passdoku.Puzzle(set(range(16))), "not set"),
        (lambda: passdoku.Puzzles(), "generate_many"),
        (lambda: passdoku.Tour(), "read_tour"),
    ],
)
def test_a_wrong_type_is_named(call, words):
    with pytest.raises(TypeError, match=words):
        call()


def test_a_keystream_that_cannot_fit_is_refused():
    with pytest.raises(MemoryError, match="GiB"):
        passdoku.keystream(KEY, 2**60)


def test_rows_and_columns_may_be_a_pair():
    assert generate(KEY, box=(3, 2)) == generate(KEY, box="3x2")
    assert read("." * 36, box=[3, 2]).box == "3x2"
    assert tour((5, 6)) == tour("5x6") != tour((6, 5))
