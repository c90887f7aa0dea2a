"""Pages and books."""

import re
import shlex
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from .paper import about, all_grids, grids_in, grids_on, opened, page_texts, rendered_svg, tool
from .program import CHEAP, ENVIRONMENT, KEY, error, output, run, snapshot, text
from .samples import as_csv, objects, out_of_reach
from .sudoku import generate

PDF = ("generate", *KEY, "--format=pdf")
INCH, MM = 72, 72 / 25.4
PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
    "a5": (148 * MM, 210 * MM),
    "a3": (297 * MM, 420 * MM),
    "6x9": (6 * INCH, 9 * INCH),
}


def test_a_book_has_its_puzzles_in_order_and_then_their_answers():
    series = (*KEY, "--number=5", "--count=14", "--difficulty=easy,medium,hard")
    made = generate(*series)
    output("generate", *series, "--per-page=4", "--solutions", "--title=Winter", "-o", "book.pdf")
    pdf = Path("book.pdf").read_bytes()
    pages = all_grids(pdf, 9)
    assert list(map(len, pages)) == [4, 4, 4, 2, 12, 2]
    grids = sum(pages, [])
    assert [grid.numbers() for grid in grids] == [
        each[view] for view in ("puzzle", "solution") for each in made
    ]
    tiers = ["easy"] * 5 + ["medium"] * 5 + ["hard"] * 4
    assert [grid.caption for grid in grids] == [[str(5 + i), t] for i, t in enumerate(tiers)] * 2
    for number, page in enumerate(page_texts(pdf), 1):
        heading = "Winter" if number <= 4 else "Winter – Answers"
        assert page.splitlines()[:2] == [heading, str(number)]
    fonts = tool("pdffonts", "book.pdf").decode().splitlines()[2:]
    assert fonts and all(line.split()[-5] == "yes" for line in fonts)


@pytest.mark.parametrize("paper, per_page", zip(PAPERS, [6, 2, 4, 1, 6]))
def test_a_page_has_its_size_its_share_and_its_margins(paper, per_page):
    series = (*KEY, "--count", per_page, "--variant=diagonal")
    pdf = output(*PDF, *series, "--paper", paper, "--per-page", per_page, "--title", "Long " * 30)
    assert about(pdf)["Pages"] == "1"
    size = re.match(r"([\d.]+) x ([\d.]+)", about(pdf)["Page size"]).groups()
    assert tuple(map(float, size)) == pytest.approx(PAPERS[paper], abs=0.01)
    grids = grids_on(pdf, 1, 9)
    assert [grid.numbers() for grid in grids] == [made["puzzle"] for made in generate(*series)]
    image = grids[0].image
    left, top, right, bottom = image.convert("L").point(lambda grey: grey < 250).getbbox()
    least = min(left, top, image.width - right, image.height - bottom)
    assert least / image.width * PAPERS[paper][0] > 0.5 * INCH


def test_svg_and_png_can_be_one_such_page():
    call = ("generate", *KEY, "--count=3", "--per-page=4", "--paper=a5", "--format")
    png, svg = opened(output(*call, "png")), output(*call, "svg")
    assert png.size == (1748, 2480)
    assert png.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert re.search(rb'width="419.5\d*pt" height="595.2\d*pt"', svg)
    assert len(grids_in(png, 9)) == len(grids_in(rendered_svg(svg), 9)) == 3


def test_the_footer_and_the_passphrase_make_each_page_again():
    phrase = ("--passphrase", "tea for two")
    series = ("--size=6", "--count=7", "--difficulty=easy,medium", "--symmetry=rotate180")
    settings = ("--salt", 'Ann\'s <b> & "Bo"', *CHEAP)
    pdf = output("generate", *phrase, *series, *settings, "--per-page=6", "--format=pdf")
    for page, grids in zip(page_texts(pdf), all_grids(pdf, 6), strict=True):
        [line] = re.findall(r"^key-check: .*", page, re.M)
        key = shlex.split(re.sub(r"([a-z-]+): ", r"--\1 ", line))
        again = [
            made["puzzle"]
            for recipe, count in re.findall(r"^recipe: (.*?)(?: count: (\d+))?$", page, re.M)
            for made in generate(*phrase, *key, "--recipe", recipe, "--count", count or 1)
        ]
        assert [grid.numbers() for grid in grids] == again


