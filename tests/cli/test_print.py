"""One puzzle as a picture, read back and compared with its JSON."""

import json
import re
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat

from .paper import grids_in, grids_on, opened, page_texts, rendered_svg, tool
from .program import KEY, error, output, text
from .regions import kinds_of, pieces_of, spots_of
from .samples import as_csv, as_line, out_of_reach
from .sudoku import generate, regions

WHITE = (255, 255, 255)
PDF = ("generate", *KEY, "--format=pdf")
FOUR = b".1.....3...2.4..\n"


def seen(kind, *call, rows, columns=None, stdin=b""):
    """The grids of a one-page picture."""
    picture = output(*call, "--format", kind, stdin=stdin)
    if kind == "pdf":
        return grids_on(picture, 1, rows, columns)
    return grids_in((rendered_svg if kind == "svg" else opened)(picture), rows, columns)


def places(n):
    return [divmod(cell, n) for cell in range(n * n)]


def differ(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other.resize(one.size))).mean)


@pytest.mark.parametrize(
    "box, paper, least",
    [("2x2", "a5", 30), ("3x2", "6x9", 20), ("3x3", "letter", 30), ("5x5", "a4", 11)]
    + [("7x7", "a3", 8.5), ("8x8", "a3", 6.5)],
)
def test_the_digits_of_a_pdf_are_the_puzzle_and_are_legible(box, paper, least):
    [made] = generate(*KEY, "--box", box)
    [grid] = grids_on(output(*PDF, "--box", box, "--paper", paper), 1, made["size"])
    assert grid.numbers() == made["puzzle"]
    assert min(word.height for word in grid.words) / 1.164 >= least  # DejaVu's line, to points


@pytest.mark.parametrize("kind", ["pdf", "svg", "png"])
@pytest.mark.parametrize("h, w", [(2, 3), (3, 2), (3, 4)])
def test_clues_are_black_answers_lighter_and_boxes_thick(kind, h, w):
    call, n = ("generate", *KEY, "--box", f"{h}x{w}"), h * w
    [made] = generate(*call[1:])
    for show, other in ("puzzle", ""), ("solution", "answer"):
        [grid] = seen(kind, *call, "--show", show, rows=n)
        weights = [grid.weight(*place) for place in places(n)]
        assert weights == ["clue" if clue else other for clue in made["puzzle"]]
        assert [r + 1 for r in range(n) if grid.has_border(r, 0, True)] == [*range(h, n + 1, h)]
        assert [c + 1 for c in range(n) if grid.has_border(0, c, False)] == [*range(w, n + 1, w)]


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_each_digit_of_a_picture_looks_most_like_that_of_the_pdf(kind):
    call = ("generate", *KEY, "--size=6", "--clues=36")
    [printed], [grid] = seen("pdf", *call, rows=6), seen(kind, *call, rows=6)
    models = {printed.numbers()[column]: printed.inside(0, column) for column in range(6)}
    read = [min(models, key=lambda m: differ(models[m], grid.inside(*at))) for at in places(6)]
    assert read == generate(*call[1:])[0]["solution"]


@pytest.mark.parametrize(
    "variant, h, w",
    [(name, 3, 3) for name in ["diagonal", "windoku", "jigsaw", "twin", "samurai", "corners"]]
    + [("diagonal,jigsaw,windoku", 3, 3), ("diagonal,jigsaw,twin", 2, 3), ("jigsaw", 2, 2)],
)
def test_a_variant_has_its_clues_borders_and_shades(variant, h, w):
    options = (*KEY, "--variant", variant, "--box", f"{h}x{w}")
    [made] = generate(*options)
    spots = [spot[1:] for spot in spots_of(made)]
    rows, columns = (max(axis) + 1 for axis in zip(*spots))
    [grid] = seen("pdf", "generate", *options, rows=rows, columns=columns)
    numbers = grid.numbers()
    assert [numbers[row * columns + column] for row, column in spots] == made["puzzle"]
    assert sum(map(bool, numbers)) == made["clues"]

    kinds = kinds_of(variant, h, w)
    tiles = pieces_of(made, variant, h, w)
    tile = {spot[1:]: number for number, piece in enumerate(tiles) for spot in piece}
    extras = [region for name in ("diagonal", "window") for region in kinds[name]]
    shaded = {spot[1:] for region in extras for spot in region}
    for row, column in spots:
        for below in True, False:
            parted = tile[row, column] != tile.get((row + below, column + (not below)))
            assert grid.has_border(row, column, below) == parted
        assert (grid.ground(row, column) != WHITE) == ((row, column) in shaded)


