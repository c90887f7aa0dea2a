"""--check and --route read tours as people and other programs write them."""

import json
import pprint
from pathlib import Path

import pytest

from .knight import Board, Tour, tour, tours
from .program import KEY, error, output, run, text

MOVES = "c1 a2 b4 d5 f4 d3 e5 f3 e1 c2 a1 b3 a5 c4 b2 a4 c5 e4 f2 d1 c3 b5 a3 b1 d2 f1 e3 f5 d4 e2"
TOUR = Tour.of_names(Board(5, 6), MOVES.split())
VALID = f"valid: {TOUR.summary}\n"
FILES = list("abcdef")
RANKED = [[5 - row, *numbers] for row, numbers in enumerate(TOUR.table)]


def table(joint, rows=TOUR.table, line="{}\n"):
    return "".join(line.format(joint.join(map(str, row))) for row in rows)


def with_number(old, new):
    return table(",", [[new if number == old else number for number in row] for row in TOUR.table])


CSV, LIST = table(","), MOVES + "\n"
OBJECT = {"rows": 5, "columns": 6, "moves": TOUR.names}


def check(content, *options):
    data = content if isinstance(content, bytes) else content.encode()
    return run("tour", "--check", "-", *options, stdin=data)


def each(cases):
    return pytest.mark.parametrize("content", cases.values(), ids=cases)


@pytest.mark.parametrize("kind", ["grid", "csv", "moves", "json"])
@pytest.mark.parametrize("board", ["3x4", "11x27"])
def test_a_series_is_read_as_it_was_written(kind, board):
    options = (*KEY, "--board", board, "--count=3")
    Path("saved").write_bytes(output("tour", *options, "--format", kind))
    verdicts = [f"valid: {made.summary}" for made in tours(*options)]
    assert text("tour", "--check", "saved").splitlines() == verdicts


@each(
    {
        "BOM and CRLF": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
        "CR": CSV.replace("\n", "\r"),
        "no last line end": CSV.strip(),
        "UTF-16 with tabs": table("\t").encode("utf-16"),
        "UTF-16 list": ("\ufeff" + LIST).encode("utf-16-be"),
        "Latin-1 comment": f"# café\n{LIST}".encode("latin-1"),
        "semicolons": "sep=;\n" + table(";"),
        "quoted": table('","', line='"{}"\n'),
        "trailing commas": table(",", line="{},\n"),
        "empty row at the end": CSV + ",,,,,\n",
        "title": "My tour,,,,,\n" + CSV,
        "title and empty row": "My tour,,,,,\n,,,,,\n" + CSV,
        "title with a digit": "Knight's tour, 5x6\n" + CSV,
        "files and ranks": table(",", [["", *FILES], *RANKED]),
        "files below": table(" ", [*RANKED, FILES]),
        "from 0": table(" ", [[f"{number - 1:02}" for number in row] for row in TOUR.table]),
        "no-break spaces": table("\xa0"),
        "web table": table(" \t", line="{}\n\n"),
        "Markdown": table(" | ", [["", *FILES], ["---"] * 7, *RANKED], "| {} |\n"),
        "fenced": f"```\n{table(' ')}```\n",
        "boxes": table("│", line="│{}│\n├──┼──┤\n"),
        "NumPy": "[" + table(" ", line=" [{}]\n").strip() + "]\n",
        "nested lists": str(TOUR.table),
        "nested lists in rows": pprint.pformat(TOUR.table),
        "capitals and arrows": " → ".join(TOUR.names).upper(),
        "rows and columns": " ".join(f"r{row + 1}c{column + 1}" for row, column in TOUR.route),
        "numbered": table(". N", enumerate(TOUR.names, 1)),
        "column": table(",", [("move", "square"), *enumerate(TOUR.names, 1)]),
        "comments": table(" # not h8", zip(TOUR.names, " " * 30)),
        "home again": f"{MOVES} {TOUR.names[0]}",
        "JSON list": json.dumps(TOUR.names),
        "indented JSON": json.dumps(OBJECT, indent=2),
    }
)
def test_a_tour_is_read_however_it_was_saved(content):
    assert check(content) == (0, VALID.encode(), "")


@each(
    {
        "pandas": table(",", [["", *range(6)], *([i, *row] for i, row in enumerate(TOUR.table))]),
        "R": table(",", [[f"V{column}" for column in range(1, 7)], *TOUR.table]),
        "coordinates": table(",", TOUR.route),
    }
)
def test_a_tour_in_a_foreign_form_is_read_or_refused_but_not_called_invalid(content):
    assert check(content)[:2] in [(0, VALID.encode()), (2, b"")]


@pytest.mark.parametrize(
    "content, reason",
    [
        ("a1 b3 b4", "move 3, from b3 to b4, is not a knight's move"),
        ("a1 b3 c5 b3", "move 4 repeats b3, which was move 2"),
        ("g1 i2", "move 2, i2, is off the 8x8 board"),
        ("a1 b3", "visits 2 of the 64 squares"),
        ("a1 r1c100", "move 2, r1c100, is off"),
        ("1,2,3,4\n5,6,7,8\n9,10,11,12\n", "move 2, from a3 to b3, is not a knight's move"),
        (json.dumps({"rows": 1, "columns": 1, "moves": ["a1"], "closed": True}), "not closed"),
        (with_number(8, 7), "move 7 is repeated"),
        (with_number(8, ""), "move 8 is on no square"),
        (with_number(8, 88), f"{TOUR.names[7]} has move 88"),
        (with_number(30, ""), f"misses {TOUR.names[-1]}"),
        (json.dumps(OBJECT | {"numbers": list(range(1, 31))}), '"numbers" disagrees'),
    ],
    ids=range(12),
)
def test_a_fault_is_named(content, reason):
    status, verdict, remarks = check(content)
    assert (status, remarks) == (1, "")
    assert verdict.startswith(b"invalid: ") and reason in verdict.decode()