def test_no_secret_is_in_a_pdf():
    phrase = "wombat-zither"
    key = text("key", "--passphrase", phrase, *CHEAP).split()[0]
    assert len(key) == 64
    for source in ("--passphrase", phrase, *CHEAP), ("--key", key):
        pdf = output("generate", *source, "--title=Mine", "--solutions", "--format=pdf")
        streams = re.findall(rb"stream\r?\n(x.*?)endstream", pdf, re.S)
        held = pdf + b"".join(zlib.decompressobj().decompress(stream) for stream in streams)
        held += f"{page_texts(pdf)} {about(pdf)}".encode()
        assert b"key-check" in held
        for secret in phrase[:6].encode(), key[:12].encode(), bytes.fromhex(key)[:6]:
            assert secret not in held


@pytest.mark.parametrize("kind", ["pdf", "svg", "png"])
def test_a_picture_is_the_same_from_a_passphrase_as_from_its_key(kind):
    phrase = ("--passphrase", "wombat-zither")
    key = ("--key", text("key", *phrase).split()[0])
    assert output("generate", *phrase, "--format", kind) == output(
        "generate", *key, "--format", kind
    )


def test_what_cannot_be_seen_in_a_salt_is_spelled_out():
    pdf = output("generate", "--passphrase=x", "--salt=a\u202eb\xa0c d", *CHEAP, "--format=pdf")
    [salt] = re.findall(r"salt: (.*) kdf-memory: 8 kdf-passes: 1$", page_texts(pdf)[0], re.M)
    assert tool("bash", "-c", f"printf %s {salt}") == "a\u202eb\xa0c d".encode() and salt.isascii()


@pytest.mark.parametrize(
    "title", ["<b>A</b> &amp; \"B\" 'C'", "a) /Author (b\\", "Ψυχή и Żółć", "100% %s %n"]
)
def test_a_title_stays_text(title):
    pdf = output(*PDF, "--title", title)
    assert page_texts(pdf)[0].splitlines()[0] == about(pdf)["Title"] == title
    assert "Author" not in about(pdf)
    svg = output("generate", *KEY, "--title", title, "--format=svg")
    assert len(grids_in(rendered_svg(svg), 9)) == 1
    assert not list(ElementTree.fromstring(svg).iterfind(".//{*}b"))


def test_the_bytes_do_not_depend_on_the_jobs():
    lines = output("generate", *KEY, "--size=4", "--count=600", "--format=line")
    for call in (*PDF, "--size=4", "--count=600"), ("convert", "--format=pdf"):
        one, many = (
            output(*call, "--per-page=6", "--solutions", "--jobs", jobs, stdin=lines)
            for jobs in (1, 3)
        )
        assert one == many and about(one)["Pages"] == "150"


def test_the_tier_is_graded_unless_it_was_asked_for():
    series = (*KEY, "--count=6", "--minimal")
    tiers = [made["grade"]["tier"] for made in generate(*series, "--grade")]
    assert len(set(tiers)) > 1
    lines = output("generate", *series, "--format=line")
    for call in ("generate", *series), ("convert",):
        pdf = output(*call, "--per-page=6", "--format=pdf", stdin=lines)
        assert [grid.caption[1] for grid in grids_on(pdf, 1, 9)] == tiers


def test_a_book_of_ones_own_puzzles_answers_only_those_with_one_solution():
    lines = b"11..............\n.1.....3...2.4..\n..?.............\n1...............\n"
    result = run("convert", "--size=4", "--per-page=4", "--solutions", "--format=pdf", stdin=lines)
    assert result.status == 2
    causes = ["line 1: it has no solution", "line 3", "line 4: it has multiple"]
    assert all(cause in line for cause, line in zip(causes, result.remarks, strict=True))
    puzzles, [answer] = all_grids(result.out, 4)
    assert [grid.caption for grid in puzzles] == [["1"], ["2", "easy"], ["4"]]
    assert answer.caption == ["2", "easy"]
    assert answer.numbers() == [3, 1, 2, 4, 4, 2, 1, 3, 1, 3, 4, 2, 2, 4, 3, 1]


def test_an_answer_that_is_out_of_reach_is_left_out():
    call = ("convert", "--solutions", "--timeout=0.05", "--paper=a3", "--format=pdf")
    result = run(*call, stdin=as_csv(out_of_reach()))
    assert result.status == 3 and "no answer" in result.err
    assert about(result.out)["Pages"] == "1"