def test_clues_are_bold_and_answers_are_not():
    [made] = generate(*KEY, "--size=4")
    Path("a.pdf").write_bytes(output(*PDF, "--size=4", "--show=solution"))
    listing = tool("pdftohtml", "-xml", "-stdout", "-q", "a.pdf").decode()
    runs = re.findall(r"<text [^>]*>(<b>)?([1-4 ]+)<", listing)
    digits = [(bool(bold), int(digit)) for bold, run in runs for digit in run.replace(" ", "")]
    assert sorted(digits[-16:]) == sorted(zip(map(bool, made["puzzle"]), made["solution"]))


def test_a_cube_is_its_grids_side_by_side():
    options = (*KEY, "--variant=cube", "--size=4")
    grids = seen("pdf", "generate", *options, rows=4)
    assert sum((grid.numbers() for grid in grids), []) == generate(*options)[0]["puzzle"]


def test_disjoint_groups_have_a_tint_each():
    [grid] = seen("png", "generate", *KEY, "--variant=disjoint", rows=9)
    tints = {(row % 3, column % 3, grid.ground(row, column)) for row, column in places(9)}
    assert len(tints) == len({tint for _, _, tint in tints} - {WHITE}) == 9


@pytest.mark.parametrize(
    "variant, words",
    [
        ("diagonal", "row, column, box or marked diagonal."),
        ("windoku", "row, column, box or shaded window."),
        ("disjoint", "at the same place in their boxes"),
        ("disjoint,jigsaw", "the same small letter"),
        ("jigsaw", "digits 1 to 9 so that none repeats in a row, column or bold outline."),
        ("samurai", "Fill each of the five overlapping 9×9 grids with the digits 1 to 9"),
        ("cube", "at the same place in their grids"),
    ],
)
def test_a_page_says_a_variants_rules_once(variant, words):
    pdf = output(*PDF, "--variant", variant, "--count=2", "--per-page=2", "--paper=a3")
    assert " ".join(page_texts(pdf)[0].split()).count(words) == 1


def lettered(layout, n):
    """The sets of cells that share a small letter."""
    Path("layout").write_text(layout)
    [grid] = seen("pdf", "generate", *KEY, "--layout=layout", rows=n)
    texts = grid.texts()
    letters = {letter for text in texts for letter in text if letter.isalpha()}
    return sorted([cell for cell in range(n * n) if letter in texts[cell]] for letter in letters)


def test_regions_of_ones_own_are_lettered():
    maps = "AABB\nAABB\nCCDD\nCCDD\n\nx...\n...y\n.x..\n..y.\n\nz..z\n....\n....\n....\n"
    assert lettered(maps, 4) == [[0, 3], [0, 9], [7, 14]]


def test_rows_are_lettered_too_if_only_some_are_regions():
    columns = [[*range(column, 16, 4)] for column in range(4)]
    rows = [[0, 1, 2, 3], [8, 9, 10, 11]]
    assert lettered(json.dumps({"size": 4, "regions": rows + columns}), 4) == rows


def test_a_part_of_a_row_is_lettered_unless_it_belongs_to_a_named_grid():
    names = [f"r{row}c{column}" for row in range(1, 5) for column in range(1, 7)]
    lines = [[*range(column, 24, 6)] for column in range(6)]
    lines += [[*range(row + left, row + left + 4)] for row in range(0, 24, 6) for left in (0, 2)]
    Path("layout").write_text(json.dumps({"cells": names, "regions": [*lines, [1, 2, 3, 4]]}))
    pdf = output(*PDF, "--layout=layout")
    corners = "top left corners are at row 1, column 1 and at row 1, column 3."
    assert corners in " ".join(page_texts(pdf)[0].split())
    texts = grids_on(pdf, 1, 4, 6)[0].texts()
    assert [cell for cell in range(24) if "a" in texts[cell]] == [1, 2, 3, 4]


def test_a_piece_that_is_a_whole_column_has_a_border_and_no_letters():
    Path("layout").write_text("ABCC\nABCD\nABCD\nABDD\n")
    pdf = output("convert", "--layout=layout", "--format=pdf", stdin=b"." * 16)
    [grid] = grids_on(pdf, 1, 4)
    assert all(grid.has_border(1, column, False) for column in range(3)) and not grid.words
    assert "bold outline" in page_texts(pdf)[0]


def test_a_layout_with_too_many_regions_in_a_cell_is_refused():
    pairs = [[0, cell] for cell in (6, 7, 9, 11, 13)]
    Path("layout").write_text(json.dumps({"size": 4, "regions": regions(2, 2) + pairs}))
    assert "4 regions in a cell" in error(*PDF, "--layout=layout")


