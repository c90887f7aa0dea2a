"""The parts of a book, as a reader finds them in its PDF."""

import json
import re
from typing import NamedTuple

import pytest
from cli.paper import grids_in, tool
from cli.paper import Word as Centre
from cli.program import CHEAP, KEY, output

from .making import PASSPHRASE, attempt, listed, printed
from .pdf import Pdf

PLAN = """
title = Winter <b>puzzles</b> & more
subtitle = Twenty of them
author = Your name
copyright = All rights; even these.

    A second paragraph.
salt = Ann's volume 1

[Warming up]
text = Start here.
count = 9
difficulty = easy
clues = 40-36

[Second]
title = Harder ones
count = 8
difficulty = medium, hard

[Killers]
variant = killer
count = 3
per-page = 1
"""
CHAPTERS = {"Warming up": range(1, 10), "Harder ones": range(10, 18), "Killers": range(18, 21)}


class Book(NamedTuple):
    pdf: Pdf
    puzzles: list
    starts: dict


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    pdf = printed(folder, PLAN)
    return Book(pdf, listed(folder, PLAN), dict(pdf.bookmarks))


def grids_by_number(pdf, first, last):
    """Each 9×9 on these pages, with its page and the words just below it."""
    found = {}
    for page, picture in pdf.pictures(3, first, last).items():
        words = [
            Centre(word.text, 1.5 * (word.left + word.right), 1.5 * (word.top + word.bottom), 0)
            for word in pdf.words[page]
        ]
        for grid in grids_in(picture, 9, words=words):
            bottom = grid.top + 9 * grid.side
            below = " ".join(word.text for word in words if 0 < word.y - bottom < 36)
            found[int(grid.caption[0])] = (page, grid, below)
    return found


def test_the_title_page_and_the_copyright_page_have_the_users_text_as_it_is(book):
    assert book.pdf.texts[1] == "Winter <b>puzzles</b> & more Twenty of them Your name"
    assert book.pdf.texts[2].endswith("All rights; even these. A second paragraph.")


def test_contents_and_bookmarks_lead_to_openers_on_the_right(book):
    pdf, _, starts = book
    assert list(starts)[1:] == ["Contents", *CHAPTERS, "Answers", "Recipes"]
    for title, page in list(starts.items())[2:]:
        assert title in pdf.texts[page]
        assert re.search(f"\\b{page} {title}|{title} {page}\\b", pdf.texts[starts["Contents"]])
    for index, (title, numbers) in enumerate(CHAPTERS.items(), 1):
        opener = pdf.texts[starts[title]]
        assert starts[title] % 2 == 1
        assert f"Chapter {index} {title} Puzzles {numbers[0]}–{numbers[-1]}" in opener
        assert opener.count("none repeats in a row, column or box.") == 1
        assert ("dashed cage" in opener) == (title == "Killers")
    assert "Start here." in pdf.texts[starts["Warming up"]]


def test_pages_have_their_numbers_and_heads_at_the_outer_edge(book):
    pdf, _, starts = book
    for page in pdf.numbers[2:]:
        if not (words := pdf.words[page]):
            assert page + 1 in starts.values()
            continue
        number = max(words, key=lambda word: word.top)
        assert number.text == str(page)
        assert (number.left > 0.8 * pdf.width) if page % 2 else (number.right < 0.2 * pdf.width)
        if page not in starts.values():
            section = [title for title, start in starts.items() if start < page][-1]
            head = " ".join(word.text for word in words if word.top < 45)
            assert head == (section if page % 2 else pdf.bookmarks[0][0])


def test_each_puzzle_is_that_of_the_json_and_points_to_its_answer(book):
    pdf, puzzles, starts = book
    shown = grids_by_number(pdf, starts["Warming up"], starts["Answers"] - 1)
    answers = grids_by_number(pdf, starts["Answers"], starts["Recipes"] - 1)
    assert list(shown) == list(answers) == [puzzle["number"] for puzzle in puzzles]
    for puzzle in puzzles:
        _, grid, below = shown[puzzle["number"]]
        page, answer, _ = answers[puzzle["number"]]
        assert puzzle["number"] in CHAPTERS[puzzle["chapter"]]
        assert below == f"Answer on page {page}"
        assert answer.numbers() == puzzle["solution"]
        if puzzle["chapter"] == "Killers":
            assert grid.caption[1:] == ["Killer", puzzle["tier"]]
        else:
            assert (grid.caption[1:], grid.numbers()) == ([puzzle["tier"]], puzzle["puzzle"])


def test_the_last_page_alone_has_recipes_and_makes_every_puzzle_again(book):
    pdf, puzzles, starts = book
    last = pdf.numbers[-1]
    for word in "passdoku/1", "key-check", "Ann":
        assert [page for page, text in pdf.texts.items() if word in text] == [last]
    copied = tool("pdftotext", "-f", last, pdf.path, "-").decode()
    again = output("generate", *PASSPHRASE, "--format=json", "--recipe", copied).splitlines()
    order = re.findall(r"\d+", " ".join(re.findall(r"^([\d,\s]+): recipe", copied, re.M)))
    assert dict(zip(map(int, order), (json.loads(line)["puzzle"] for line in again))) == {
        puzzle["number"]: puzzle["puzzle"] for puzzle in puzzles
    }


