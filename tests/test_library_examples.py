"""The programs in examples/ build by the line in docs/library.md, and do what they say."""

import os
import re
import shlex
import subprocess
from xml.etree import ElementTree

import pytest
from cli.program import PROGRAM, ROOT, text

PUZZLE = "8....6.9.31....67..7.4....84..........83.2...1978.........4.2...4.6.8..15.....4.6"
TURNED = PUZZLE[::-1]
OTHER = "4" + "." * 80


@pytest.fixture
def example(request, tmp_path):
    """Builds the example that the test is named for, and gives a way to run it."""
    name = request.node.name.removeprefix("test_")
    [line] = re.findall(
        r"(?ms)^    cc (examples/.*?[^\\])$", (ROOT / "docs/library.md").read_text()
    )
    line = line.replace("\\\n", "").replace("grade.c", f"{name}.c")
    compiler = shlex.split(f"{os.environ.get('CC', 'cc')} {os.environ.get('CFLAGS', '')}")
    strict = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
    words = [word.replace("build/", f"{PROGRAM.parent}/") for word in line.split()]
    subprocess.run([*compiler, *strict, *words, "-o", tmp_path / name], cwd=ROOT, check=True)
    return lambda *arguments, stdin="": subprocess.check_output(
        [tmp_path / name, *arguments], input=stdin, text=True
    )


def command(*arguments):
    return text(*arguments, stdin=PUZZLE.encode())


def test_grade(example):
    assert example(PUZZLE) == command("grade")


def test_hint(example):
    hint = example(PUZZLE)
    assert re.search(r"r\dc\d", hint) and hint in command("explain", "--next")


def test_convert(example):
    forms = [command("convert", "--format", name) for name in ("grid", "csv", "json")]
    assert example(PUZZLE) == "".join(forms)


def test_read_many(example):
    assert example(stdin=f"{PUZZLE}\n{PUZZLE[1:]}\n{OTHER}\n").splitlines()[::2] == [
        f"line 1: size 9, {81 - PUZZLE.count('.')} clues",
        "line 3: size 9, 1 clues",
    ]


def test_find_repeats(example):
    assert example(stdin=f"{PUZZLE}\n{OTHER}\n{TURNED}\n") == "line 3 is the same as line 1\n"


def test_draw_svg(example):
    picture = example()
    assert ElementTree.fromstring(picture).tag.endswith("svg")
    assert picture.count("<use ") >= 4


def test_own_layout(example, tmp_path):
    regions = [[7 * line + i for i in range(7)] for line in range(7)]
    regions += [[7 * i + line for i in range(7)] for line in range(7)]
    regions += [[7 * i + (line + i) % 7 for i in range(7)] for line in range(7)]
    (tmp_path / "layout.json").write_text(f'{{"size": 7, "regions": {regions}}}')
    made = text("generate", "--passphrase=tea", "--layout", tmp_path / "layout.json")
    assert example("tea") == re.sub(r"# key-check.*\n", "", made)


def test_killer(example):
    assert example() == "1234432131422413\nIt is the only solution.\n"


def test_make_link(example):
    options = ["--variant=antiknight,thermo", "--difficulty=medium", "--format=sudokupad"]
    assert example("tea", "antiknight,thermo") == text("generate", "--passphrase=tea", *options)


def test_book_json(example):
    plan = "title = T\nsalt = s\nkdf-memory = 8\n[Small]\ncount = 3\nsize = 4\n"
    made = text("book", "-", "--passphrase=tea", "--format=json", stdin=plan.encode())
    assert example("tea", stdin=plan) == made


def test_tour(example):
    assert example("e4") == text("tour", "--start=e4", "--closed")


def test_every_example_has_a_test():
    assert [
        path.name for path in ROOT.glob("examples/*") if f"test_{path.stem}" not in globals()
    ] == []
