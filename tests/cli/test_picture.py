"""Masks as pictures, read back cell by cell."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from .program import KEY, error, output, snapshot, text
from .sudoku import read_csv

MASK = ("generate", *KEY, "--show=mask")
each_box = pytest.mark.parametrize("h, w", [(2, 2), (3, 3), (2, 3), (3, 2), (2, 9), (8, 8)])


def drawn(h, w, kind):
    """The picture of a mask, and its cells."""
    call = (*MASK, "--box", f"{h}x{w}", "--number=3", "--base=standard", "--format")
    return output(*call, kind), read_csv(text(*call, "csv"))


@each_box
def test_a_png_shows_the_kept_cells_dark_and_the_boxes_in_colour(h, w):
    (png, mask), n = drawn(h, w, "png"), h * w
    image = Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB")
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    assert (left, right) == (top, bottom)
    # The frame straddles the grid's edge, so half of it lies outside.
    frame = image.getpixel((left + 1, top + 1))
    start = left + next(i for i in range(1, right) if image.getpixel((left + i,) * 2) != frame) / 2
    step = (left + right - 2 * start) / n

    def at(row, column):
        return image.getpixel((int(start + column * step), int(start + row * step)))

    assert [max(at(r + 0.5, c + 0.5)) < 128 for r in range(n) for c in range(n)] == mask
    assert [r for r in range(n + 1) if at(r, 0.5) == frame] == list(range(0, n + 1, h))
    assert [c for c in range(n + 1) if at(0.5, c) == frame] == list(range(0, n + 1, w))


@each_box
def test_an_svg_fills_the_kept_cells(h, w):
    (svg, mask), n = drawn(h, w, "svg"), h * w
    root = ElementTree.fromstring(svg)
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    paths = root.iterfind(".//{*}path")
    (filled,) = (path for path in paths if not re.search(r"fill\W+none", str(path.attrib)))
    shapes = [list(map(float, re.findall(r"[\d.]+", d))) for d in filled.get("d").split("Z")[:-1]]
    step = max(shapes[0][::2]) - min(shapes[0][::2])
    margin = (float(root.get("viewBox").split()[2]) - n * step) / 2
    corners = [(min(shape[1::2]), min(shape[::2])) for shape in shapes]
    cells = [round((y - margin) / step) * n + round((x - margin) / step) for y, x in corners]
    assert sorted(cells) == [cell for cell, kept in enumerate(mask) if kept]


@pytest.mark.parametrize("name", ["mask.png", "mask.svg", "MASK.PNG"])
def test_the_ending_chooses_the_format(name):
    assert output(*MASK, "-o", name) == b""
    assert Path(name).read_bytes() == output(*MASK, "--format", name[-3:].lower())


@pytest.mark.parametrize("target", ["-o mask.png", "-o mask.svg", "--format png", "--format svg"])
def test_only_a_lone_mask_is_drawn(target):
    before = snapshot()
    assert "--count" in error(*MASK, "--count=2", *target.split())
    assert snapshot() == before


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_a_full_disk_is_an_error(kind):
    assert "No space left" in error(*MASK, "--format", kind, "-o", "/dev/full")


def test_a_png_is_not_written_to_a_terminal(terminal):
    assert "-o " in terminal.start(*MASK, "--format=png", attach=["stdout"]).finish().error()
    assert terminal.screen == b""
