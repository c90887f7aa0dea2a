"""What a printer asks of a book, measured in its PDF."""

import re

import pytest
from cli.paper import tool
from cli.program import error
from PIL import ImageChops

from .making import attempt, printed
from .pdf import Pdf

KINDS = """diagonal windoku disjoint jigsaw twin samurai corners killer thermo,arrow whisper,renban
    sandwich kropki,parity xv,greater antiknight diagonal,windoku""".split()
EVERY_KIND = "title = Every kind ☃ 🦊\npaper = 8.5x11\ncount = 1\n" + "".join(
    f"[{kind}]\nvariant = {kind}\n" for kind in KINDS
)
EVERY_KIND += """
[Cube]
size = 4
variant = cube
[Colours]
size = 6
symbols = red,green,blue,gold,pink,black
[Emoji]
size = 4
symbols = 🍎,🍌,🥝,🍇
[Large]
size = 16
"""


def assert_printable(pdf, least_type=7):
    marks = pdf.marks()
    assert min(marks.type_sizes) >= least_type
    assert min(marks.line_widths) >= 0.75
    assert all(red == green == blue for red, green, blue in marks.colours)
    assert len(pdf.numbers) % 2 == 0
    assert set(pdf.fonts().values()) == {True}
    assert b"No syntax or stream encoding errors" in tool("qpdf", "--check", pdf.path)


def has_colour(picture):
    red, green, blue = picture.split()
    return bool(
        ImageChops.difference(red, green).getbbox() or ImageChops.difference(red, blue).getbbox()
    )


def test_every_kind_is_printable_however_many_a_page_is_asked_to_hold(tmp_path):
    result = attempt(tmp_path, "per-page = 12\n" + EVERY_KIND)
    assert result.status == 0 and result.remarks
    assert all("so that no type is too small" in line for line in result.remarks)
    pdf = Pdf(tmp_path / "book.pdf")
    assert_printable(pdf)
    assert not any(map(has_colour, pdf.pictures(0.5).values()))
    assert min(min(margins) for margins in pdf.margins().values()) >= 35


def test_colour_can_be_asked_for(tmp_path):
    pdf = printed(tmp_path, "title = T\ncolour = yes\n[A]\ncount = 1\nvariant = disjoint\n")
    assert any(map(has_colour, pdf.pictures(0.5).values()))
    assert any(red != blue for red, _, blue in pdf.marks().colours)


def test_large_print_enlarges_all_but_the_recipes_and_the_sums(tmp_path):
    plan = "title = T\nlarge-print = yes\n[A]\ncount = 5\n[B]\ncount = 2\nvariant = killer\n"
    pdf = printed(tmp_path, plan)
    starts = dict(pdf.bookmarks)
    assert_printable(pdf, least_type=9)
    pages = [*range(1, starts["B"] + 1), *range(starts["Answers"], starts["Recipes"])]
    assert min(pdf.marks(pages).type_sizes) >= 16


@pytest.mark.parametrize(
    "paper, size", [("8x10", (576, 720)), ("148x210mm", (419.5, 595.3)), ("8.25x6", (594, 432))]
)
def test_any_trim_size_and_font(tmp_path, paper, size):
    plan = f"title = T\npaper = {paper}\nfont = DejaVu Serif\n[A]\ncount = 7\nvariant = killer\n"
    pdf = printed(tmp_path, plan)
    assert (pdf.width, pdf.height) == pytest.approx(size, abs=0.1)
    assert_printable(pdf)
    assert all(name.startswith("DejaVuSerif") for name in pdf.fonts())


@pytest.mark.parametrize(
    "pages, gutter",
    [
        (150, 0.375),
        (152, 0.5),
        (300, 0.5),
        (302, 0.625),
        (500, 0.625),
        (502, 0.75),
        (700, 0.75),
        (702, 0.875),
    ],
)
def test_margins_are_mirrored_and_the_gutter_follows_the_page_count(tmp_path, pages, gutter):
    """Five pages come before the puzzles. Each has a page, and twelve answers share one."""
    count = next(n for n in range(pages) if (5 + n + 1) // 2 * 2 + (n + 11) // 12 >= pages - 1)
    plan = (
        f"title = T\npaper = letter\nrecipes = none\n[A]\nsize = 6\nper-page = 1\ncount = {count}"
    )
    pdf = printed(tmp_path, plan)
    assert len(pdf.numbers) == pages
    for inner, _, outer, _ in pdf.margins(6, 7).values():
        assert (inner, outer) == pytest.approx((72 * (gutter + 0.25), 36), abs=1.5)


def test_a_grid_that_cannot_be_legible_is_refused_at_once_with_paper_that_will_do(tmp_path):
    plan = "title = T\npaper = {}\n[Giant]\nsize = 36\ncount = 1\n"
    (tmp_path / "small.ini").write_text(plan.format("6x9"))
    message = error("book", tmp_path / "small.ini")  # with no passphrase
    assert "line 3: [Giant] needs paper" in message
    width, height = map(int, re.search(r"(\d+)x(\d+)mm", message).groups())
    assert_printable(printed(tmp_path, plan.format(f"{width}x{height}mm")))
    assert attempt(tmp_path, plan.format(f"{width - 1}x{height}mm")).error()


@pytest.mark.parametrize(
    "line, cause", [("font = No Such Face", "No Such Face"), ("author = \U00013000", "the author")]
)
def test_missing_fonts_are_refused_before_the_passphrase(tmp_path, line, cause):
    (tmp_path / "book.ini").write_text(f"title = T\n{line}\n[A]\ncount = 1\n", encoding="utf-8")
    assert cause in error("book", tmp_path / "book.ini")
