"""The verdicts of check and its reasons for them, against a search in Python."""

import re
from itertools import combinations

import pytest

from .program import run, text
from .samples import MULTIPLE, NONE, NOTORIOUS, SMALL_BOXES, SOLVED, UNIQUE, UNREADABLE
from .samples import as_csv, as_line, cells_named, clashes, drafts, from_line, full_grid, lines
from .samples import out_of_reach, verdicts
from .sudoku import solutions

each_small_box = pytest.mark.parametrize("h, w", SMALL_BOXES)


def check(puzzles, h, w, *options):
    result = run("check", "--box", f"{h}x{w}", *options, stdin=as_csv(*puzzles))
    answers = result.out.decode().splitlines()
    assert (result.remarks, len(answers)) == ([], len(puzzles))
    return answers


def check_drafts(h, w, *options):
    """Triples of the answer, the puzzle and its solutions."""
    puzzles, solved = zip(*drafts(h, w))
    return list(zip(check(puzzles, h, w, *options), puzzles, solved))


def clashes_named(answer, n):
    found = re.findall(r"(row|column|box) (\d+) has (\d+) in ([^;]*)", answer)
    return {(kind, int(i), int(symbol)): cells_named(cells, n) for kind, i, symbol, cells in found}


def differences(one, other):
    return [cell for cell in range(len(one)) if one[cell] != other[cell]]


@each_small_box
def test_each_verdict_and_its_reason_are_true(h, w):
    for answer, puzzle, every in check_drafts(h, w):
        assert answer.split()[0] == ["none", "unique", "multiple"][min(len(every), 2)]
        assert clashes_named(answer, h * w) == clashes(puzzle, h, w)
        if len(every) == 1:
            assert f" {len(puzzle) - puzzle.count(0)} clues" in answer
        if len(every) > 1:
            named = cells_named(answer, h * w)
            assert any(named == differences(*pair) for pair in combinations(every, 2))


@each_small_box
def test_count_prints_just_the_number_up_to_the_limit(h, w):
    for answer, _, every in check_drafts(h, w, "--count"):
        assert answer == str(len(every))
    for answer, _, every in check_drafts(h, w, "--count", "--limit", 3):
        assert answer == str(min(len(every), 3))


def test_without_a_limit_counting_stops_at_a_million_and_warns():
    result = run("check", "--count", stdin=lines("." * 81))
    assert (result.status, result.out) == (1, b"1000000\n")
    [warning] = result.remarks
    assert "--limit" in warning


@pytest.mark.parametrize("h, w", [(2, 2), (3, 2), (3, 3)])
def test_minimal_names_the_clues_that_could_go(h, w):
    puzzles = [puzzle for puzzle, every in drafts(h, w) if len(every) == 1][:6]
    for answer, puzzle in zip(check(puzzles, h, w, "--minimal"), puzzles):
        without = {c: puzzle[:c] + [0] + puzzle[c + 1 :] for c, clue in enumerate(puzzle) if clue}
        spare = [cell for cell, rest in without.items() if len(solutions(rest, h, w)) == 1]
        assert answer.startswith("unique ") and cells_named(answer, h * w) == spare


def test_minimal_says_so_if_no_clue_could_go_and_adds_nothing_to_other_verdicts():
    puzzles = list(map(from_line, [UNIQUE, MULTIPLE, NONE]))
    first, *rest = check(puzzles, 2, 2, "--minimal")
    assert first.endswith("it is minimal") and rest == check(puzzles[1:], 2, 2)


def test_the_notorious_puzzles():
    assert verdicts(run("check", stdin=lines(*NOTORIOUS))) == list(NOTORIOUS.values())


