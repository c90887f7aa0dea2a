"""Reads printed pages back with poppler and librsvg, knowing nothing of how they are laid out."""

import io
import re
import subprocess
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import Image

DOTS = 3  # to the point


class Word(NamedTuple):
    text: str
    x: float
    y: float
    height: float


def tool(*words, stdin=None):
    done = subprocess.run(list(map(str, words)), input=stdin, capture_output=True, check=True)
    assert done.stderr == b""
    return done.stdout


def opened(picture):
    return Image.open(io.BytesIO(picture)).convert("RGB")


def rendered_svg(svg):
    return opened(tool("rsvg-convert", "--zoom=2", stdin=svg))


def about(pdf):
    return dict(re.findall(r"^(.+?): +(.*)$", tool("pdfinfo", "-", stdin=pdf).decode(), re.M))


def page_texts(pdf):
    return tool("pdftotext", "-raw", "-", "-", stdin=pdf).decode().split("\f")[:-1]


def runs(flags):
    return [match.span() for match in re.finditer(b"\1+", bytes(flags))]


def blots(ink, left=0, top=0):
    """The boxes round all that white rows and columns part, in the order of reading."""
    across, down = map(runs, ink.getprojection())
    if len(across) == len(down) == 1:
        return [(left + across[0][0], top + down[0][0], left + across[0][1], top + down[0][1])]
    if len(down) > 1:
        parts = [(0, start, ink.width, end) for start, end in down]
    else:
        parts = [(start, 0, end, ink.height) for start, end in across]
    large = [part for part in parts if min(part[2] - part[0], part[3] - part[1]) > 100]
    return [box for part in large for box in blots(ink.crop(part), left + part[0], top + part[1])]


class Grid:
    """A grid in a picture. Places in it are counted in cells, from its top left."""

    def __init__(self, image, box, rows, columns, words):
        self.image, self.rows, self.columns = image, rows, columns
        left, top, right, bottom = box
        rough = (right - left) / columns
        x = next(
            x
            for x in (int(left + (column + 0.5) * rough) for column in range(columns))
            if max(image.getpixel((x, top + 1))) < 128
        )
        frame = next(i for i in range(1, 99) if max(image.getpixel((x, top + i))) > 128)
        self.left, self.top = left + frame / 2, top + frame / 2
        self.side = (right - left - frame) / columns
        assert abs((bottom - top - frame) / rows - self.side) < 1
        self.words = [word for word in words if left < word.x < right and top < word.y < bottom]
        above = [word for word in words if left < word.x < right and 0 < top - word.y < 20 * DOTS]
        self.caption = [word.text for word in sorted(above, key=lambda word: word.x)]

    def patch(self, top, left, bottom, right):
        xs = (round(self.left + column * self.side) for column in (left, right))
        ys = (round(self.top + row * self.side) for row in (top, bottom))
        (x0, x1), (y0, y1) = xs, ys
        return self.image.crop((x0, y0, max(x1, x0 + 1), max(y1, y0 + 1)))

    def inside(self, row, column):
        return self.patch(row + 0.12, column + 0.12, row + 0.88, column + 0.88)

    def weight(self, row, column):
        """What the darkest ink of a cell makes it: a clue is black, and an answer lighter."""
        darkest = self.inside(row, column).convert("L").getextrema()[0]
        return "clue" if darkest < 30 else "answer" if darkest < 150 else ""

    def ground(self, row, column):
        return self.patch(row + 0.5, column + 0.11, row + 0.5, column + 0.11).getpixel((0, 0))

    def has_border(self, row, column, below):
        """Whether a thick line runs below a cell, or at its right."""
        ends = (0.9, 0.5, 1.1, 0.5) if below else (0.5, 0.9, 0.5, 1.1)
        patch = self.patch(row + ends[0], column + ends[1], row + ends[2], column + ends[3])
        return patch.convert("L").getextrema()[0] < 50

    def texts(self):
        """The PDF's own text in each cell, row by row."""
        cells = [""] * (self.rows * self.columns)
        for word in self.words:
            row, column = (word.y - self.top) // self.side, (word.x - self.left) // self.side
            cells[int(row * self.columns + column)] += word.text
        return cells

    def numbers(self):
        return [int(text or 0) for text in self.texts()]


def grids_in(image, rows, columns=None, words=()):
    ink = image.convert("L").point(lambda grey: 255 * (grey < 200))
    return [Grid(image, box, rows, columns or rows, words) for box in blots(ink)]


def grids_on(pdf, page, rows, columns=None):
    pages = ("-f", page, "-l", page)
    listing = ElementTree.fromstring(tool("pdftotext", "-bbox", *pages, "-", "-", stdin=pdf))
    words = []
    for word in listing.iterfind(".//{*}word"):
        x0, y0, x1, y1 = (float(word.get(name)) for name in ("xMin", "yMin", "xMax", "yMax"))
        words.append(Word(word.text, DOTS * (x0 + x1) / 2, DOTS * (y0 + y1) / 2, y1 - y0))
    image = opened(tool("pdftoppm", "-r", 72 * DOTS, *pages, "-", stdin=pdf))
    return grids_in(image, rows, columns, words)


def all_grids(pdf, rows):
    """By page."""
    return [grids_on(pdf, page + 1, rows) for page in range(int(about(pdf)["Pages"]))]
