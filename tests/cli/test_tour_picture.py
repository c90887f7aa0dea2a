"""Tours as pictures, read back square by square."""

import io
import math
import re
import time
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from .knight import Board, hide, tour
from .program import CHEAP, KEY, PHRASE, error, output, snapshot

BLUE, ORANGE = (0x00, 0x72, 0xB2), (0xD5, 0x5E, 0x00)


def opened(png):
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB")


def points_of(path):
    numbers = list(map(float, re.findall(r"-?[\d.]+", path.get("d"))))
    return list(zip(numbers[::2], numbers[1::2]))


def style_of(path, name):
    """Older cairo writes a style, and newer cairo attributes."""
    return path.get(name) or dict(re.findall(r"([\w-]+):([^;]+)", path.get("style", ""))).get(name)


def moves_of(start, end):
    """Cairo makes one line of moves that go the same way."""
    down, across = end[0] - start[0], end[1] - start[1]
    count = math.gcd(down, across)
    if not count:
        return []
    stops = [(start[0] + down // count * i, start[1] + across // count * i) for i in range(count)]
    return list(zip(stops, [*stops[1:], end]))


class Drawing:
    """An SVG, whose first line that is not a fill is the board's frame."""

    def __init__(self, svg, board):
        self.board, self.root = board, ElementTree.fromstring(svg)
        self.width = float(self.root.get("viewBox").split()[2])
        paths = self.root.iterfind(".//{*}path")
        frame, *self.lines = (path for path in paths if style_of(path, "fill") == "none")
        (self.left, self.top), (right, _) = min(points_of(frame)), max(points_of(frame))
        self.side = (right - self.left) / board.columns
        self.glyphs = [
            (
                float(use.get("x")),
                float(use.get("y")),
                use.get("{http://www.w3.org/1999/xlink}href"),
            )
            for use in self.root.iterfind(".//{*}use")
        ]

    def square(self, x, y):
        return int((y - self.top) // self.side), int((x - self.left) // self.side)

    def links(self, dashed=False):
        """The moves that lines show, in order."""
        lines = [line for line in self.lines if bool(style_of(line, "stroke-dasharray")) == dashed]
        runs = [[self.square(*point) for point in points_of(line)] for line in lines]
        links = [link for at in runs for ends in zip(at, at[1:]) for link in moves_of(*ends)]
        return [(one, other) for one, other in links if one[0] < self.board.rows]

    def writing(self):
        """The glyphs on each square that has any."""
        found = defaultdict(list)
        for x, y, glyph in self.glyphs:
            found[self.square(x, y)].append(glyph)
        return {square: found[square] for square in self.board.squares if square in found}

    def part_of(self, image, square):
        """What the same picture has on a square as a PNG, without the square's edge."""
        scale, (row, column) = image.width / self.width, square
        x, y = self.left + column * self.side, self.top + row * self.side
        box = (x + 2, y + 2, x + self.side - 2, y + self.side - 2)
        return image.crop([round(scale * edge) for edge in box])


def spells(glyphs, pieces):
    """Whether each character has a glyph of its own, throughout."""
    pairs = {pair for both in zip(glyphs, pieces, strict=True) for pair in zip(*both, strict=True)}
    return len(pairs) == len(dict(pairs)) == len(set("".join(pieces)))


@pytest.mark.parametrize("options", ["--board=1", "--board=5x6 --closed", "--board=3x100"])
def test_an_svg_shows_the_route_and_its_numbers(options):
    found = tour(*options.split())
    drawing = Drawing(output("tour", *options.split(), "--format=svg"), found.board)
    route, writing = found.route, drawing.writing()
    assert drawing.links() == list(zip(route, route[1:]))
    assert drawing.links(dashed=True) == [(route[-1], route[0])] * found.closed
    assert writing.keys() == set(route)
    numbers = range(2, min(len(route), 100))  # the ends and longer numbers have other fonts
    assert spells([writing[route[number - 1]] for number in numbers], list(map(str, numbers)))


def test_a_side_over_100_has_the_route_but_no_numbers():
    found = tour("--board=3x101", *KEY)
    drawing = Drawing(output("tour", "--board=3x101", *KEY, "--format=svg"), found.board)
    assert drawing.links() == list(zip(found.route, found.route[1:]))
    assert drawing.writing() == {}


def test_a_png_shows_the_start_in_blue_and_the_end_in_orange():
    options = ("--board=3x4", "--start=d3")
    found, image = tour(*options), opened(output("tour", *options, "--format=png"))
    drawing = Drawing(output("tour", *options, "--format=svg"), found.board)
    parts = {at: list(drawing.part_of(image, at).getdata()) for at in found.route}
    for colour, square in (BLUE, found.route[0]), (ORANGE, found.route[-1]):
        assert [at for at, part in parts.items() if part.count(colour) > len(part) / 8] == [square]


def test_a_hidden_text_is_drawn_as_letters_and_without_its_route():
    pieces = ["<svg>", "&amp;", "</g>", "%s%n", '"\\', "]]>"]
    found = tour("--board=3x4")
    svg = hide(" ".join(pieces), "--board=3x4", "--syllables", "--format=svg")
    drawing = Drawing(svg, found.board)
    writing = drawing.writing()
    assert drawing.lines == [] and writing.keys() == set(found.route[:6])
    assert spells([writing[square] for square in found.route[:6]], pieces)
    written = [drawing.square(x, y) for x, y, _ in drawing.glyphs]
    on_board = [square for square in written if square in writing]
    assert on_board == sorted(on_board), "the order in the file gives the text away"


def test_a_long_syllable_stays_on_its_square_and_leaves_the_others_legible():
    options = ("H Donaudampfschifffahrtsgesellschaft", "--board=3x4", "--syllables")
    first, second = tour("--board=3x4").route[:2]
    drawing = Drawing(hide(*options, "--format=svg"), Board(3, 4))
    assert drawing.writing().keys() == {first, second}
    part = drawing.part_of(opened(hide(*options, "--format=png")), first)
    _, top, _, bottom = part.convert("L").point(lambda grey: grey < 160).getbbox()
    assert bottom - top > part.height / 10


@pytest.mark.parametrize("salt", ["<b>&amp; %s", "W" * 400], ids=["marks", "long"])
def test_a_salt_is_written_out_in_full(salt):
    call = ("tour", *PHRASE, *CHEAP, "--board=3x4", "--format=svg", "--salt")
    short, long = (Drawing(output(*call, value), Board(3, 4)) for value in ("x", f"x{salt}x"))
    assert max(x for x, _, _ in long.glyphs) < long.width - 10
    assert len(long.glyphs) >= len(short.glyphs) + len(salt.replace(" ", ""))


@pytest.mark.parametrize(
    "name, start", [("t.svg", b"<?xml"), ("T.PNG", b"\x89PNG"), ("t.pdf", b"%PDF")]
)
def test_the_ending_chooses_the_format(name, start):
    assert output("tour", "--board=3x4", "-o", name) == b""
    assert Path(name).read_bytes().startswith(start)


def test_a_pdf_is_whole_and_does_not_change_with_the_clock():
    pdf = output("tour", "--board=3x4", "--format=pdf")
    assert pdf.rstrip().endswith(b"%%EOF")
    assert re.findall(rf"\(D:{time.gmtime().tm_year}\d+".encode(), pdf) == []


@pytest.mark.parametrize(
    "options, hint",
    [
        ("--count 2", "--count"),
        ("--board 1000x1001", "1000000 squares"),
        ("--board 3x101 --hide x", "100 rows and columns"),
        ("--hint --start a1", "no png"),
    ],
)
def test_what_no_picture_holds_is_refused(options, hint):
    assert hint in error("tour", *options.split(), "-o", "t.png")
    assert snapshot().keys() == {"phrase"}


def test_a_full_disk_is_an_error():
    assert "No space left" in error("tour", "--board=1", "--format=pdf", "-o", "/dev/full")


@pytest.mark.parametrize("kind", ["png", "pdf"])
def test_a_picture_is_not_written_to_a_terminal(terminal, kind):
    assert "-o " in terminal.start("tour", "--format", kind, attach=["stdout"]).finish().error()
    assert terminal.screen == b""


def test_only_a_picture_needs_pango():
    Path("libpangocairo-1.0.so.0").touch()
    broken = {"LD_LIBRARY_PATH": str(Path.cwd())}
    assert output("tour", "--board=1", "--format=moves", env=broken) == b"a1\n"
    assert "needs the pango library" in error("tour", "-o", "t.png", env=broken)
    assert not Path("t.png").exists()
