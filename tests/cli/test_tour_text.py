"""A text along a tour: --hide and --reveal."""

import csv
import io
import json
import random
from pathlib import Path

import pytest

from .knight import NOTICE, Board, grid_rows, hide, tour
from .program import KEY, error, run

each_kind = pytest.mark.parametrize("kind", ["grid", "csv", "json"])
WORDS = "Meet me at the café"
# Each is one letter, whatever stands next to it.
AWKWARD = [*",;\"'\\#|=+-@·␣{}[]<&.r1é字😀א", "e\u0301", "👩\u200d👩\u200d👧", "🇩🇪", "कि"]


def revealing(board, *options):
    return run("tour", "--reveal", "-", *options, stdin=board)


def reveal(board, *options):
    shown = revealing(board, *options).success().decode()
    assert shown.endswith("\n")
    return shown[:-1]


def cells(board):
    return list(csv.reader(io.StringIO(board.decode())))


def saved(rows, **dialect):
    """As a spreadsheet writes it: with CRLF, and no quotes round a space."""
    csv.writer(file := io.StringIO(), **dialect).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize(
    "options", [(), ("--start=c3", "--closed"), ("--route=e4 f6",), (*KEY, "--number=3")], ids=str
)
def test_the_letters_lie_along_the_tour_of_the_same_options(options):
    Path("note.csv").write_bytes(note := hide(WORDS, *options, "--format=csv"))
    assert tour(*options).along(cells(note)) == [*WORDS, *[""] * (64 - len(WORDS))]
    assert run("tour", "--reveal=note.csv", *options).success().decode() == WORDS + "\n"


def test_a_grid_marks_spaces_and_unused_squares_and_says_that_it_is_no_protection():
    grid = hide("a ·␣", "--board=3x4").decode()
    assert grid.splitlines()[0].endswith("a puzzle, and no protection")
    assert tour("--board=3x4").along(grid_rows(grid)) == ["a", "␣", "\\·", "\\␣", *"·" * 8]


def test_json_holds_the_text_and_nothing_of_the_route():
    made = json.loads(hide(WORDS, "--board=4x5", "--format=json"))
    assert made.keys() == {"rows", "columns", "note", "text"} and "no protection" in made["note"]
    assert tour("--board=4x5").along(Board(4, 5).in_rows(made["text"])) == [*WORDS, ""]


def test_a_square_takes_one_letter_as_a_reader_sees_it():
    made = json.loads(hide("".join(AWKWARD), "--board=6", "--format=json"))
    laid = tour("--board=6").along(Board(6, 6).in_rows(made["text"]))
    assert list(filter(None, laid)) == AWKWARD


def test_a_conjunct_is_cut_alike_under_any_version_of_unicode():
    made = json.loads(hide("क्षमा", "--board=6", "--format=json"))
    laid = tour("--board=6").along(Board(6, 6).in_rows(made["text"]))
    assert list(filter(None, laid)) == ["क्", "ष", "मा"]


@each_kind
@pytest.mark.parametrize("seed", [0, 1])
def test_awkward_texts_come_back(kind, seed):
    rng = random.Random(f"{kind} {seed}")
    for board in Board(1, 1), Board(4, 3), Board(3, 27):
        options = ("--board", board, "--format", kind)
        letters = rng.sample(AWKWARD, rng.choice([2, len(AWKWARD)]))
        squares = len(board.squares)
        words = rng.choice(letters) + "".join(rng.choices([*letters, " "], k=squares - 1))
        assert reveal(hide(words, *options)) == words

        letters = [letter for letter in letters if letter != "-"]
        pieces = ["".join(rng.choices(letters, k=3)) for _ in range(rng.randint(1, squares))]
        words = " ".join(pieces)
        assert reveal(hide(words, *options, "--syllables")) == words


@pytest.mark.parametrize("letter", ',;"#|')
def test_a_board_full_of_one_mark_comes_back_from_csv(letter):
    assert reveal(hide(letter * 12, "--board=3x4", "--format=csv")) == letter * 12


def test_a_byte_order_mark_in_the_text_does_not_spoil_a_csv():
    words = "ab\ufeffcd"  # the third square of this tour begins the file
    assert reveal(hide(words, "--board=3x4", "--format=csv")) in (words, "abcd")


def test_a_spreadsheet_finds_no_formula():
    words = "=1+1 +x @SUM(A1) - '=x 'tis"
    note = hide(words, "--board=3x4", "--syllables", "--format=csv")
    laid = tour("--board=3x4").along(cells(note))
    assert laid[:6] == ["'=1+1", "'+x", "'@SUM(A1)", "'-", "''=x", "'tis"]
    assert reveal(note).replace(" ", "") == words.replace(" ", "")


def test_one_syllable_for_each_square_needs_no_option():
    words = "se-nā lī-lī-lī-nā nā-lī a b c d"
    note = hide(words, "--board=3x4", "--format=csv")
    assert tour("--board=3x4").along(cells(note)) == words.replace("-", "- ").split()
    assert reveal(note) == words


def test_syllables_of_one_letter_come_back_apart_with_the_option():
    assert reveal(hide("a b c", "--syllables"), "--syllables") == "a b c"


def test_a_line_break_or_tab_is_a_space():
    assert reveal(hide("a\nb\tc\xa0d")) == "a b c d"


