"""Titles, ids and recipes that are kept, and what is said of grids that read back otherwise."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from .program import KEY, PHRASE, output, run, text

SMALL = ".1.....3...2.4.."
SOLVED = "3124421313422431"
NINE = "1..5..........45.....37....2.5.4.8..9......4...3....9..6.2.8..1.3..1....41...7.56"
RECIPE = "passdoku/1 sudoku box=2x2 number=1"
SALT = " it's,=1+1\t\u200b“ｘ” "

# With boxes of 2x3 the first has no solution, and the second several; with 3x2 each has one.
TURNED = "5....3.2..4....4....6...1...2...52..", "....4.16..3..3.6..2.......341......."

TITLES = [
    "Monday",
    "Wednesday",
    "Easy",
    "Grid 01",
    "1234",
    "Box 3x2",
    "variant: diagonal",
    "[Puzzle]",
    "#12 // x",
    "2x2:a1e3c2a4b",
    NINE,
    SOLVED,
    "-----",
    "=1+1",
    'a,@b;"+c',
    "'quoted'",
    " spaces ",
    "two\nlines\x1b[31m\u2028",
    "Größe – “neun” 数独",
]


def cells(line):
    return [int(cell) for cell in line.replace(".", "0")]


def objects(shown):
    return [json.loads(line) for line in shown.splitlines()]


def as_json(*members, puzzle=SMALL):
    return "".join(json.dumps(one | {"puzzle": cells(puzzle)}) + "\n" for one in members).encode()


def without_cells(shown):
    cell_members = {"size", "box", "clues", "puzzle", "solution", "mask", "variant", "regions"}
    return [{k: v for k, v in one.items() if k not in cell_members} for one in objects(shown)]


def rows(line, separator=""):
    n = round(len(line) ** 0.5)
    return "".join(separator.join(line[at : at + n]) + "\n" for at in range(0, n * n, n))


def escaped(value):
    """A way to spell a comment's value that needs no care."""
    return "''" + "".join(f"$'\\x{byte:02x}'''" for byte in value.encode())


# ---- Recipes ----


def test_what_generate_writes_comes_back_as_it_was():
    costs = "--kdf-memory=16", "--kdf-passes=1", "--kdf-lanes=2"
    options = "generate", *PHRASE, *costs, "--salt", SALT, "--count=2"
    grids, lines = output(*options), output(*options, "--format=json")
    for command in ["convert"], ["canon", "--unique", "--original"]:
        assert output(*command, stdin=grids) == grids
        assert output(*command, stdin=lines) == lines
    assert output("convert", "--format=grid", stdin=lines) == grids
    assert output("solve", "--format=json", stdin=grids) == output("solve", stdin=lines) == lines
    assert output("solve", stdin=grids) == output(*options, "--show=solution")


@pytest.mark.parametrize("shape", ["--variant=jigsaw,diagonal --box=3x2", "--layout=map"])
def test_the_recipe_of_a_variant_is_kept(shape):
    Path("map").write_text("AAABB\nACABB\nCCDDB\nCEEDD\nCEEED\n")
    options = "generate", *KEY, *shape.split()
    made = output(*options, "--format=json")
    assert output("convert", stdin=made).partition(b'"size"')[0] == made.partition(b'"size"')[0]
    assert b'"recipe"' in made


def test_a_recipe_goes_when_the_puzzle_changes():
    whole = {"id": "7", "title": "Monday", "recipe": RECIPE, "key_check": "0a1b", "salt": "x"}
    given, named = as_json(whole | {"solution": cells(SOLVED)}), {"id": "7", "title": "Monday"}
    assert without_cells(text("transform", "--flip", "--flip", stdin=given)) == [whole]
    turned = text("transform", "--rotate=90", stdin=given)
    assert without_cells(turned) == [named] and "solution" not in turned
    assert without_cells(text("convert", "--variant=diagonal", stdin=given)) == [named]
    assert without_cells(text("canon", "--format=json", stdin=given)) == [{}]


