"""A picture has all of its text, or is not written. Each test has its own fonts."""

import os
import shutil
import signal
import struct
from pathlib import Path

import pytest
from PIL import ImageChops

from .paper import grids_on, page_texts, tool
from .program import CHEAP, ENVIRONMENT, KEY, PHRASE, error, output, preloading, run, snapshot
from .program import unsanitized

FONT = Path("fonts/only.ttf")
SMALL = ("generate", *KEY, "--size=4")
BITS = b"c90fdaa22168c234" * 8

each_kind = pytest.mark.parametrize("kind", ["pdf", "svg", "png"])
each_picture = pytest.mark.parametrize(
    "call, stdin",
    [(SMALL, b""), (("tour", "--board=3x4"), b""), (("lab", "stats", "-"), BITS)],
    ids=["puzzle", "tour", "plot"],
)


@pytest.fixture(autouse=True)
def only_dejavu(in_own_folder, monkeypatch):
    """It has Latin, Greek and Hebrew, but no Devanagari, Chinese or fruit."""
    FONT.parent.mkdir()
    shutil.copy(tool("fc-match", "--format=%{file}", "DejaVu Sans").decode(), FONT)
    folders = f"<dir>{Path.cwd()}/fonts</dir><cachedir>{Path.cwd()}/cache</cachedir>"
    Path("fonts.conf").write_text(f"<fontconfig>{folders}</fontconfig>")
    monkeypatch.setitem(ENVIRONMENT, "FONTCONFIG_FILE", str(Path("fonts.conf").resolve()))


def refusal(*call, kind="png", **options):
    before = snapshot()
    said = error(*call, "-o", f"picture.{kind}", **options)
    assert snapshot() == before
    return said


@each_kind
@pytest.mark.parametrize(
    "call, source, character",
    [
        ((*SMALL, "--title=Week 1: पहेली"), "--title", "प"),
        ((*SMALL, "--symbols=a,b,c,数"), "--symbols", "数"),
        ((*SMALL, "--symbols=🍎🍏🐳🍇"), "--symbols", "🍎"),
        (("generate", *PHRASE, *CHEAP, "--size=4", "--salt=x独"), "--salt", "独"),
        (("tour", *PHRASE, *CHEAP, "--board=3x4", "--salt=独"), "--salt", "独"),
        (("tour", "--board=3x4", "--hide=ab数"), "--hide", "数"),
    ],
    ids=["title", "symbol", "emoji", "salt", "tour-salt", "hide"],
)
def test_a_character_that_no_font_has_is_named(kind, call, source, character):
    said = refusal(*call, kind=kind)
    assert f'{source}: no font on this machine has "{character}" (U+{ord(character):04X})' in said


@each_kind
def test_so_is_a_symbol_of_a_file(kind):
    puzzle = output(*SMALL, "--symbols=一二三四")
    assert "symbols of puzzle 1: no font" in refusal("convert", kind=kind, stdin=puzzle)


@each_kind
def test_a_noncharacter_is_refused(kind):
    assert "U+FFFF" in refusal(*SMALL, "--symbols=a,b,c,\uffff", kind=kind)


def test_the_refusal_comes_before_the_prompt():
    assert "U+092A" in refusal("generate", "--title=पहेली")


@pytest.mark.parametrize("title", ["Σudoku שלום", "a\u00a0b\u2003c", "a\u200db\u00adc\ufe0f"])
def test_spaces_and_invisible_characters_need_no_glyph(title):
    [page] = page_texts(output(*SMALL, "--title", title, "--format=pdf"))
    assert set(filter(str.isalpha, title)) <= set(page)


@each_picture
def test_a_machine_without_fonts_draws_nothing(call, stdin):
    FONT.unlink()
    assert "font" in refusal(*call, stdin=stdin)


def rewrite_font(content):
    """Behind the back of fontconfig, whose cache goes by the time of the folder."""
    output(*SMALL, "--format=png")
    before = FONT.parent.stat()
    FONT.write_bytes(content)
    os.utime(FONT.parent, ns=(before.st_atime_ns, before.st_mtime_ns))


@each_picture
def test_a_font_that_cannot_be_read_is_an_error(call, stdin):
    rewrite_font(b"")
    assert "a font cannot be read" in refusal(*call, stdin=stdin)


@each_picture
def test_a_font_without_its_outlines_is_an_error(call, stdin):
    font = bytearray(FONT.read_bytes())
    start, size = struct.unpack_from(">II", font, font.index(b"glyf") + 8)
    font[start : start + size] = bytes(size)
    rewrite_font(font)
    assert "the font draws nothing for" in refusal(*call, stdin=stdin)


def as_printed(pdf):
    """Its words, and the middle of each clue's ink, in cells. A wrong glyph is off the middle."""
    [grid] = grids_on(pdf, 1, 4)
    cells = [ImageChops.invert(grid.inside(*divmod(cell, 4))) for cell in range(16)]
    middles = [
        ((box[0] + box[2]) / 2 / cell.width, (box[1] + box[3]) / 2 / cell.height)
        for cell in cells
        if (box := cell.getbbox())
    ]
    return page_texts(pdf)[0].split(), sum(middles, ())


@unsanitized
@pytest.mark.parametrize("most", [40, pytest.param(None, marks=pytest.mark.slow)])
def test_no_text_is_lost_or_changed_when_any_library_lacks_memory(most):
    call = (*SMALL, "--title=Week 1", "--format=pdf", "--jobs=1")
    output(*call)  # so that the cache is made
    sound = run(*call, env=preloading("allocations"))
    count, refusals = int(sound.remarks[-1]), 0
    for at in range(1, count, count // (most or count)):
        env = preloading("allocations", FAULT_AT=at)
        # GLib deadlocks if it has no memory while it is loaded.
        result = run(*call, env=env, preexec_fn=lambda: signal.alarm(10))
        refusals += result.status == 2
        if result.status == 0 and result.out != sound.out:
            (words, middles), right = as_printed(result.out), as_printed(sound.out)
            assert (words, middles) == (right[0], pytest.approx(right[1], abs=0.05)), at
    assert refusals