def test_a_page_of_several_kinds_says_whose_rules_are_whose():
    kinds = [("--count=2", "--variant=diagonal"), ("--size=4",), ("--variant=windoku",)]
    mixed = b"".join(output("generate", *KEY, *kind, "--format=json") for kind in kinds)
    [page] = page_texts(output("convert", "--per-page=4", "--format=pdf", stdin=mixed))
    assert re.findall(r"^(\S+): Fill .*?(\w+)\.", page, re.M | re.S) == [
        ("1–2", "diagonal"),
        ("4", "window"),
    ]


def test_solve_draws_all_solutions():
    draft = b"12343412........\n"
    listed = objects(text("solve", "--all", "--format=json", stdin=draft))
    pdf = output("solve", "--all", "--per-page=6", "--format=pdf", stdin=draft)
    assert len(listed) == 4
    assert [grid.numbers() for grid in grids_on(pdf, 1, 4)] == [s["solution"] for s in listed]


WORDS = "--symbols=cat,dog,fox,owl,horse,sheep,mouse,tiger,elephant"


@pytest.mark.parametrize("kind", ["--size=9", "--size=16", "--variant=twin", WORDS])
def test_answers_stay_legible(kind):
    pdf = output(*PDF, kind, "--solutions", "--count=2", "--paper=A4")
    rows = {"--size=16": 16, "--variant=twin": 15}.get(kind, 9)
    assert min(word.height for word in grids_on(pdf, 3, rows)[0].words) / 1.164 >= 5


@pytest.mark.parametrize("kind", ["--size=25", "--variant=disjoint,jigsaw", WORDS])
def test_tiny_type_gets_a_warning(kind):
    result = run(*PDF, kind, "--per-page=6", "--paper=a5")
    assert result.status == 0 and "hard to read" in result.err and "--paper" in result.err


@pytest.mark.parametrize(
    "options, hint",
    [
        ("-o a.pdf --per-page 3", "1, 2, 4 or 6"),
        ("-o a.pdf --paper a7", "a0 to a6"),
        ("-o a.pdf --paper 148x210", "add mm"),
        ("-o a.pdf --count 100001", "100000"),
        ("-o a.pdf --show solution --solutions", "--show solution"),
        ("-o a.pdf --show mask --title x", "not for masks"),
        ("-o a.pdf --title " + "x" * 201, "200"),
        ("-o a.pdf --title a\x1bb", "U+001B"),
        ("-o a.png --count 2", "PDF"),
        ("-o a.svg --count 5 --per-page 4", "PDF"),
        ("-o a.png --solutions", "PDF"),
        *((f"-o a.csv --{name}", "pdf") for name in ["title x", "paper a4", "per-page 2"]),
        ("--solutions", "pdf"),
    ],
)
def test_a_wrong_page_option_is_refused_before_the_passphrase_is_asked_for(options, hint):
    before = snapshot()
    assert hint in error("generate", *options.split())
    assert snapshot() == before


@pytest.mark.parametrize(
    "call, stdin, hint",
    [
        (("convert", "-o", "a.png"), b".1.....3...2.4..\n" * 2, "PDF"),
        (("convert", "-o", "a.pdf"), b"no puzzle\n", "standard input"),
        (("convert", "-o", "a.pdf", b"--title=\xff"), b"", "UTF-8"),
        (("solve", "--title=x"), b"", "pdf"),
        (("transform", "--flip", "-o", "a.pdf"), b"", "writes no pdf"),
        (("generate", "--random", "--salt", "\1" * 2000, *CHEAP, "-o", "a.pdf"), b"", "no room"),
        ((*PDF, "--count=50", "-o", "/dev/full"), b"", "No space left"),
    ],
)
def test_a_book_that_fails_leaves_no_file(call, stdin, hint):
    before = snapshot()
    result = run(*call, stdin=stdin)
    assert result.status == 2 and hint in result.err
    assert snapshot() == before


def test_answers_wait_where_tmpdir_says():
    before = snapshot()
    output(*PDF, "--solutions", env=ENVIRONMENT | {"TMPDIR": "."})
    assert snapshot() == before
    assert "TMPDIR" in error(*PDF, "--solutions", env=ENVIRONMENT | {"TMPDIR": "missing"})


@pytest.mark.parametrize("call", [("generate", *KEY), ("solve", "phrase")])
def test_a_pdf_is_not_written_to_a_terminal(call, terminal):
    assert "-o " in terminal.start(*call, "--format=pdf", attach=["stdout"]).finish().error()