def test_a_recipe_is_kept_whole_or_not_at_all():
    heads = [
        f"# recipe: {RECIPE}\n",
        f"# recipe: {RECIPE}\n# kdf-passes: many\n",
        f"# recipe: {RECIPE}\n# key-check: 12345\n",
        "# recipe: passdoku/1 sudoku box=3x3 number=1\n# key-check: 0a1b\n",
        "# recipe: pancakes\n# salt: a pinch\n",
    ]
    given = "".join(f"{head}{SMALL}\n" for head in heads).encode()
    shown = text("convert", "--format=json", stdin=given)
    assert without_cells(shown) == [{"recipe": RECIPE}, {}, {}, {}, {}]


def test_only_a_right_solution_is_kept():
    solutions = SOLVED, SOLVED[:-1], SOLVED[:-1] + "2", "1234341221434321", SOLVED[:-1] + "9"
    shown = objects(text("convert", stdin=as_json(*({"solution": cells(s)} for s in solutions))))
    assert [one.get("solution") for one in shown] == [cells(SOLVED), None, None, None, None]


# ---- Titles and ids ----


def test_titles_and_ids_stay_where_they_stood():
    given = f"Monday\n{rows(NINE, ',')}\nGrid 02\n{rows(NINE)}\n17 {NINE} # rated 1.2\n".encode()
    assert output("convert", stdin=given) == given
    assert without_cells(text("solve", "--format=json", stdin=given)) == [
        {"title": "Monday"},
        {"title": "Grid 02"},
        {"id": "17", "title": "rated 1.2"},
    ]
    assert not re.search("[a-z#]|17 ", text("solve", stdin=given))


def test_formats_for_other_programs_stay_bare():
    given = as_json({"id": "7", "title": "Monday"}, puzzle=NINE)
    assert text("convert", "--format=line", stdin=given) == NINE + "\n"
    assert text("convert", "--format=sdk", stdin=given) == rows(NINE)
    assert "Monday" not in text("convert", "--format=opensudoku", stdin=given)
    output("convert", "-o", "week.csv", stdin=f"Monday\n{rows(SOLVED, ',')}".encode())
    assert Path("week.csv").read_text() == rows(SOLVED, ",")


def test_any_title_or_id_reads_back_from_any_notation():
    notations = [
        (puzzle, body)
        for puzzle in (SMALL, NINE)
        for body in (puzzle + "\n", rows(puzzle), rows(puzzle, ","), rows(puzzle, ";"))
    ] + [(NINE, ",".join(NINE) + "\n"), (SMALL, "2x2:a1e3c2a4b\n")]
    cases = [({name: value}, *n) for n in notations for name in ("id", "title") for value in TITLES]
    given = "\n".join(
        f"# {name}: {escaped(value)}\n{body}"
        for one, _, body in cases
        for name, value in one.items()
    )
    written = text("convert", stdin=given.encode())
    assert not re.search("[\x00-\x09\x0b-\x1f\u2028]", written)
    assert not re.search('(^|[,;])[" ]*[=+@-]', written, re.M)

    for shown in written, text("convert", "--format=grid", stdin=written.encode()):
        read = text("convert", "--format=json", stdin=shown.encode())
        assert without_cells(read) == [one for one, _, _ in cases]
        assert [one["puzzle"] for one in objects(read)] == [cells(p) for _, p, _ in cases]


def test_each_puzzle_of_a_long_batch_keeps_its_own():
    given = "".join(f"n{i} {NINE} # {'long ' * (i % 7)}title\n" for i in range(2000)).encode()
    assert output("convert", "--jobs=3", stdin=given) == given


