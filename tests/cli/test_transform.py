import json
from pathlib import Path
from random import Random

import pytest

from .disguises import random_order, relabelled, transposed, with_columns, with_rows
from .program import CHEAP, KEY, PHRASE, bare_output, error, output, run, text
from .reference import each_vector
from .regions import as_json, regions_of, spots_of
from .samples import UNREADABLE, as_csv, as_line, as_rows, lines, objects, thinned
from .sudoku import generate, read_csv

FOUR = "12..3....4.....1"
NINE = as_line(thinned(3, 3, 30))


def transformed(grid, h, w, *operations):
    """The new puzzle, and its box."""
    shown = text("transform", f"--box={h}x{w}", "--format=json", *operations, stdin=as_csv(grid))
    [made] = objects(shown)
    return made["puzzle"], made.get("box")


@pytest.mark.parametrize(
    "operations, expected",
    [
        ("--rotate 0", "12.. 3... .4.. ...1"),
        ("--rotate 90", "..31 .4.2 .... 1..."),
        ("--rotate 180", "1... ..4. ...3 ..21"),
        ("--rotate 270", "...1 .... 2.4. 13.."),
        ("--mirror", "..21 ...3 ..4. 1..."),
        ("--flip", "...1 .4.. 3... 12.."),
        ("--transpose", "13.. 2.4. .... ...1"),
        ("--swap-rows 1,2", "3... 12.. .4.. ...1"),
        ("--swap-columns 4,3", "12.. 3... .4.. ..1."),
        ("--swap-bands 1,2", ".4.. ...1 12.. 3..."),
        ("--swap-stacks 1,2", "..12 ..3. ...4 .1.."),
        ("--rows 4,3,1,2", "...1 .4.. 12.. 3..."),
        ("--columns 3,4,2,1", "..21 ...3 ..4. .1.."),
        ("--relabel 2341", "23.. 4... .1.. ...2"),
        ("--relabel 2,3,4,1 --relabel 2341", "34.. 1... .2.. ...3"),
        ("--mirror --transpose", "...1 .... 2.4. 13.."),
        ("--transpose --mirror", "..31 .4.2 .... 1..."),
        ("--rotate 90 --rotate 90", "1... ..4. ...3 ..21"),
    ],
)
def test_each_operation_does_what_its_name_says(operations, expected):
    shown = text("transform", *operations.split(), stdin=lines(FOUR))
    assert shown == expected.replace(" ", "") + "\n"


def spelt(items):
    return ",".join(str(item + 1) for item in items)