def test_recipes_can_be_left_out(tmp_path):
    pdf = printed(tmp_path, "recipes = none\n" + PLAN)
    assert not re.search("[Rr]ecipe|passdoku|key-check|Ann", " ".join(pdf.texts.values()))
    assert len(pdf.numbers) % 2 == 0


def test_no_english_is_left_once_all_words_are_replaced(tmp_path):
    words = re.findall(r"^# (words\.[\w-]+) = (.*)", output("book", "--example").decode(), re.M)
    plan = "".join(f"{key} = Слово {'{}' * ('{}' in value)}\n" for key, value in words)
    plan += "title = Зима\nrules = Правила\ncaption = Вид\ncount = 3\n[Один]\nvariant = killer\n"
    plan += "[Два]\nsize = 4\nvariant = cube\ncount = 1\n"
    *pages, recipes = printed(tmp_path, plan).texts.values()
    assert not re.search("[A-Za-z]", " ".join(pages))
    assert set(re.findall(r"[A-Za-z-]{2,}(?= )", recipes)) <= {"sudoku", "killer", "cube"}


def test_a_mixed_chapter_says_which_rule_is_for_which_puzzles(tmp_path):
    kinds = ["diagonal", "diagonal", "jigsaw", "diagonal", "samurai", *["jigsaw"] * 18]
    lines = [
        output("generate", *KEY, "--format=json", "--variant", kind, "--number", number)
        for number, kind in enumerate(kinds[:5], 1)
    ]
    lines.append(
        output("generate", *KEY, "--format=json", "--variant=jigsaw", "--count=18", "--number=6")
    )
    (tmp_path / "mixed.json").write_bytes(b"".join(lines))
    pdf = printed(tmp_path, "title = T\n[Mixed]\nfile = mixed.json\n")
    starts = dict(pdf.bookmarks)
    rules = re.findall(
        r"(Puzzles? [\d–, ]+): .*?(diagonal|outline|five)", pdf.texts[starts["Mixed"]]
    )
    assert rules == [
        ("Puzzles 1–2, 4", "diagonal"),
        ("Puzzles 3, 6–23", "outline"),
        ("Puzzle 5", "five"),
    ]
    # The answers go 4, the samurai alone, and then six to a page again.
    pointers = re.findall(r"Answer on page (\d+)", " ".join(pdf.texts.values()))
    assert [pointers.count(page) for page in dict.fromkeys(pointers)] == [4, 1, 6, 6, 6]
    assert "Recipes" not in starts


def test_long_texts_run_on_over_pages_and_lose_no_word(tmp_path):
    words = [f"w{number}" for number in range(1500)]
    long = " ".join(words)
    chapters = "".join(f"[Part {number}]\n" for number in range(12))
    plan = (
        f"title = T\npaper = 4x6\ncopyright = {long}\ncount = 1\nsize = 6\n[Long]\ntext = {long}\n"
    )
    pdf = printed(tmp_path, plan + chapters)
    assert re.findall(r"\bw\d+", " ".join(pdf.texts.values())) == words * 2
    assert min(min(margins) for margins in pdf.margins().values()) >= 35
    starts = dict(pdf.bookmarks)
    assert starts["Long"] > starts["Contents"] + 1 > 5
    assert all(title in pdf.texts[page] for title, page in pdf.bookmarks)


def test_threads_change_no_byte(tmp_path):
    attempt(tmp_path, PLAN).success()
    call = ("book", tmp_path / "book.ini", *PASSPHRASE, *CHEAP, "--jobs")
    assert output(*call, 1) == output(*call, 5) == (tmp_path / "book.pdf").read_bytes()


def test_a_files_titles_are_captions_unless_the_chapter_has_its_own(tmp_path):
    lines = output("generate", *KEY, "--size=6", "--count=2", "--format=json").splitlines()
    for name, line in zip("ab", lines):
        (tmp_path / name).write_text(json.dumps(json.loads(line) | {"title": f"Name-{name}"}))
    plan = "title = T\n[A]\nfile = a\n[B]\nfile = b\ncaption = none\nrules = none\n"
    whole = " ".join(printed(tmp_path, plan).texts.values())
    assert (re.findall("Name-.", whole), whole.count("Rules")) == (["Name-a"], 1)


def test_tiers_share_a_range_of_clues_evenly_and_equal_recipes_share_a_line(tmp_path):
    plan = "title = T\n[A]\ncount = 4\ndifficulty = easy,medium,hard,expert\nclues = 32-26\n"
    plan += "[B]\ncount = 14\ndifficulty = easy,medium\nclues = 34-32\n"
    plan += "[C]\ncount = 12\ndifficulty = easy,easy,easy,medium\n"
    tiers = [puzzle["tier"] for puzzle in listed(tmp_path, plan)]
    assert tiers[:18] == ["easy", "medium", "hard", "expert", *["easy"] * 7, *["medium"] * 7]
    *_, recipes = printed(tmp_path, plan).texts.values()
    assert re.findall(r"count: (\d+)", recipes)[-2:] == ["9", "3"]
