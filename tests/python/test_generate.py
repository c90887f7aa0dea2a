import datetime

import passdoku
import pytest

from .support import CHEAP, KEY, LAYOUT, keyed_command

OPTIONS = [
    {},
    {"size": 6, "number": 2**64 - 1},
    {"box": "3x2", "symmetry": "mirror"},
    {"size": 49},
    {"difficulty": "hard", "number": 7},
    {"clues": 30, "base": "standard"},
    {"size": 6, "minimal": True},
    {"size": 6, "variant": "jigsaw,diagonal"},
    {"variant": "samurai"},
    {"size": 4, "variant": "cube"},
    {"size": 6, "variant": "killer", "difficulty": "hard"},
    {"size": 6, "variant": "thermo,antiking"},
    {"size": 4, "date": "2028-02-29"},
    {"recipe": "passdoku/1 keystream box=3x3 number=2"},
]


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_it_makes_the_puzzle_of_the_command(options):
    puzzle = passdoku.generate(KEY, **options)
    assert puzzle.write() == keyed_command("generate", **options)
    assert puzzle.write("json") == keyed_command("generate", format="json", **options)
    assert puzzle.solve() == puzzle.solution
    assert puzzle.clues == tuple(kept * each for kept, each in zip(puzzle.mask, puzzle.solution))


def test_a_layout_is_a_text_or_a_path(tmp_path):
    path = tmp_path / "layout.txt"
    path.write_text(LAYOUT, encoding="utf-16")
    expected = keyed_command("generate", layout=path, format="json")
    for options in {"layout": LAYOUT}, {"layout": path}, {"layout": path.read_bytes(), "size": 5}:
        assert passdoku.generate(KEY, **options).write("json") == expected


def test_options_have_pythons_own_forms():
    numpy = pytest.importorskip("numpy")
    native = {"size": numpy.int8(6), "variant": ["jigsaw", "diagonal"], "minimal": numpy.True_}
    plain = {"size": 6, "variant": "diagonal,jigsaw", "minimal": True}
    puzzle = passdoku.generate(KEY, date=datetime.date(2027, 1, 31), **native)
    assert puzzle == passdoku.generate(KEY, number=numpy.uint64(20270131), **plain)
    assert puzzle.title == "2027-01-31"


def test_a_recipe_makes_it_again_as_a_line_or_as_printed():
    for layout in None, LAYOUT:
        puzzle = passdoku.generate(KEY, layout=layout, number=5)
        for text in puzzle.recipe, str(puzzle):
            assert passdoku.generate(KEY, recipe=text, layout=layout).write() == puzzle.write()
    with pytest.raises(passdoku.BadArgumentError, match="layout"):
        passdoku.generate(KEY, recipe=puzzle.recipe)


def test_a_printed_recipe_tells_of_a_mistyped_passphrase():
    with pytest.raises(passdoku.WrongPassphraseError, match=KEY.check) as caught:
        passdoku.generate(passdoku.key("tea for too", **CHEAP), recipe=str(passdoku.generate(KEY)))
    assert caught.value.code == "wrong-passphrase"


def test_a_search_that_gives_up_is_no_bad_argument():
    with pytest.raises(passdoku.NotFoundError, match=r"^number \d+: ") as caught:
        passdoku.generate_many(KEY, 40, size=6, clues=8)
    assert not isinstance(caught.value, ValueError)