def swapped(n, a, b, width=1):
    items = list(range(n // width))
    items[a], items[b] = items[b], items[a]
    return [item * width + line for item in items for line in range(width)]


def random_operation(random, grid, h, w):
    """Its options, and the grid and box that it must give."""
    n, back = h * w, range(h * w - 1, -1, -1)
    rows, columns = random_order(random, w, h), random_order(random, h, w)
    labels = random.sample(range(n), n)
    bands, stacks = random.sample(range(w), 2), random.sample(range(h), 2)
    return random.choice(
        [
            (["--transpose"], transposed(grid), w, h),
            (["--rotate", 90], transposed(with_rows(grid, back)), w, h),
            (["--mirror"], with_columns(grid, back), h, w),
            (["--flip"], with_rows(grid, back), h, w),
            (["--rows", spelt(rows)], with_rows(grid, rows), h, w),
            (["--columns", spelt(columns)], with_columns(grid, columns), h, w),
            (["--relabel", spelt(labels)], relabelled(grid, [s + 1 for s in labels]), h, w),
            (["--swap-rows", spelt(rows[:2])], with_rows(grid, swapped(n, *rows[:2])), h, w),
            (["--swap-bands", spelt(bands)], with_rows(grid, swapped(n, *bands, h)), h, w),
            (["--swap-stacks", spelt(stacks)], with_columns(grid, swapped(n, *stacks, w)), h, w),
        ]
    )


@pytest.mark.parametrize("box", [(2, 3), (3, 3), (4, 3), (2, 8), (5, 5), (8, 8)], ids=str)
def test_many_operations_are_taken_in_their_order(box):
    random, (h, w), operations = Random(str(box)), box, []
    grid = first = thinned(h, w, (h * w) ** 2 // 2)
    for _ in range(25):
        operation, grid, h, w = random_operation(random, grid, h, w)
        operations += operation
    squarest = (h, w) in [(2, 3), (3, 3), (3, 4), (5, 5), (8, 8)]
    assert transformed(first, *box, *operations) == (grid, None if squarest else f"{h}x{w}")


@each_vector("disguise")
def test_shuffle_gives_the_published_disguises(case):
    given, drawn = case["input"], case["output"]
    h, w = map(int, given["box"].split("x"))
    grid = thinned(h, w, (h * w) ** 2 // 2)
    moved = with_rows(transposed(grid) if drawn["transposed"] else grid, drawn["rows"])
    expected = relabelled(with_columns(moved, drawn["columns"]), drawn["symbols"])
    options = "--shuffle", "--key", given["key"], "--number", given["number"]
    assert transformed(grid, h, w, *options)[0] == expected


def test_each_puzzle_gets_the_next_disguise_with_any_jobs():
    shuffle = "transform", "--shuffle", *PHRASE, *CHEAP
    many = text(*shuffle, "--jobs=3", stdin=lines(*[NINE] * 600)).split()
    assert len(set(many)) == 600
    assert text(*shuffle, "--jobs=1", stdin=lines(*[NINE] * 600)).split() == many
    assert text(*shuffle, "--number=500", stdin=lines(NINE, NINE)).split() == many[499:501]


def test_the_numbers_of_disguises_do_not_wrap():
    result = run("transform", "--shuffle", *KEY, "--number", 2**64 - 1, stdin=lines(NINE, NINE))
    assert (result.status, len(result.out.split())) == (2, 1)
    assert "line 2" in result.err and "past the last number" in result.err


@pytest.mark.parametrize(
    "options", ["--size=6 --minimal", "--minimal", "--difficulty=hard", "--difficulty=extreme"]
)
def test_a_disguise_keeps_the_grade_and_the_number_of_solutions(options):
    puzzles = text("generate", *KEY, *options.split(), "--count=12", "--format=line").split()
    copies = lines(*(puzzle for puzzle in puzzles for _ in range(4)))
    shuffled = output("transform", "--shuffle", *KEY, stdin=copies)
    assert run("grade", stdin=shuffled) == run("grade", stdin=copies)

    loose = copies.replace(b"1", b".", 4).replace(b".2", b"..")
    counts = run("check", "--count", stdin=loose).out.split()
    assert len(set(counts)) > 3
    shuffled = output("transform", "--shuffle", *KEY, stdin=loose)
    assert run("check", "--count", stdin=shuffled).out.split() == counts


@pytest.mark.parametrize("number", [57, 261, 1300])
def test_the_grade_does_not_hang_on_which_of_two_steps_is_met_first(number):
    """In these puzzles, equally easy steps lead on to harder ones that differ."""
    puzzle = output("generate", *KEY, "--difficulty=extreme", "--number", number, "--format=line")
    shuffled = output("transform", "--shuffle", *KEY, stdin=puzzle * 20)
    grade = text("grade", stdin=puzzle)
    assert text("grade", stdin=shuffled) == grade * 20
    assert f"Its grade is {grade.strip()}." in " ".join(text("explain", stdin=puzzle).split())


def test_a_puzzle_keeps_its_format_and_its_symbols():
    assert text("transform", "--mirror", stdin=b"A;B;;\nC;;;\n;D;;\n;;;A\n") == (
        ";;B;A\n;;;C\n;;D;\nA;;;\n"
    )
    for labels in "BCDA", "bcda", "2341":
        assert text("transform", "--relabel", labels, stdin=b"AB..C....D.....A") == (
            "BC..D....A.....B\n"
        )


def test_pencil_marks_move_and_are_relabelled():
    def marked(cell, marks):
        return lines("".join(marks if at == cell else "123456789" for at in range(81)))

    operations = "--transpose", "--relabel=912345678", "--format=grid"
    expected = text("convert", "--format=grid", stdin=marked(9, "1.......9"))
    assert text("transform", *operations, stdin=marked(1, "12.......")) == expected


@pytest.mark.parametrize("variant", ["jigsaw", "diagonal", "twin", "cube"])
def test_the_regions_of_a_variant_turn_with_its_cells(variant):
    [made] = generate(*KEY, "--size=6", "--variant", variant)
    [turned] = objects(text("transform", "--rotate=90", "--format=json", stdin=as_json([made])))
    last = max(row for _, row, _ in spots_of(made))

    def turn(spot):
        return spot[0], spot[2], last - spot[1]

    assert regions_of(turned) == {frozenset(map(turn, region)) for region in regions_of(made)}
    clues = dict(zip(map(turn, spots_of(made)), made["puzzle"]))
    assert dict(zip(spots_of(turned), turned["puzzle"])) == clues
    assert text("check", stdin=lines(json.dumps(turned))).startswith("unique")


def test_a_format_that_hides_the_new_shape_gets_a_warning():
    grid = thinned(2, 3, 20)
    result = run("transform", "--transpose", stdin=as_rows(grid).encode())
    assert (result.status, read_csv(result.out.decode())) == (0, transposed(grid))
    assert "--box 3x2" in result.remarks[0]
    diagonal = bare_output("generate", *KEY, "--size=6", "--variant=diagonal", "--format=line")
    assert "--box 3x2" in run("transform", "--variant=diagonal", "--rotate=90", stdin=diagonal).err
    twin = output("generate", *KEY, "--size=4", "--variant=twin")
    assert "only --format json keeps" in run("transform", "--mirror", stdin=twin).remarks[0]
    output("transform", "--rotate=180", stdin=twin)


@pytest.mark.parametrize(
    "operations, words",
    [
        ("--swap-rows 3,4", "break the boxes of 3x3: rows 3 and 4 are in different bands"),
        ("--swap-columns 1,9", "columns 1 and 9 are in different stacks"),
        ("--rows 1,2,4,3,5,6,7,8,9", "rows 2 and 4 are in different bands"),
        ("--swap-rows 9,10", "names row 10, but there are only 9"),
        ("--swap-stacks 1,4", "names stack 4, but there are only 3"),
        ("--columns 1,2,3,4,5,6,7,8,10", "names column 10"),
        ("--rows 1,2,3", "lists 3, but size 9 needs 9"),
        ("--rows 1,2,2", "names 2 twice"),
        ("--rows 1-9", "such as 4,3,1,2"),
        ("--swap-bands 1", "needs two numbers"),
        ("--swap-bands 0,1", "needs two numbers"),
        ("--swap-rows 1,2,3", "needs two numbers"),
        ("--relabel 4321", "lists 4, but size 9 needs 9"),
        ("--relabel 112345678", "comes twice"),
        ("--relabel A-I", "convert --symbols"),
        ("--rotate 45", "must be 0, 90, 180 or 270"),
        ("", "needs a step"),
        ("--mirror --random", "add --shuffle"),
        ("--mirror --number 2", "add --shuffle"),
        ("--shuffle --passphrase-file -", "cannot both come from standard input"),
    ],
)
def test_an_operation_that_cannot_be_taken_is_refused_and_an_old_file_stays(operations, words):
    Path("old").write_text("precious")
    assert words in error(
        "transform", *operations.split(), "-o", "old", "--force", stdin=lines(NINE)
    )
    assert Path("old").read_text() == "precious"


def test_no_passphrase_is_made_up_for_a_call_that_is_refused():
    Path("a").write_bytes(lines(FOUR))
    result = run("transform", "--shuffle", "--random", "a", "-o", "a")
    assert result.status == 2 and len(result.err.splitlines()) == 1


def test_a_swap_is_judged_by_the_boxes_that_earlier_operations_leave():
    six = lines(as_line(thinned(2, 3, 20)))
    assert "boxes of 2x3" in error("transform", "--swap-rows=2,3", stdin=six)
    output("transform", "--transpose", "--swap-rows=2,3", "--transpose", stdin=six)


@pytest.mark.parametrize(
    "operation", [["--swap-rows=1,2"], ["--swap-bands=1,2"], ["--shuffle", *KEY]]
)
def test_the_lines_of_a_variant_stay_together(operation):
    assert "regions of a variant" in error(
        "transform", "--variant=diagonal", *operation, stdin=lines(FOUR)
    )


def test_the_other_puzzles_of_a_file_go_on():
    result = run("transform", "--swap-rows=3,4", stdin=lines(NINE, FOUR, UNREADABLE, FOUR))
    assert (result.status, result.out) == (2, lines(*["12..3......1.4.."] * 2))
    assert ["line 1" in result.remarks[0], "line 3" in result.remarks[1]] == [True, True]
