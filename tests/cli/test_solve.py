"""What solve answers, against a search in Python."""

import signal
from pathlib import Path
from subprocess import PIPE

import pytest

from .program import TIMEOUT, output, run, running, snapshot, text
from .samples import MULTIPLE, NONE, NOTORIOUS, SMALL_BOXES, SOLVED, UNIQUE
from .samples import as_csv, as_line, drafts, fits, from_line, full_grid, lines, objects
from .samples import out_of_reach, thinned
from .sudoku import is_solved, read_csv, solutions

each_small_box = pytest.mark.parametrize("h, w", SMALL_BOXES)


def solve_drafts(h, w, *options):
    batch = lines(*(as_line(puzzle) for puzzle, _ in drafts(h, w)))
    return run("solve", "--box", f"{h}x{w}", *options, stdin=batch)


def lists_of(result):
    return [list(map(from_line, part.split())) for part in result.out.decode().split("\n\n")]


@each_small_box
def test_output_k_answers_puzzle_k_and_remarks_name_their_lines(h, w):
    result = solve_drafts(h, w)
    [answers], remarks = lists_of(result), iter(result.remarks)
    for line, (answer, (puzzle, every)) in enumerate(zip(answers, drafts(h, w), strict=True), 1):
        assert answer in (every or [puzzle])
        if len(every) != 1:
            remark = next(remarks)
            assert f"line {line}: " in remark
            assert ("multiple solutions" if every else "no solution, because") in remark
    assert (result.status, list(remarks)) == (1, [])


@each_small_box
def test_all_lists_every_solution_once(h, w):
    listed = lists_of(solve_drafts(h, w, "--all"))
    for found, (puzzle, every) in zip(listed, drafts(h, w), strict=True):
        assert sorted(found) == sorted(every or [puzzle])


@pytest.mark.parametrize("h, w", [(2, 3), (3, 3)])
def test_limit_lists_the_first_few_of_all(h, w):
    whole = lists_of(solve_drafts(h, w, "--all"))
    assert max(map(len, whole)) > 3
    for limit in 2, 3:
        assert lists_of(solve_drafts(h, w, "--limit", limit)) == [part[:limit] for part in whole]


def test_limit_1_does_not_look_for_a_second_solution():
    assert is_solved(from_line(text("solve", "--limit", 1, stdin=lines(MULTIPLE)).strip()), 2, 2)


def test_in_json_each_solution_stands_beside_its_puzzle():
    result = run("solve", "--all", "--format=json", stdin=lines(UNIQUE, NONE, MULTIPLE))
    first, second, *rest = objects(result.out)
    assert (first["puzzle"], first["solution"]) == (from_line(UNIQUE), from_line(SOLVED))
    assert second["puzzle"] == from_line(NONE) and "solution" not in second
    assert all(one["puzzle"] == [0] * 16 for one in rest)
    assert sorted(one["solution"] for one in rest) == sorted(solutions([0] * 16, 2, 2))


@pytest.mark.parametrize("puzzle, verdict", NOTORIOUS.items())
def test_a_notorious_puzzle_is_answered(puzzle, verdict):
    result = run("solve", stdin=lines(puzzle))
    assert len(result.remarks) == (verdict != "unique")
    if verdict == "none":
        assert (result.status, result.out) == (1, lines(puzzle))
    else:
        [[answer]] = lists_of(result)
        assert result.status == 0 and is_solved(answer, 3, 3) and fits(answer, from_line(puzzle))


@pytest.mark.parametrize(
    "h, w", [(3, 3), (3, 4), (4, 4), (5, 5), (7, 5), (7, 7), (2, 31), (32, 2), (4, 16), (8, 8)]
)
def test_empty_and_nearly_empty_grids_are_filled(h, w):
    puzzles = [thinned(h, w, clues, seed=clues) for clues in (0, 1, h * w)]
    result = run("solve", "--box", f"{h}x{w}", stdin=as_csv(*puzzles))
    assert (result.status, result.err.count("multiple solutions")) == (0, len(puzzles))
    for shown, puzzle in zip(result.out.decode().split("\n\n"), puzzles, strict=True):
        assert is_solved(read_csv(shown), h, w) and fits(read_csv(shown), puzzle)


def test_a_25x25_that_stalls_a_plain_search_gets_the_same_solution_in_every_run():
    puzzle = thinned(5, 5, 270)
    first, second = output("solve", "--limit=1", stdin=as_csv(puzzle, puzzle)).split(b"\n\n")
    assert first + b"\n" == second == output("solve", "--limit=1", stdin=as_csv(puzzle))
    answer = read_csv(first.decode())
    assert is_solved(answer, 5, 5) and fits(answer, puzzle)


def test_a_full_grid_is_its_own_solution():
    grids = as_csv(full_grid(3, 3), full_grid(8, 8))
    assert output("solve", stdin=grids) == grids


def test_a_timeout_echoes_its_puzzle_and_counts_anew_for_the_next():
    hard = out_of_reach()
    result = run("solve", "--timeout", 0.3, "--jobs", 1, stdin=as_csv(hard, from_line(UNIQUE)))
    assert (result.status, result.out) == (3, as_csv(hard, from_line(SOLVED)))
    [remark] = result.remarks
    assert "line 1: undecided after 0.3 s" in remark


def test_a_timeout_ends_an_endless_list_and_keeps_what_was_found():
    result = run("solve", "--all", "--timeout", 0.1, stdin=lines("." * 256))
    found = result.out.decode().split()
    assert result.status == 3 and "undecided" in result.err
    assert len(set(found)) == len(found) and is_solved(from_line(found[-1]), 4, 4)


def test_an_endless_list_streams_and_stops_quietly_when_its_pipe_closes():
    Path("empty").write_bytes(lines("." * 81))
    with running("solve", "--all", "empty") as process:
        assert is_solved(from_line(process.stdout.readline().decode().strip()), 3, 3)
        process.stdout.close()
        assert process.wait(TIMEOUT) == -signal.SIGPIPE
        assert process.stderr.read() == b""


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_ends_a_search_and_leaves_no_file(jobs):
    before = snapshot()
    with running("solve", "--jobs", jobs, "-o", "out", stdin=PIPE) as process:
        process.stdin.write(lines(NONE, "") + as_csv(out_of_reach()) + b"\n")
        assert b"no solution" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(TIMEOUT) == -signal.SIGINT
    assert snapshot() == before
