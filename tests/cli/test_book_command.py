"""passdoku book: its files, its key and its JSON. tests/book/test_plan.c has the file's grammar."""

import json
import os
from pathlib import Path

import pytest

from .program import CHEAP, ENVIRONMENT, KEY, PHRASE, error, output, snapshot

SMALL = "[Café ☃]\ncount = 2\nsize = 4\n"
FOUR = ".1.....3...2.4..\n"


def book(body, path="book.ini"):
    Path(path).write_text("title = T\n" + body, encoding="utf-8")
    return "book", path, "--format=json"


def objects(*call):
    return [json.loads(line) for line in output(*call).splitlines()]


def test_json_is_that_of_generate_with_a_tier_a_chapter_and_a_number():
    body = "salt = Ann's\nkdf-memory = 8\nkdf-passes = 1\n" + SMALL
    puzzles = objects(*book(body + "[B]\ntitle = Last\ncount = 1\nbox = 3x2\n"), *PHRASE)
    places = [(puzzle.pop("chapter"), puzzle.pop("number")) for puzzle in puzzles]
    assert places == [("Café ☃", 1), ("Café ☃", 2), ("Last", 3)]
    tier = puzzles[2].pop("tier")
    options = ("--salt=Ann's", "--format=json", "--grade", "--recipe", puzzles[2]["recipe"])
    [again] = objects("generate", *PHRASE, *CHEAP, *options)
    assert (again.pop("grade")["tier"], again) == (tier, puzzles[2])


def test_without_recipes_the_json_has_no_key_settings_and_still_reads_back():
    """The chapter's name looks like a grid."""
    written = output(*book("recipes=none\nsalt=s\n[1.3.3.1.2.4.4.2.]\ncount=1\nbox=3x2\n"), *KEY)
    puzzle = json.loads(written)
    assert not {"recipe", "key_check", "salt"} & set(puzzle)
    assert output("check", stdin=written).decode() == f"unique with {puzzle['clues']} clues\n"


def test_utf16_with_crlf_gives_the_same():
    call = book(SMALL)
    clean = output(*call, *KEY)
    Path("book.ini").write_text("title = T\n" + SMALL, encoding="utf-16", newline="\r\n")
    assert output(*call, *KEY) == clean


def test_files_are_found_beside_the_book_need_no_passphrase_and_are_never_replaced():
    os.mkdir("far")
    Path("far/-").write_text(FOUR)
    Path("-").write_text("not this one")
    call = book("[A]\nfile = -\n", "far/book.ini")
    [puzzle] = objects(*call)
    assert puzzle["puzzle"] == [int(cell) for cell in FOUR.strip().replace(".", "0")]
    assert "is the input too" in error(*call, "--force", "-o", "far/-")
    assert Path("far/-").read_text() == FOUR


@pytest.mark.parametrize(
    "body, options, words",
    [
        ("pape = a5\n", (), 'book.ini, line 2: there is no key "pape"; did you mean paper?'),
        (SMALL + "[B]\nfile = lost\n", (), "line 6: lost: cannot read: No such file"),
        (SMALL + "[B]\nfile = pipe\n", (), "line 6: pipe: is a pipe or a device"),
        ("salt = a\n" + SMALL, ("--salt=b",), '--salt is "b", but book.ini has "a"'),
        ("kdf-memory = 8\n" + SMALL, ("--kdf-lanes=2",), "8 KiB of memory for each lane"),
    ],
)
def test_what_is_wrong_is_refused_before_a_passphrase_is_needed(body, options, words):
    os.mkfifo("pipe")
    call = book(body)
    before = snapshot()
    assert words in error(*call, *options, "-o", "out")
    assert snapshot() == before


def test_the_key_check_of_the_file_is_heeded():
    assert "not 0000" in error(*book("key-check = 0000\n" + SMALL), *PHRASE, *CHEAP, status=1)


def test_a_key_is_shown_with_the_salt_of_the_file():
    assert objects(*book("salt = s\n" + SMALL), *KEY)[0]["salt"] == "s"


def test_the_puzzles_wait_under_tmpdir():
    assert "TMPDIR" in error(*book(SMALL), *KEY, env=ENVIRONMENT | {"TMPDIR": "lost"})


def test_the_example_goes_with_no_file_and_no_other_option():
    assert "use -o mine.ini" in error("book", "--example", "mine.ini")
    assert "does not go with --salt" in error("book", "--example", "--salt=s")
    assert "--example" in error("book")


def test_a_pdf_is_not_written_to_a_terminal(terminal):
    terminal.start(*book(SMALL)[:2], attach=["stdout"])
    assert "use -o FILE" in terminal.finish().error()
