"""Finding, finishing and drawing tours from a key; hints; and calls that are refused."""

import json
import re
import shlex
from collections import Counter
from pathlib import Path

import pytest

from .knight import Board, Tour, grid_rows, hide, tour, tours
from .program import CHEAP, KEY, PHRASE, error, output, run, snapshot, text

TRAPPED = "c2 b4 d5 e3 f5 d4 b3 a1"


@pytest.mark.parametrize("board", [Board(1, 1), Board(12, 3), Board(3, 26), Board(10, 27)], ids=str)
def test_every_format_of_text_holds_the_same_tour(board):
    call = ("tour", "--board", board)
    found = tour(*call[1:])
    rows = [list(map(str, row)) for row in found.table]
    assert (found.board, found.route[0]) == (board, (board.rows - 1, 0))
    assert text(*call, "--format=moves") == " ".join(found.names) + "\n"
    assert text(*call, "--format=csv") == "".join(",".join(row) + "\n" for row in rows)
    grid = text(*call)
    title, *lines = grid.splitlines()
    assert title == f"# {found.summary}" and grid_rows(grid) == rows
    assert len(set(map(len, lines))) == 1


def test_the_board_is_a_chessboard_and_a_square_has_two_names():
    found = tour("--start=e4")
    assert (found.board, found.route[0]) == ((8, 8), (4, 4))
    assert tour("--start=R5C5", "--board=8").route == found.route
    assert tour("--start=E4", "--board=8×8").route == found.route


@pytest.mark.parametrize("board, start", [("5x6", "c3"), ("10x3", "b7"), ("51x60", "r20c31")])
@pytest.mark.parametrize("key", [(), KEY], ids=["plain", "keyed"])
def test_a_closed_tour_starts_where_it_is_told(board, start, key):
    found = tour("--board", board, "--start", start, "--closed", *key)
    assert found.closed and (str(found.board), found.names[0]) == (board, start)


@pytest.mark.parametrize(
    "options, reason",
    [
        ("--board 1x2000", "single line"),
        ("--board 2000x2", "two lines"),
        ("--board 3", "centre"),
        ("--board 4", "4x4 has no tour: a search"),
        ("--board 1999 --closed", "no closed tour: each move changes colour"),
        ("--board 2000x4 --closed", "four wide"),
        ("--board 3x8 --closed", "3x8 has no closed tour"),
        ("--board 1999 --start r1c2", "corners' colour"),
        ("--board 5 --route b1,c3", "starts at b1"),
        ("--board 4x2000 --start r2c9", "outer lines"),
        ("--board 3x7 --start d2", "starts at d2 (r2c4)"),
        ("--board 5 --closed --number 2", "no closed tour"),
    ],
)
def test_no_tour_is_a_reason_and_status_1(options, reason):
    assert reason in error("tour", *options.split(), "-o", "out", status=1)
    assert snapshot().keys() == {"phrase"}


@pytest.mark.parametrize(
    "options, hint",
    [
        ("--board 0", "1 to 2000"),
        ("--board 8x2001", "1 to 2000"),
        ("--board 4294967304", "4294967304"),
        ("--board 8x", '"8x"'),
        ("--start 4e", '"4e"'),
        ("--start i1", "i1 is off the 8x8 board"),
        ("--start r0c1", "r0c1 is off"),
        ("--start z9 --route a1", "z9 is off"),
        ("--route ''", "no route"),
        ("--route 'a1 b3 b4'", "move 3, from b3 to b4, is not a knight's move"),
        ("--route 'r1c1 r2c2'", "move 2, from r1c1 to r2c2"),
        ("--route 'a1 b3 c5 b3'", "move 4 repeats b3, which was move 2"),
        ("--route 'g1 i2'", "move 2, i2, is off the 8x8 board"),
        ("--route 'a1 b3 oops'", '"oops" is no square'),
        ("--route 'a1 b3 \N{CYRILLIC SMALL LETTER ES}5'", "is no square"),
        ("--route missing.txt", "missing.txt: cannot read"),
        ("--route a1 --random", "--route does not go with --random"),
        ("--hint", "--start or --route"),
        ("--hint --start a1 --format csv", "text or json"),
        ("--check - --start a1", "--check does not go with --start"),
        ("--reveal - --route -", "standard input"),
        ("--syllables", "--hide or --reveal"),
        ("--format sdk", "grid, csv, moves, json, svg, png or pdf"),
        ("--number 2", "--passphrase-file"),
        (f"--number {2**64 - 1} --count 2", "past the last number"),
        ("--recipe 'passdoku/1 tour board=5 number=1'", "board=5x5 number=1"),
        ("--recipe 'passdoku/1 sudoku box=3x3 number=1'", "a tour's recipe"),
        (
            "--recipe 'passdoku/1 tour board=5x5 number=1' --closed",
            "--recipe does not go with --closed",
        ),
    ],
)
def test_a_wrong_call_gets_one_line_that_helps(options, hint):
    assert hint in error("tour", *shlex.split(options))


@pytest.mark.parametrize(
    "moves", ["e4 f6 g4", "E4,F6,G4", "r5c5-r3c6-r5c7", "1. Ne4 2. Nf6 3. Ng4", "1.Ne4 2.Nf6 3.Ng4"]
)
def test_a_route_is_kept_and_finished(moves):
    made = json.loads(output("tour", "--route", moves, "--closed", "--format=json"))
    found = Tour.of_json(made)
    assert found.closed and found.names[:3] == ["e4", "f6", "g4"]
    assert (made["taken_back"], made["proved_fewest"]) == (0, True)