def test_an_empty_grid_of_every_size_has_multiple_solutions():
    sizes = sorted({h * w for h in range(2, 9) for w in range(h, 64 // h + 1)})
    result = run("check", stdin=as_csv(*([0] * n * n for n in sizes)))
    assert (verdicts(result), result.err) == (["multiple"] * len(sizes), "")


@pytest.mark.parametrize("h, w", [(2, 3), (3, 2), (3, 3), (8, 8)])
def test_a_clash_is_named_by_its_row_column_or_box(h, w):
    n = h * w
    last = n * n - 1
    partners = {"row": last - n + 1, "column": n - 1, "box": last - n - 1}
    puzzles = [[n * (c in (other, last)) for c in range(n * n)] for other in partners.values()]
    for answer, (kind, other) in zip(check(puzzles, h, w), partners.items()):
        assert answer.startswith("none ")
        assert clashes_named(answer, n) == {(kind, n, n): [other, last]}


def test_only_ten_clashes_are_named():
    [answer] = check([[1] * 81], 3, 3)
    assert len(clashes_named(answer, 9)) == 10 and answer.endswith("17 more")


def test_a_clash_is_told_in_the_symbols_of_the_puzzle():
    result = run("check", "--symbols=WORD", stdin=lines("D..D" + "." * 12))
    assert result.out == b"none because row 1 has D in r1c1 and r1c4\n"


@pytest.mark.parametrize(
    "puzzle, reason",
    [
        (".23456789" + "." * 63 + "1........", "no symbol is left for r1c1"),
        ("12.....3..3.....", "row 1 has no place for 3"),
    ],
)
def test_without_a_clash_it_names_what_cannot_be_filled(puzzle, reason):
    result = run("check", stdin=lines(puzzle))
    assert result.out.decode() == f"none because {reason}\n"


@pytest.mark.parametrize("h, w", [(2, 2), (2, 3), (3, 3), (8, 8)])
def test_a_full_grid_needs_its_boxes_too(h, w):
    n = h * w
    latin_square = [(r + c) % n + 1 for r in range(n) for c in range(n)]
    right, wrong = check([full_grid(h, w), latin_square], h, w)
    assert right.startswith("unique ") and "full" in right
    named = clashes_named(wrong, n)
    assert wrong.startswith("none ") and {kind for kind, _, _ in named} == {"box"}
    assert named.items() <= clashes(latin_square, h, w).items()


def test_a_large_grid_with_two_symbols_erased_has_a_second_solution_in_their_cells():
    puzzle = [symbol if symbol > 2 else 0 for symbol in full_grid(8, 8)]
    [answer] = check([puzzle], 8, 8)
    named = cells_named(answer, 64)
    assert answer.startswith("multiple ") and 4 <= len(named) <= 81
    assert not any(puzzle[cell] for cell in named)


def test_only_the_marked_candidates_are_tried():
    solution = full_grid(3, 3)
    only = [as_line([s * (s == symbol) for s in range(1, 10)]) for symbol in solution]
    marks = ["123456789"] * 9 + only[9:]
    wrong = [as_line([s * (s != solution[0]) for s in range(1, 10)]), *marks[1:]]
    result = run("check", stdin=lines("".join(marks), "".join(wrong)))
    assert verdicts(result) == ["unique", "none"]


@pytest.mark.parametrize("options", [[], ["--count"], ["--count", "--limit=1"], ["--minimal"]])
@pytest.mark.parametrize(
    "puzzles, status",
    [([UNIQUE, SOLVED], 0), ([MULTIPLE, UNIQUE], 1), ([UNIQUE, NONE], 1), ([UNREADABLE, NONE], 2)],
)
def test_the_status_is_0_only_if_all_are_unique(puzzles, status, options):
    assert run("check", *options, stdin=lines(*puzzles)).status == status


@pytest.mark.parametrize("options", [[], ["--count"]])
def test_a_timeout_is_undecided_and_its_status_wins_over_1(options):
    batch = as_csv(from_line(NONE), out_of_reach(), from_line(NONE))
    result = run("check", "--timeout", 0.2, *options, stdin=batch)
    before, undecided, after = result.out.decode().splitlines()
    assert undecided.startswith("undecided after 0.2 s") and before == after
    assert result.status == 3


def test_the_status_of_an_unreadable_puzzle_wins_over_a_timeout():
    batch = lines(UNIQUE, UNREADABLE, "") + as_csv(out_of_reach())
    result = run("check", "--timeout", 0.2, stdin=batch)
    assert (result.status, verdicts(result)) == (2, ["unique", "undecided", "undecided"])


def test_a_timeout_that_does_not_run_out_changes_nothing():
    assert text("check", "--timeout", 600, stdin=lines(UNIQUE)) == "unique with 4 clues\n"