@pytest.mark.parametrize(
    "symbols", ["A,B,C,D", "<b>,&amp;,\",'\\", "α,Ж,é,ש", "cat,dog,elephant,ox"]
)
def test_symbols_stay_text(symbols):
    names = ["", *symbols.split(",")]
    call = ("generate", *KEY, "--symbols", symbols, "--show=solution")
    [grid] = seen("pdf", *call, rows=4)
    assert grid.texts() == [names[symbol] for symbol in generate(*KEY, "--size=4")[0]["solution"]]
    assert len(seen("svg", *call, rows=4)) == 1
    assert (
        seen("pdf", "convert", "--symbols", symbols, rows=4, stdin=FOUR)[0].texts()[1] == names[1]
    )


def test_the_names_of_colours_become_discs():
    colours = {"red": (255, 0, 0), "Green": (0, 128, 0), "blue": (0, 0, 255), "gold": (255, 215, 0)}
    [grid] = seen("png", "generate", *KEY, "--symbols", ",".join(colours), rows=4)
    shown = [grid.inside(*at).resize((9, 9), 0).getpixel((4, 1)) for at in places(4)]
    choices = [WHITE, *colours.values()]
    assert shown == [choices[clue] for clue in generate(*KEY, "--size=4")[0]["puzzle"]]


@pytest.mark.parametrize("kind", ["pdf", "svg", "png"])
def test_emoji_are_drawn_in_colour(kind):
    [grid] = seen(kind, "generate", *KEY, "--symbols=🍎🍏🐳🍇", "--clues=16", rows=4)
    found = {}
    for at, symbol in zip(places(4), generate(*KEY, "--size=4", "--clues=16")[0]["solution"]):
        red, green, blue = ImageStat.Stat(grid.inside(*at)).mean
        found.setdefault(symbol, set()).add((red > green, green > blue))
    assert found == {1: {(True, True)}, 2: {(False, True)}, 3: {(False, False)}, 4: {(True, False)}}


def test_emoji_are_sharp_in_a_pdf_and_stored_once():
    book = ("--count=24", "--per-page=6", "--solutions", "--title=🍎 Fruit")
    Path("a.pdf").write_bytes(output(*PDF, "--symbols=🍎🍏🐳🍇", *book))
    widths = re.findall(rb"/Subtype /Image\s+/Width (\d+)", Path("a.pdf").read_bytes())
    assert min(map(int, widths)) >= 128 and len(widths) <= 32  # each has a mask
    tool("qpdf", "--check", "a.pdf")


def test_an_answer_is_smaller_than_a_clue_whatever_the_other_symbols_are():
    [grid] = seen("png", "generate", *KEY, "--symbols=A,1️⃣,🇫🇷,🐶", "--show=solution", rows=4)
    [made], widths = generate(*KEY, "--size=4"), {}
    for at, clue, symbol in zip(places(4), made["puzzle"], made["solution"]):
        left, _, right, _ = ImageChops.invert(grid.inside(*at)).getbbox()
        widths[symbol, bool(clue)] = right - left
    ratios = [widths[s, False] / widths[s, True] for s in (2, 3, 4) if (s, True) in widths]
    assert ratios and max(ratios) < 0.75


def test_solve_draws_the_answers_and_convert_the_clues():
    [solved] = seen("pdf", "solve", rows=4, stdin=FOUR)
    assert as_line(solved.numbers()) == text("solve", stdin=FOUR).strip()
    assert [solved.weight(*at) == "clue" for at in places(4)] == [
        c != "." for c in FOUR.decode()[:16]
    ]
    [plain] = seen("pdf", "convert", rows=4, stdin=FOUR)
    assert as_line(plain.numbers()) == FOUR.decode().strip()
    assert plain.caption == ["1", "easy"]


def test_convert_draws_pencil_marks():
    marks = "".join("123456789" if cell else "1...5...9" for cell in range(81))
    [grid] = seen("pdf", "convert", rows=9, stdin=marks.encode() + b"\n")
    assert [sorted(text) for text in grid.texts()[:2]] == [[*"159"], [*"123456789"]]


def test_convert_names_the_tier_of_a_large_puzzle_but_starts_no_search_for_it():
    large = output("generate", *KEY, "--size=25", "--difficulty=hard")
    assert seen("pdf", "convert", rows=25, stdin=large)[0].caption == ["1", "hard"]
    puzzle = out_of_reach()
    size = round(len(puzzle) ** 0.5)
    [grid] = seen("pdf", "convert", "--paper=a3", rows=size, stdin=as_csv(puzzle))
    assert (grid.caption, grid.numbers()) == (["1"], puzzle)