@pytest.mark.parametrize("moves", ["f6 g4", "e4 f6 g4"])
def test_a_route_may_leave_out_the_start(moves):
    assert tour("--start=e4", "--route", moves).names[:3] == ["e4", "f6", "g4"]


@pytest.mark.parametrize(
    "moves, options, back, remark",
    [
        (TRAPPED, [], 2, "2 moves, to move 6, d4"),  # b3 is the only way left to a1
        ("a1 b3 d4 c2 e3", ["--closed"], 2, "2 moves, to move 3, d4"),
    ],
)
def test_moves_that_are_taken_back_are_counted(moves, options, back, remark):
    result = run("tour", "--route", moves, *options, "--format=json")
    assert result.status == 0
    assert result.remarks == [f"passdoku: took back {remark}; that is proved the fewest"]
    made, kept = json.loads(result.out), moves.split()[:-back]
    assert (made["taken_back"], made["proved_fewest"]) == (back, True)
    assert Tour.of_json(made).names[: len(kept)] == kept and (made["closed"] or not options)


@pytest.mark.parametrize("size, moves", [((8, 8), "e4 f6 g4"), ((5, 27), "r1c27 r3c26")])
def test_a_hint_lists_the_legal_moves_with_the_fewest_onward_first(size, moves):
    board = Board(*size)
    route = [board.square(name) for name in moves.split()]
    right = {board.name(to): len(board.free_moves([*route, to])) for to in board.free_moves(route)}
    call = ("tour", "--board", board, "--route", moves, "--hint")
    listed = json.loads(output(*call, "--format=json"))["moves"]
    assert {move["square"]: move["onward"] for move in listed} == right
    assert [move["onward"] for move in listed] == sorted(right.values())
    assert text(*call) == "".join("{square} {onward}\n".format(**move) for move in listed)


def test_a_trapped_knight_gets_no_hint():
    assert "trapped on a1" in error("tour", "--route", TRAPPED, "--hint", status=1)


def test_a_knight_that_has_finished_is_not_trapped():
    call = ("tour", "--board=5", "--hint", "--route", " ".join(tour("--board=5").names))
    assert "complete" in error(*call, status=0)
    assert "not closed" in error(*call, "--closed", status=1)


def test_a_series_is_numbered_and_each_recipe_makes_its_tour_again():
    call = ("tour", *KEY, "--format=json")
    options = ("--board=6", "--closed", "--start=b2")
    lines = text(*call, *options, "--number=4", "--count=2").splitlines(keepends=True)
    assert len(lines) == 2 and text(*call, *options, "--number=5") == lines[1]
    for number, line in enumerate(lines, 4):
        recipe = f"passdoku/1 tour board=6x6 number={number} closed=yes start=r5c2"
        assert json.loads(line)["recipe"] == recipe
        assert text(*call, "--recipe", recipe) == line


def test_a_passphrase_gives_the_tour_of_its_key():
    secret = (*PHRASE, *CHEAP, "--salt", "café")
    key = re.search(r"[0-9a-f]{64}", text("key", *secret))[0]
    made = json.loads(output("tour", *secret, "--format=json"))
    assert made["salt"] == "café"
    assert made["moves"] == tour("--key", key, "--key-check", made["key_check"]).names
    assert made["moves"] != tour(*KEY).names
    assert "wrong key" in error("tour", *KEY, "--key-check", made["key_check"], status=1)


def test_a_random_tour_comes_again_from_the_printed_passphrase():
    result = run("tour", "--random", *CHEAP)
    assert output("tour", "--passphrase", result.err.split()[1], *CHEAP) == result.out


def test_the_tours_of_a_key_vary():
    series = tours(*KEY, "--count=40")
    assert len({tuple(found.route) for found in series}) == 40
    assert len({found.route[0] for found in series}) > 20


def test_the_tour_of_a_key_shows_no_tiling():
    """As many moves cross the edges of the 4x4 blocks as cross the lines within them."""
    route = tour(*KEY, "--board=64").route
    for axis in 0, 1:
        steps = [sorted((one[axis], other[axis])) for one, other in zip(route, route[1:])]
        crossings = Counter(line % 4 for low, high in steps for line in range(low, high))
        assert min(crossings[line] for line in range(4)) > 0.75 * max(crossings.values())


@pytest.mark.parametrize("options", ["--count=30", "--count=5 --format=csv", "--board=70"])
def test_jobs_never_change_the_output(options):
    call = ("tour", *KEY, *options.split())
    assert output(*call, "--jobs=1") == output(*call, "--jobs=3")


def test_a_series_goes_on_across_batches():
    call = ("tour", *KEY, "--board=150", "--format=csv")
    *_, last = boards = text(*call, "--count=3", "--jobs=1").split("\n\n")
    assert len(set(boards)) == 3 and last == text(*call, "--number=3")


@pytest.mark.parametrize("name, kind", [("t.csv", "csv"), ("T.JSON", "json"), ("t.txt", "grid")])
def test_the_ending_chooses_the_format(name, kind):
    assert output("tour", "-o", name) == b""
    assert Path(name).read_bytes() == output("tour", "--format", kind)


@pytest.mark.parametrize(
    "options",
    [
        "--route route -o route",
        "--route route --hint -o route",
        "--check route -o route",
        "--reveal note -o note",
        "--reveal note --route route -o route",
    ],
)
def test_an_input_is_never_replaced(options):
    Path("route").write_text("a1\n")
    Path("note").write_bytes(hide("hello"))
    before = snapshot()
    assert "is the input too" in error("tour", *options.split(), "--force")
    assert snapshot() == before
