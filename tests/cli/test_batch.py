"""Many puzzles and many files: their order, streaming, errors among them, and -o."""

import json
import os
import re
import select
from pathlib import Path
from subprocess import PIPE

import pytest

from .program import TIMEOUT, error, output, run, running, snapshot
from .samples import MULTIPLE, NONE, SOLVED, UNIQUE, UNREADABLE
from .samples import as_csv, as_line, as_rows, drafts, fits, from_line, full_grid, lines, objects
from .samples import read, thinned, verdicts

each_command = pytest.mark.parametrize("command", ["solve", "check", "convert"])
NINE = as_line(thinned(3, 3, 70))
CSV = as_rows(from_line(UNIQUE))


@pytest.fixture(autouse=True)
def input_and_old_output(in_own_folder):
    Path("in").write_bytes(lines(UNIQUE))
    Path("old").write_bytes(b"precious")


@each_command
def test_jobs_never_change_the_output_the_remarks_or_the_status(command):
    puzzles = [as_line(puzzle) for box in [(3, 3), (2, 3)] for puzzle, _ in drafts(*box)]
    batch = lines(*[*puzzles, UNREADABLE, "." * 256] * 25)
    alone = run(command, "--jobs", 1, stdin=batch)
    assert alone.out.count(b"\n") == batch.count(b"\n") - 25 * (command == "convert")
    for jobs in 2, 16:
        assert run(command, "--jobs", jobs, stdin=batch) == alone


def test_quick_answers_wait_for_a_slow_one_before_them():
    puzzles = [thinned(5, 5, 270), *(thinned(3, 3, 30, seed) for seed in range(1500))]
    shown = output("solve", "--limit=1", "--jobs=4", "--format=json", stdin=as_csv(*puzzles))
    for answer, puzzle in zip(objects(shown), puzzles, strict=True):
        assert answer["puzzle"] == puzzle and fits(answer["solution"], puzzle)


@pytest.mark.parametrize("jobs", [1, 4])
@pytest.mark.parametrize(
    "question",
    [NINE + "\n", CSV + "\n", json.dumps({"puzzle": from_line(UNIQUE)}) + "\n"],
    ids=["line", "csv", "json"],
)
def test_each_answer_comes_before_the_next_puzzle_is_sent(question, jobs):
    with running("check", "--jobs", jobs, stdin=PIPE) as process:
        for _ in range(3):
            process.stdin.write(question.encode())
            assert select.select([process.stdout], [], [], TIMEOUT)[0], "it waits for more"
            assert process.stdout.readline().startswith(b"unique ")
        assert process.communicate(timeout=TIMEOUT) == (b"", b"")
        assert process.returncode == 0


def test_files_and_standard_input_are_answered_in_order_each_in_its_own_format():
    Path("a.csv").write_text(CSV.rstrip("\n"))
    shown = output("solve", "in", "a.csv", "-", "in", stdin=lines(NINE)).decode()
    expected = [SOLVED, as_rows(from_line(SOLVED)), as_line(full_grid(3, 3)), SOLVED]
    assert shown.split() == " ".join(expected).split()
    assert output("check", "--count", stdin=shown.encode()) == b"1\n" * 4


def test_a_grid_does_not_run_on_into_the_next_file():
    rows = CSV.splitlines()
    Path("top").write_bytes(lines(*rows[:2]))
    Path("bottom").write_bytes(lines(*rows[2:]))
    result = run("convert", "top", "bottom")
    assert (result.status, result.out) == (2, b"")
    assert [re.match(r"passdoku: (\w+)", line)[1] for line in result.remarks] == ["top", "bottom"]


@pytest.mark.parametrize(
    "content, why",
    [(None, "No such file"), (b"", "no puzzle"), (b"PK\3\4\x14\0\6\0\x08\0\0\0!\0", "CSV")],
)
def test_a_bad_file_does_not_lose_the_others(content, why):
    if content is not None:
        Path("bad").write_bytes(content)
    result = run("solve", "in", "bad", "in")
    assert (result.status, read(result.out)) == (2, [from_line(SOLVED)] * 2)
    [remark] = result.remarks
    assert remark.startswith("passdoku: bad") and why in remark