def test_the_largest_int_in_the_first_row_is_named_like_any_wrong_number():
    result = check(with_number(TOUR.table[0][1], 2**31 - 1))
    assert result == (1, b"invalid: b5 has move 2147483647, on a board of 30 squares\n", "")


def test_a_list_that_is_a_move_short_is_not_just_called_off_a_board_that_nobody_named():
    verdict = check(" ".join(tour("--board=12").names[:-1])).out.decode()
    assert "12x12" in verdict or "--board" in verdict


@pytest.mark.parametrize(
    "good, bad",
    [(CSV + "\n", with_number(8, 88) + "\n"), (LIST, " ".join(TOUR.names[:-1]) + "\n")],
    ids=["boards", "lists"],
)
@pytest.mark.parametrize("place", [0, 1])
def test_a_bad_tour_does_not_spoil_the_verdicts_on_others(good, bad, place):
    parts = [good, good]
    parts.insert(place, bad)
    result = check("".join(parts))
    verdicts = result.out.decode().splitlines(keepends=True)
    assert result.status == 1 and verdicts.pop(place).startswith("invalid: ")
    assert verdicts == [VALID, VALID]


def test_a_square_beyond_the_letters_is_named_by_row_and_column():
    assert b"from r200c1 to r1c100, is not" in check("a1 r1c100", "--board=200").out


def test_a_tour_that_first_fills_half_the_board_is_not_cut_in_two():
    whole = tour("--route", " ".join(tour("--board=4x8").names))
    halves = table(" ", [whole.names[:32], whole.names[32:]])
    for content in halves, halves.replace("\n", "\n\n"), table(",", whole.table[::-1], "{}\n\n"):
        assert check(content).success().startswith(b"valid: ")
        assert check(content).out.count(b"8x8") == 1


@pytest.mark.parametrize("kind", ["grid", "csv", "moves", "json"])
def test_the_tour_of_one_square_is_read(kind):
    assert b"tour of 1x1" in check(output("tour", "--board=1", "--format", kind)).success()


def test_a_tour_must_be_what_the_options_say():
    assert check(CSV, "--closed", "--board=5x6").success().decode() == VALID
    assert check(CSV, "--board=6x5") == (1, b"invalid: its board is 5x6, not 6x5\n", "")
    result = check(output("tour", "--board=5"), "--closed")
    assert result.status == 1 and b"not closed" in result.out


def test_verdicts_in_json():
    result = check(LIST + "a1 a2\n", "--format=json")
    assert result.status == 1
    assert list(map(json.loads, result.out.splitlines())) == [
        {"valid": True, "rows": 5, "columns": 6, "closed": True, "start": "c1", "end": "e2"},
        {"valid": False, "reason": "move 2, from a1 to a2, is not a knight's move"},
    ]


@pytest.mark.parametrize(
    "content, cause",
    [
        ("", "no tour in it"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "binary"),
        ("a1\nb3\nc5x\n", 'line 3: "c5x" is no square'),
        ("1,2,3\n4,five,6\n", 'line 2: "five" is no move\'s number'),
        ("1,2,3\n4,5\n", "line 2: 2 squares, but the rows above have 3"),
        ("1," * 2001, "1 to 2000"),
        ('{"rows": 5,\n', "not valid JSON"),
        ('{"rows": 5, "columns": 2001, "moves": ["a1"]}', "from 1 to 2000"),
    ],
    ids=range(8),
)
def test_what_is_no_tour_at_all_is_an_error(content, cause):
    assert cause in check(content).error()


def test_an_endless_file_is_refused():
    assert "binary" in error("tour", "--check", "/dev/zero")


def begun(empty, first=1):
    """The first three moves, which leave two rows and three columns empty."""
    return [[n - 1 + first if n <= 3 else empty for n in row] for row in TOUR.table]


@each(
    {
        "commas": table(",", begun("")),
        "tabs": table("\t", begun("")),
        "dots": table(" ", begun(".")),
        "dashes": table(" ", begun("-")),
        "zeros": table(" ", begun(0)),
        "dots, from 0": table(" ", begun(".", first=0)),
        "Markdown": table(" | ", begun(" "), "| {} |\n"),
        "JSON": json.dumps(OBJECT | {"moves": TOUR.names[:3]}),
    }
)
def test_a_board_that_is_begun_is_finished(content):
    Path("begun").write_text(content)
    found = tour("--route", "begun")
    assert (found.board, found.route[:3]) == (TOUR.board, TOUR.route[:3])


def test_a_whole_tour_comes_back_as_it_is():
    assert tour("--route", "-", stdin=LIST.encode()).route == TOUR.route


@pytest.mark.parametrize(
    "content, options, cause",
    [
        (LIST * 2, [], "line 2: a second route"),
        (CSV, ["--board=8"], "5x6, not 8x8"),
        (CSV, ["--start=a1"], "starts at c1, not at a1"),
    ],
    ids=range(3),
)
def test_a_route_that_does_not_fit_the_call(content, options, cause):
    assert cause in error("tour", "--route", "-", *options, stdin=content.encode())