def test_a_line_break_from_windows_is_one_space():
    assert reveal(hide("a\r\nb")) == "a b"


def test_spaces_give_way_with_a_warning():
    result = run("tour", "--board=3x4", "--hide=Meet me at dawn")
    assert "no room for the spaces" in result.remarks[0] and result.remarks[1:] == [NOTICE]
    assert reveal(result.out) == "Meetmeatdawn"


def test_a_syllable_has_up_to_96_bytes():
    assert reveal(hide("é" * 48, "--syllables")) == "é" * 48
    assert "96 bytes" in error("tour", "--syllables", "--hide", "é" * 48 + "e")


@pytest.mark.parametrize(
    "options, cause",
    [
        ([" \n"], "empty"),
        (["x" * 65], "65 letters, but the board 64 squares"),
        (["ab " * 65, "--syllables"], "65 syllables"),
        (["a\x1b[2J"], "U+001B"),
        ([b"caf\xe9"], "UTF-8"),
        (["a", "--format=moves"], "holds no text"),
    ],
)
def test_a_text_that_cannot_be_laid(options, cause):
    assert cause in error("tour", "--hide", *options)


@pytest.mark.parametrize(
    "dialect, encoding",
    [({}, "utf-8-sig"), ({"delimiter": ";"}, "latin-1"), ({"delimiter": "\t"}, "utf-16")],
    ids=["UTF-8", "Latin-1", "UTF-16"],
)
def test_a_text_survives_a_spreadsheet(dialect, encoding):
    words = 'Café, "à deux"; ça va'
    rows = cells(hide(words, "--format=csv"))
    assert reveal(saved(rows, **dialect).encode(encoding)) == words


def test_a_text_survives_a_spreadsheet_on_windows():
    words = "It’s 5 € – “cheap”"
    assert reveal(saved(cells(hide(words, "--format=csv"))).encode("cp1252")) == words


@pytest.mark.parametrize("above", ["sep=,\n", "# from Ann\n"])
def test_a_line_above_a_csv_is_no_row(above):
    assert reveal(above.encode() + hide(WORDS, "--format=csv")) == WORDS


@pytest.mark.parametrize("space", [" ", "\xa0"], ids=["spaces", "no-break spaces"])
def test_a_grid_survives_a_mail(space):
    grid = hide(WORDS).decode().replace(" ", space)
    mail = f"Dear Bob,\n\n```\n{grid}```\nAnn\n".replace("\n", " \r\n")
    assert reveal(mail.encode()) == WORDS


def test_a_table_with_bars_is_read_or_refused_but_not_misread():
    words = "abcdefghijklmnopqrstuvwxy"
    rows = cells(hide(words, "--board=5", "--format=csv"))
    result = revealing("".join(f"| {' | '.join(row)} |\n" for row in rows).encode())
    assert result[:2] in [(0, f"{words}\n".encode()), (2, b"")]


def test_the_board_brings_back_empty_rows_and_columns():
    rows = cells(hide("abc", "--start=a8", "--format=csv"))
    trimmed = "\n".join(",".join(row).rstrip(",") for row in rows).rstrip()
    assert reveal(trimmed.encode(), "--start=a8", "--board=8") == "abc"


@pytest.mark.parametrize("kind", ["grid", "csv"])
def test_the_boards_of_a_series_are_not_taken_for_one(kind):
    notes = hide("abcdefghijkl", *KEY, "--board=3x4", "--count=2", "--format", kind)
    result = revealing(notes, *KEY)
    assert result.status == 2 or set(result.out.split()) == {b"abcdefghijkl"}


@pytest.mark.parametrize("kind", ["grid", "json"])
def test_a_board_that_names_its_recipe_needs_only_the_right_key(kind):
    words = "abcdefghijklmnopqrstuvwxy"
    note = hide(words, *KEY, "--board=5", "--number=2", "--start=c3", "--format", kind)
    assert reveal(note, *KEY) == reveal(note, *KEY, "--number=2", "--start=c3") == words
    assert "wrong key" in revealing(note, "--key", "f" * 64).error(1)
    assert "number=2 start=r3c3" in revealing(note, *KEY, "--number=2").error(1)


def test_a_spreadsheet_finds_no_number_or_date():
    note = hide("007 1/2 7", "--board=3x4", "--syllables", "--format=csv")
    assert tour("--board=3x4").along(cells(note))[:3] == ["'007", "'1/2", "7"]
    assert reveal(note) == "007 1/2 7"


def test_the_wrong_tour_is_noticed_at_an_empty_square():
    assert "move 1, e4, is empty" in revealing(hide("abc"), "--start=e4").error(1)


@pytest.mark.parametrize(
    "content, options, cause",
    [
        (b"", [], "no board"),
        (b"a,b,c\nd,e\n", [], "line 2: 2 squares"),
        (b"a,b,c,d\n" * 4, ["--board=3x4"], "4x4, not 3x4"),
        (b"a,b,c,\x1b\n" * 3, [], "U+001B"),
        (b'{"rows": 3, "columns": 4, "text": ["a"]}', [], "a string for each square"),
    ],
    ids=range(5),
)
def test_what_is_no_board_of_text(content, options, cause):
    assert cause in revealing(content, *options).error()