@pytest.mark.parametrize("place", [0, 1, 2], ids=["first", "between", "last"])
@pytest.mark.parametrize(
    "good, bad",
    [
        pytest.param(NINE, NINE[:-1], id="short line"),
        pytest.param(NINE, NINE + "1", id="long line"),
        pytest.param(NINE, NINE[:40] + "?" + NINE[41:], id="strange symbol"),
        pytest.param(UNIQUE, UNREADABLE, id="strange symbol in a 4x4"),
        pytest.param(CSV, CSV.replace("3", "7"), id="large number"),
        pytest.param(CSV, CSV.replace(",,,3\n", ""), id="lost row"),
        pytest.param("2x2:a1e3c2a4b", "2x2:a1e3c2a4", id="solo"),
        pytest.param(f'{{"puzzle":"{UNIQUE}"}}', '{"puzzle":[1,2,3]}', id="json cells"),
        pytest.param(f'{{"puzzle":"{UNIQUE}"}}', '{"puzzle":[1,2,', id="json cut short"),
    ],
)
def test_a_bad_puzzle_keeps_its_place_and_loses_no_other(good, bad, place):
    before, after = [good] * place, [good] * (2 - place)
    result = run("check", stdin=lines(*before, bad, *after))
    assert verdicts(result) == ["unique"] * len(before) + ["undecided"] + ["unique"] * len(after)
    assert (result.status, len(result.remarks)) == (2, 1)


def test_a_damaged_puzzle_is_not_taken_for_the_title_of_a_grid_below_it():
    result = run("check", stdin=lines(UNREADABLE, "", CSV))
    assert (result.status, verdicts(result)) == (2, ["undecided", "unique"])


def test_solve_leaves_a_stand_in_for_a_bad_puzzle_and_convert_leaves_it_out():
    batch = lines(UNIQUE, UNREADABLE, UNIQUE)
    assert run("solve", stdin=batch)[:2] == (2, lines(SOLVED, UNREADABLE, SOLVED))
    assert run("convert", stdin=batch)[:2] == (2, lines(UNIQUE, UNIQUE))
    _, comment, _ = run("solve", "--format=csv", stdin=batch).out.decode().split("\n\n")
    assert re.fullmatch(r"# .*line 2", comment)
    _, stand_in, _ = objects(run("solve", "--format=json", stdin=batch).out)
    assert list(stand_in) == ["error"] and "line 2" in stand_in["error"]


@each_command
def test_an_error_names_file_line_and_cell(command):
    Path("week.csv").write_text("Monday\n" + CSV + "\nTuesday\n" + CSV.replace(",,,2", ",,9,2"))
    result = run(command, "in", "week.csv")
    [remark] = result.remarks
    assert result.status == 2
    assert remark.startswith('passdoku: week.csv, line 10, cell 3 (r3c3): "9" ')


@each_command
def test_a_file_is_replaced_only_with_force(command):
    before = snapshot()
    assert "--force" in error(command, "in", "-o", "old")
    assert snapshot() == before
    assert output(command, "in", "-o", "old", "--force") == b""
    assert snapshot() == before | {"old": output(command, "in")}


@each_command
def test_no_input_is_ever_replaced_or_appended_to(command):
    Path("second").write_bytes(lines(UNIQUE))
    os.symlink("second", "soft")
    before = snapshot()
    assert "input" in error(command, "in", "second", "-o", "soft", "--force")
    with open("in", "rb") as source:
        assert "input" in error(command, "-o", "in", "--force", stdin=source)
    with open("second", "ab") as appended:
        assert "input" in error(command, "in", "second", stdout=appended)
    assert snapshot() == before


@pytest.mark.parametrize("command", ["solve", "check"])
@pytest.mark.parametrize("puzzle, status", [(NONE, 1), (UNREADABLE, 2)])
def test_the_file_is_kept_with_any_status(command, puzzle, status):
    batch = lines(MULTIPLE, puzzle)
    assert run(command, "-o", "out", stdin=batch)[:2] == (status, b"")
    assert Path("out").read_bytes() == run(command, stdin=batch).out


@each_command
def test_nothing_is_replaced_if_not_one_puzzle_could_be_read(command):
    before = snapshot()
    for content in b"", lines(UNREADABLE):
        error(command, "-o", "old", "--force", stdin=content)
        assert snapshot() == before


@each_command
def test_a_full_disk_is_one_error_however_many_puzzles_follow(command):
    batch = lines(*[UNIQUE] * 20000)
    assert "cannot write: No space" in error(command, "-o", "/dev/full", stdin=batch)