def test_a_book_shows_titles_and_recipes():
    recipes = [{"recipe": RECIPE[:-1] + str(n), "key_check": "0a1b"} for n in (5, 6, 9)]
    given = as_json(
        recipes[0] | {"title": "<b>Monday\n&amp;", "id": "unseen"},
        recipes[1] | {"id": "p17"},
        recipes[2] | {"title": "long " * 100, "salt": "Week 1"},
        {"title": "no font \U0010fff0"},
    )
    result = run("convert", "--per-page=4", "--format=pdf", stdin=given)
    assert result.status == 0 and "left out, first that of puzzle 4" in result.err
    page = subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=result.out).decode()
    assert "<b>Monday &amp;" in page and "p17" in page and "long long" in page
    assert "unseen" not in page and "no font" not in page
    assert [line for line in page.splitlines() if ":" in line] == [
        "1–2: recipe: passdoku/1 sudoku box=2x2 number=5 count: 2",
        "key-check: 0a1b",
        "3: recipe: passdoku/1 sudoku box=2x2 number=9",
        "key-check: 0a1b salt: 'Week 1'",
    ]


# ---- Grids that would read back as other puzzles ----


@pytest.mark.parametrize(
    "form, shape, options",
    [
        ("csv", "--box=3x2", "--box 3x2"),
        ("line", "--box=3x2 --variant=diagonal", "--variant diagonal --box 3x2"),
        ("ss", "--box=3x2 --variant=diagonal", "--variant diagonal"),
        ("sdk", "--size=4 --variant=twin", "--variant twin --box 2x2"),
        ("csv", "--layout=my$map", "--layout 'my$map'"),
        ("line", "--symbols=4321", "--symbols 4,3,2,1"),
    ],
)
def test_generate_says_once_how_to_read_it_back(form, shape, options):
    Path("my$map").write_text("AAABB\nACABB\nCCDDB\nCEEDD\nCEEED\n")
    command = "generate", *KEY, *shape.split(), "--count=2"
    result = run(*command, "--format", form)
    assert (result.status, len(result.remarks)) == (0, 1)
    assert result.remarks[0].endswith("; read it with " + options)
    read = text("convert", "--format=grid", *shlex.split(options), stdin=result.out)
    assert read == re.sub("# (recipe|key-check).*\n", "", text(*command))


@pytest.mark.parametrize(
    "options",
    ["--box=3x2 --format=ss", "--symbols=A-I --format=csv", "--box=3x2 --show=mask --format=csv"],
)
def test_generate_is_silent_where_nothing_is_lost(options):
    assert output("generate", *KEY, *options.split())


def test_convert_names_the_options_too():
    given = output("generate", *KEY, "--box=3x2", "--variant=diagonal")
    result = run("convert", "--format=csv", stdin=given)
    assert (result.status, len(result.remarks)) == (0, 1)
    assert result.err.endswith("leaves out its layout; read it with --variant diagonal --box 3x2\n")


@pytest.mark.parametrize(
    "command",
    ["check", "check --count", "solve", "grade", "explain", "convert --solutions -o book.pdf"],
)
def test_a_failure_names_the_boxes_that_fit(command):
    result = run(*command.split(), stdin="\n".join(TURNED).encode())
    hint = "(boxes of 2x3 are assumed; with --box 3x2 it has one solution)"
    assert result.status == 1 and (result.out.decode() + result.err).count(hint) == 2


def test_other_boxes_are_named_only_if_they_fit_and_were_not_ruled_out():
    shapes = ["--box=6x2"], ["--box=2x8"], ["--box=9x4", "--difficulty=hard"]
    wide = [run("generate", *KEY, *shape, "--format=csv").out for shape in shapes]
    hopeless = "55" + TURNED[0][2:], "12" + "." * 34
    shown = run("check", stdin=b"\n".join(wide + [line.encode() for line in hopeless])).out.decode()
    assert [line.partition(" (boxes of ")[2] for line in shown.splitlines()] == [
        "3x4 are assumed; with --box 6x2 it has one solution)",
        "4x4 are assumed; with --box 2x8 it has one solution)",
        "6x6 are assumed; with --box 9x4 it has one solution)",
        "2x3 are assumed; see --box)",
        "",
    ]
    assert b"--box" not in run("check", "--box=2x3", stdin="\n".join(TURNED).encode()).out
