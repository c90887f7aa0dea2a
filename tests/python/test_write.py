import typing
import warnings
from xml.etree import ElementTree

import passdoku
import pytest
from passdoku._puzzle import Format

from .support import KEY, SMALL, command, keyed_command, python

PUZZLE = passdoku.generate(KEY, number=3)


@pytest.mark.parametrize("format", sorted(set(typing.get_args(Format)) - {"flat"}))
def test_each_format_is_that_of_the_command(format):
    assert PUZZLE.write(format) == keyed_command("generate", number=3, format=format)
    assert PUZZLE.loss(format) == ""
    assert format == "hex" or passdoku.read(PUZZLE.write(format)) == PUZZLE


@pytest.mark.parametrize(
    "options",
    [{"show": "solution"}, {"show": "mask", "format": "csv"}, {"symbols": "A-I", "format": "sdk"}],
    ids=str,
)
def test_what_is_shown_is_as_in_the_command(options):
    assert PUZZLE.write(**options) == keyed_command("generate", number=3, **options)


def test_a_puzzle_is_written_as_it_came_and_solved_on_demand():
    text = "0;1;0;0\n0;0;0;3\n0;0;0;2\n0;4;0;0\n"
    puzzle = passdoku.read(text)
    assert puzzle.write() == text
    assert puzzle.write(show="solution") == command("solve", stdin=text)
    assert puzzle.solution is None and "solution" not in puzzle.write("json")
    assert f"{puzzle}\n" == command("convert", stdin=text, format="grid")


def test_hex_is_the_mask_of_any_variant():
    options = {"size": 6, "variant": "thermo"}
    expected = keyed_command("generate", format="hex", **options)
    assert passdoku.generate(KEY, **options).write("hex") == expected


def test_a_loss_is_a_warning_at_the_caller():
    jigsaw = passdoku.generate(KEY, size=6, variant="jigsaw")
    with pytest.warns(passdoku.LossWarning, match="pieces") as caught:
        jigsaw.write("line")
    assert [(str(each.message), each.filename) for each in caught] == [
        (jigsaw.loss("line"), __file__)
    ]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        jigsaw.write("json"), jigsaw.write("line", show="mask"), jigsaw.write("hex"), str(jigsaw)
    with pytest.raises(passdoku.BadArgumentError, match="cannot hold its cage"):
        passdoku.generate(KEY, size=4, variant="killer").write("line")


@pytest.mark.parametrize(
    "show, options",
    [("puzzle", {"number": 3}), ("solution", {"difficulty": "hard"}), ("mask", {"size": 4})],
)
def test_a_picture_is_that_of_the_command(show, options):
    expected = keyed_command("generate", format="svg", show=show, **options)
    assert passdoku.generate(KEY, **options).svg(show) == expected


def test_a_notebook_gets_the_picture_without_the_solution():
    for shown in PUZZLE, passdoku.tour(5):
        assert shown._repr_svg_() == shown.svg()
        assert ElementTree.fromstring(shown.svg()).tag.endswith("svg")
        assert shown._repr_mimebundle_(include=None, exclude=None) == {"text/plain": str(shown)}
    puzzle = passdoku.read(SMALL)
    assert puzzle.svg("solution").count("<use") == puzzle.svg().count("<use") + 12


def test_a_picture_of_a_puzzle_that_was_read_has_no_number_and_warns_of_a_lost_title():
    assert passdoku.read(SMALL).svg().count("<use") == 4
    with pytest.warns(passdoku.LossWarning, match="title"):
        passdoku.read(f"# title: \U0010fffd\n{SMALL}").svg()


def test_a_notebook_gets_no_huge_tour():
    tour = passdoku.tour(101)
    assert tour._repr_svg_() is None and tour._repr_mimebundle_() == {"text/plain": repr(tour)}


def test_without_fonts_a_notebook_gets_the_text(tmp_path):
    settings = tmp_path / "fonts.conf"
    settings.write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    script = """
        for shown in passdoku.generate(key), passdoku.tour():
            print(shown._repr_svg_())
            try:
                shown.svg()
            except passdoku.CannotDrawError as error:
                print(error.code)
        """
    assert python(script, FONTCONFIG_FILE=str(settings)).split() == ["None", "cannot-draw"] * 2
