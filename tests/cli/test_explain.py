"""The steps of explain, in words and as data, played out on a grid in Python."""

import re
from functools import cache

import pytest

from .graded import BEYOND, EXPERT, FORCING, GRADED, HARD, answers, json_answers
from .program import run
from .samples import MULTIPLE, NONE, SOLVED, UNIQUE
from .samples import as_csv, as_line, cells_named, from_line
from .sudoku import is_solved, regions

TIERS = ["easy", "medium", "hard", "expert", "extreme"]


@cache
def explanations():
    return dict(zip(GRADED, json_answers("explain", *GRADED), strict=True))


def pencil_marks(grid):
    marks = [set() if symbol else set(range(1, 10)) for symbol in grid]
    for region in regions(3, 3):
        for cell in region:
            marks[cell] -= {grid[other] for other in region}
    return marks


def play(puzzle, steps):
    """The grid and the marks after these steps, each of which must change just what is there."""
    grid, struck = from_line(puzzle), [set() for _ in puzzle]
    marks = pencil_marks(grid)
    for step in steps:
        changes = step["placements"] + step["eliminations"]
        assert changes and all(one["symbol"] in marks[one["cell"]] for one in changes)
        for one in step["placements"]:
            grid[one["cell"]] = one["symbol"]
        for one in step["eliminations"]:
            struck[one["cell"]].add(one["symbol"])
        marks = [left - gone for left, gone in zip(pencil_marks(grid), struck)]
    return grid, marks


def as_marks(grid, marks):
    """The line of 729 places."""
    cells = [left or {symbol} for symbol, left in zip(grid, marks)]
    return "".join(str(one) if one in cell else "." for cell in cells for one in range(1, 10))


def first_strike(puzzle):
    steps = explanations()[puzzle]["steps"]
    return steps, next(i for i, step in enumerate(steps) if step["eliminations"])


def test_the_steps_solve_the_puzzle_and_make_up_its_grade():
    grades = json_answers("grade", *GRADED)
    for (puzzle, shown), graded in zip(explanations().items(), grades, strict=True):
        steps, grade = shown["steps"], graded["grade"]
        assert is_solved(play(puzzle, steps)[0], 3, 3)
        assert shown["grade"] == grade
        assert max(step["rating"] for step in steps) == grade["rating"]
        assert max((step["tier"] for step in steps), key=TIERS.index) == grade["tier"]


def test_the_text_has_a_line_for_each_step_and_then_the_grade():
    *shown, last = answers("explain", EXPERT)
    steps = explanations()[EXPERT]["steps"]
    for number, (line, step) in enumerate(zip(shown, steps, strict=True), 1):
        name = step["technique"][0].upper() + step["technique"][1:]
        assert line == f"{number}. {name} ({step['rating']:.1f}): {step['text']}"
    assert last == f"Solved. Its grade is {GRADED[EXPERT]}."


def test_a_sentence_names_the_cells_of_its_links_and_of_its_conclusion():
    for step in (step for shown in explanations().values() for step in shown["steps"]):
        named = {one["cell"] for one in step["links"] + step["placements"] + step["eliminations"]}
        assert named <= set(cells_named(step["text"], 9))


def test_a_chain_shows_only_links_that_its_conclusion_needs():
    steps = explanations()[FORCING]["steps"]
    chains = [step for step in steps if step["technique"] == "dynamic forcing chain"]
    assert chains
    for step in chains:
        links = step["links"]
        dead_end = range(len(links) - len(step["cells"]) * len(step["symbols"]), len(links))
        used = {premise for link in links for premise in link["from"]}
        assert sorted(used) + list(dead_end) == list(range(len(links)))
        assert [i for i, link in enumerate(links) if not link["from"]] == [0]


def test_a_hint_that_fills_a_cell_is_one_line():
    assert answers("explain", UNIQUE, options=["--next"]) == [
        "Hidden single (1.2): The only place for 3 in box 1 is r1c1."
    ]


def test_a_hint_that_fills_no_cell_tells_where_it_leads():
    steps, at = first_strike(HARD)
    stuck = as_line(play(HARD, steps[:at])[0])
    number, filling = next((i, one) for i, one in enumerate(steps[at:], 1) if one["placements"])
    cell = filling["placements"][0]["cell"]
    hint, outlook = answers("explain", stuck, options=["--next"])
    assert hint.endswith(steps[at]["text"])
    assert cells_named(outlook, 9) == [cell] and f" step {number};" in outlook
    assert json_answers("explain", stuck, options=["--next"]) == [
        {"verdict": "unique", "next_cell": cell, "steps": [steps[at]]}
    ]


def test_it_goes_on_from_pencil_marks():
    steps, at = first_strike(EXPERT)
    marked = as_marks(*play(EXPERT, steps[: at + 1]))
    [shown] = json_answers("explain", marked, options=["--next"])
    assert shown["steps"] == [steps[at + 1]]


def test_it_points_out_marks_that_a_filled_cell_rules_out():
    marks = "1 234 234 234\n234 234 1234 1234\n234 1234 1234 1234\n234 1234 1234 1234\n"
    notice = "First strike that symbol from the cells that see r1c1."
    assert notice not in run("explain", stdin=marks.encode()).out.decode()
    stale = marks.replace("1 234", "1 1234", 1)
    assert run("explain", stdin=stale.encode()).out.decode().splitlines()[0].endswith(notice)


def test_a_chain_names_its_cell_again_after_an_aside():
    puzzle = b"2....48...95..7.3....6.........1.....43.....5.6.3.84..47.2..5....6.......2....69."
    shown = run("explain", stdin=puzzle).out.decode()
    assert re.search(r"(r.c.) is not . \(as r.c. is .\), so \1 is", shown)
    assert "), so it is" not in shown


def test_it_speaks_in_the_symbols_of_the_puzzle():
    word = UNIQUE.translate(str.maketrans("1234", "WORD"))
    [hint] = answers("explain", word, options=["--next", "--symbols=WORD"])
    assert hint.endswith("The only place for R in box 1 is r1c1.")


def test_where_no_technique_applies_it_says_so():
    [shown] = json_answers("explain", BEYOND, status=3)
    grid, marks = play(BEYOND, shown["steps"])
    assert not shown["grade"]["finished"]
    stop = f"No technique applies, with {grid.count(0)} cells left."
    assert answers("explain", BEYOND, status=3)[-1].startswith(stop)
    [line] = answers("explain", as_marks(grid, marks), status=3, options=["--next"])
    assert line.startswith(stop)


@pytest.mark.parametrize("puzzle, steps", [(NONE, 0), (MULTIPLE, 0), (".1.....3...2....", 6)])
def test_without_a_unique_solution_it_ends_with_the_reason_of_check(puzzle, steps):
    verdict, reason = answers("check", puzzle, status=1)[0].split(" because ")
    shown = answers("explain", puzzle, status=1)
    assert len(shown) == steps + 1 and shown[-1].endswith(f" {reason}.")
    [data] = json_answers("explain", puzzle, status=1)
    assert len(data.pop("steps")) == steps
    assert data == {"verdict": verdict, "reason": reason}


def test_a_blank_line_parts_puzzles_and_a_full_one_has_no_steps():
    first, blank, *_ = answers("explain", SOLVED, UNIQUE)
    assert re.fullmatch("The grid is full and right, .*", first) and blank == ""


def test_a_timeout_ends_a_long_hunt():
    result = run("explain", "--timeout", 0.2, stdin=as_csv([0] * 49**2))
    assert result.status == 3 and b"the time ran out after 0.2 s" in result.out
