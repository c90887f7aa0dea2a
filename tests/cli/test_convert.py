"""What is written, in which format and symbols, and that it reads back."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from .program import KEY, bare_output, error, output, run, snapshot, text
from .samples import DIGITS, SOLVED, UNIQUE, as_csv, as_line, as_rows, convert_to_json, from_line
from .samples import full_grid, lines, objects, read, thinned
from .sudoku import generate

LARGEST = {"grid": 64, "csv": 64, "json": 64, "solo": 31, "line": 35, "sdk": 35, "ss": 35}
SHOW_BOXES = ["grid", "ss", "solo", "json"]
SQUAREST = {h * w: (h, w) for h in range(2, 9) for w in range(h, 64 // h + 1)}
SMALL, NINE = from_line(UNIQUE), thinned(3, 3, 60)
TALL = lines(json.dumps({"box": "3x2", "puzzle": full_grid(3, 2)}))


def spelled(grid, symbols, between=",", empty=""):
    return as_rows(grid, between, empty, lambda symbol: symbols[symbol - 1]).encode()


@pytest.mark.parametrize(
    "name, expected",
    [
        ("csv", ",1,,\n,,,3\n,,,2\n,4,,\n"),
        ("line", ".1.....3...2.4..\n"),
        ("sdk", ".1..\n...3\n...2\n.4..\n"),
        ("ss", ".1|..\n..|.3\n-----\n..|.2\n.4|..\n"),
        ("solo", "2x2:a1e3c2a4b\n"),
    ],
)
def test_the_text_of_a_format(name, expected):
    assert text("convert", "--format", name, stdin=as_csv(SMALL)) == expected


def test_json_has_the_documented_members():
    [found] = objects(convert_to_json(UNIQUE).success())
    assert found == {"size": 4, "clues": 4, "puzzle": SMALL, "mask": "4114"}


def test_opensudoku_is_one_xml_document_for_all_files():
    puzzles = [NINE, [0] * 81, full_grid(3, 3)]
    Path("a").write_bytes(as_csv(*puzzles))
    shown = output("convert", "--format=opensudoku", "a", "a")
    root = ElementTree.fromstring(shown)
    assert root.tag == "opensudoku"
    assert [game.get("data") for game in root.iter("game")] == [
        as_line(p, "0") for p in puzzles
    ] * 2
    assert read(shown) == puzzles * 2


@pytest.mark.parametrize("name", LARGEST)
def test_a_format_reads_back_at_every_size(name):
    boxes = [box for n, box in sorted(SQUAREST.items()) if n <= LARGEST[name]]
    puzzles = [thinned(h, w, (h * w) ** 2 * share // 3) for h, w in boxes for share in (1, 0, 3)]
    batch = lines(*(json.dumps({"puzzle": puzzle}) for puzzle in puzzles))
    found = read(output("convert", "--format", name, stdin=batch))
    assert len(found) == len(puzzles)
    assert [len(puzzle) for puzzle, again in zip(puzzles, found) if puzzle != again] == []


@pytest.mark.parametrize("name", LARGEST)
def test_a_lone_clue_reads_back_whatever_its_symbol_and_place(name):
    puzzles = [
        [symbol * (cell == place) for cell in range(n * n)]
        for n in ((9, 16) if name == "line" else (4, 9, 16))
        for symbol in range(1, n + 1)
        for place in (0, n - 1, n * n - 1)
    ]
    assert read(output("convert", "--format", name, stdin=as_csv(*puzzles))) == puzzles


@pytest.mark.parametrize("name", SHOW_BOXES)
def test_unusual_boxes_read_back(name):
    boxes = [(3, 2), (4, 2), (2, 6), (4, 3), (2, 8), (7, 5), (2, 32), (32, 2)]
    given = [
        {"box": f"{h}x{w}", "puzzle": thinned(h, w, 3 * h * w)}
        for h, w in boxes
        if h * w <= LARGEST[name]
    ]
    shown = output("convert", "--format", name, stdin=lines(*map(json.dumps, given)))
    found = objects(convert_to_json(shown).success())
    assert [{"box": one["box"], "puzzle": one["puzzle"]} for one in found] == given


@pytest.mark.parametrize("name", [*LARGEST, "opensudoku"])
def test_what_generate_writes_reads_back(name):
    made = generate(*KEY, "--count", 2)
    shown = output("generate", *KEY, "--count", 2, "--format", name)
    assert read(shown) == [one["puzzle"] for one in made]


@pytest.mark.parametrize(
    "name, hint", [("line", "35"), ("sdk", "35"), ("opensudoku", "9"), ("solo", "31")]
)
def test_a_puzzle_too_large_for_the_format_is_left_out_with_an_error(name, hint):
    result = run("convert", "--format", name, stdin=as_csv(NINE, full_grid(6, 6), NINE))
    [remark] = result.remarks
    assert result.status == 2 and "line 11" in remark and hint in remark
    assert read(result.out) == [NINE, NINE]


@pytest.mark.parametrize("command", ["generate", "convert", "solve", "transform --shuffle"])
@pytest.mark.parametrize(
    "options, hint",
    [
        ("--format solo --size 32", "Solo has no size 32, only up to 31; use csv or json"),
        ("--format solo --box 16x2", "Solo has no size 32"),
        ("--format link --size 32", "Sudoku Exchange has no size 32, only 9; use csv or json"),
        ("-o a.opensudoku --size 4", "OpenSudoku has no size 4"),
        ("--format link --variant diagonal", "would take this variant for a plain sudoku"),
    ],
)
def test_what_another_program_would_not_open_is_refused_before_a_prompt(command, options, hint):
    assert hint in error(*command.split(), *options.split())
    assert snapshot().keys() == {"phrase"}


@pytest.mark.parametrize("command", ["convert", "solve", "transform --flip"])
def test_no_command_writes_an_id_that_is_too_large_for_solo(command):
    result = run(*command.split(), "--format=solo", "-o", "id", stdin=as_csv(full_grid(4, 8)))
    assert "line 1: Solo has no size 32" in result.error()
    assert snapshot().keys() == {"phrase"}


@pytest.mark.parametrize("h, w", [(4, 8), (8, 4), (8, 8)])
def test_an_id_that_is_too_large_for_solo_is_still_read_and_answered_as_a_grid(h, w):
    grid = full_grid(h, w)
    old = lines(f"{h}x{w}:a" + "_".join(map(str, grid[1:])))
    assert read(old) == [[0, *grid[1:]]]
    assert output("solve", stdin=old) == output("solve", "--format=grid", stdin=old)
    assert read(output("solve", stdin=old)) == [grid]


@pytest.mark.parametrize("command", ["solve", "convert"])
@pytest.mark.parametrize("name", ["csv", "line", "sdk"])
def test_losing_the_boxes_gets_a_warning(command, name):
    result = run(command, "--format", name, stdin=TALL)
    [warning] = result.remarks
    assert result.status == 0 and "3x2" in warning
    assert read(result.out, "--box=3x2") == [full_grid(3, 2)]


def test_losing_pencil_marks_gets_a_warning():
    result = run("convert", "--format=csv", stdin=lines("12......." * 81))
    [warning] = result.remarks
    assert (result.status, result.out) == (0, as_csv([0] * 81)) and "pencil marks" in warning


def test_json_keeps_pencil_marks():
    marked = lines("12 12 3 4", "3 4 12 12", "2 1 4 3", "4 3 - 12")
    result = run("convert", "--format=json", stdin=marked)
    marks = json.loads(result.out)["given_marks"]
    assert (result.remarks, marks[:3], marks[14]) == ([], [[1, 2], [1, 2], []], [])
    grids = [output("convert", "--format=grid", stdin=text) for text in (marked, result.out)]
    assert grids[0] == grids[1]


@pytest.mark.parametrize("marks", [[[1]] * 15, [[5]] * 16, [[0]] * 16, [1] * 16, "12"])
def test_wrong_pencil_marks_in_json_are_refused(marks):
    result = run("convert", stdin=lines(json.dumps({"puzzle": [0] * 16, "given_marks": marks})))
    assert result.status == 2 and "must be 16 lists of numbers from 1 to 4" in result.remarks[0]


def test_pencil_marks_are_not_written_as_digits_among_other_symbols():
    marked = lines("12 12 3 4", "3 4 12 12", "2 1 4 3", "4 3 12 12")
    result = run("convert", "--format", "grid", "--symbols", "ABCD", stdin=marked)
    [warning] = result.remarks
    assert result.status == 0 and "pencil marks" in warning and "without --symbols" in warning
    assert output("convert", "--format", "line", stdin=result.out) == lines("..3434..214343..")


@pytest.mark.parametrize(
    "symbols, between, empty",
    [
        (DIGITS, ";", ""),
        (DIGITS, "\t", "0"),
        (DIGITS, ",", "-1"),
        (DIGITS, " ", "_"),
        (DIGITS, "", "*"),
        ("ABCD", ",", "."),
        ("abcd", "", "."),
    ],
)
def test_a_puzzle_is_written_as_it_came_but_without_comments(symbols, between, empty):
    puzzle = spelled(SMALL, symbols, between, empty)
    content = b"Monday's puzzle\n# easy\n" + puzzle
    title = (b"" if symbols == DIGITS else b"# title: ") + b"Monday's puzzle\n"
    assert output("convert", stdin=content) == title + puzzle
    assert output("solve", stdin=content) == spelled(from_line(SOLVED), symbols, between)


@pytest.mark.parametrize("name", [*LARGEST, "opensudoku"])
def test_solve_keeps_each_format_that_we_write(name):
    puzzle = output("convert", "--format", name, stdin=as_csv(NINE))
    assert output("solve", stdin=puzzle) == output("solve", "--format", name, stdin=as_csv(NINE))


def test_a_format_brings_the_standard_symbols_except_to_grid():
    puzzle = thinned(4, 4, 120)
    hexadoku = lines(as_line(puzzle, ".", "0123456789ABCDEF"))
    assert output("convert", stdin=hexadoku) == hexadoku
    assert output("convert", "--format=line", stdin=hexadoku) == lines(as_line(puzzle))
    assert output("convert", "--format=csv", stdin=hexadoku) == as_csv(puzzle)
    grid = text("convert", "--format=grid", stdin=hexadoku)
    assert " F " in grid and read(grid) == [puzzle]


@pytest.mark.parametrize(
    "ending, name",
    [
        *((name, name) for name in ["csv", "sdk", "ss", "opensudoku", "json"]),
        ("sdm", "line"),
        ("jsonl", "json"),
    ],
)
def test_the_ending_of_the_output_chooses_the_format(ending, name):
    content = as_rows(NINE, " ", ".").encode()
    assert output("convert", "-o", f"a.{ending}", stdin=content) == b""
    assert Path(f"a.{ending}").read_bytes() == output("convert", "--format", name, stdin=content)


def test_format_wins_over_the_ending_and_an_unknown_ending_changes_nothing():
    output("solve", "-o", "a.csv", "--format=line", stdin=as_csv(SMALL))
    output("solve", "-o", "a.txt", stdin=as_csv(SMALL))
    assert Path("a.csv").read_bytes() == lines(SOLVED)
    assert Path("a.txt").read_bytes() == as_csv(from_line(SOLVED))


@pytest.mark.parametrize("name", ["a.html", "a.xlsx"])
def test_the_ending_of_a_format_that_is_not_written_is_refused(name):
    assert name in error("convert", "-o", name, stdin=lines(UNIQUE))
    assert name not in snapshot()


@pytest.mark.parametrize("cells", [16, 36, 64])
def test_a_line_of_fields_with_no_clue_is_not_written_as_padding(cells):
    shown = output("convert", stdin=lines("." + "," * (cells - 1)))
    assert shown == lines(",".join("." * cells))
    assert read(shown) == [[0] * cells]


def test_a_variant_on_one_line_is_not_written_as_a_padded_row():
    twin = ["--size=4", "--variant=twin"]
    shown = output("transform", "--rotate=180", *twin, stdin=lines("," * 27 + "1"))
    assert read(shown, *twin) == [[1] + [0] * 27]


def test_a_link_has_the_81_digits_and_reads_back():
    line = text("generate", *KEY, "--format=line")
    link = text("convert", "--format=link", stdin=line.encode())
    assert link == f"https://sudokuexchange.com/play/?s={line.replace('.', '0')}"
    assert text("convert", "--format=line", stdin=link.encode()) == line
    assert "only 9" in error("convert", "--format=link", stdin=as_csv(SMALL))


def test_the_name_of_the_input_says_nothing():
    Path("a.json").write_bytes(as_csv(SMALL))
    assert output("convert", "a.json") == as_csv(SMALL)


SYMBOLS = {
    "WORD": "WORD",
    "4321": "4321",
    "一二三四": "一二三四",
    "0-F": "0123456789ABCDEF",
    "1-9A-G": "123456789ABCDEFG",
    "0-15": [str(number) for number in range(16)],
    "0-63": [str(number) for number in range(64)],
    "101-104": ["101", "102", "103", "104"],
    "red,green,blue,gold": ["red", "green", "blue", "gold"],
    "red green blue gold": ["red", "green", "blue", "gold"],
    "a,b,c," + "d" * 31: ["a", "b", "c", "d" * 31],
}


@pytest.mark.parametrize("option", SYMBOLS)
def test_symbols_set_the_size_and_spell_input_and_output(option):
    symbols = SYMBOLS[option]
    [made] = generate(*KEY, "--size", len(symbols))
    shown = bare_output("generate", *KEY, "--symbols", option, "--format=csv")
    assert shown == spelled(made["puzzle"], symbols)
    assert output("solve", "--symbols", option, stdin=shown) == spelled(made["solution"], symbols)


@pytest.mark.parametrize(
    "option", ["WORD", "4321", "一二三四", "0-3", "red,green,blue,gold", "a,b,c," + "d" * 31]
)
def test_grid_notes_its_symbols_and_reads_them_back(option):
    [made] = generate(*KEY, "--size=4")
    assert read(output("generate", *KEY, "--symbols", option)) == [made["puzzle"]]


@pytest.mark.parametrize(
    "symbols, form",
    [
        (["tyrannosaurusrex", "b", "c", "d"], "csv"),  # as long as a 4x4 on one line
        (["tyrannosaurusrex", "b", "c", "d"], "grid"),
        (["1234123412341234", "b", "c", "d"], "csv"),
        ([">a", ">>", "c", "d"], "csv"),  # like a quotation
        (["```a", "b", "c", "d"], "csv"),  # like a fence of code
        (["<?xml", "b", "c", "d"], "csv"),
        (["<opensudoku>", "b", "c", "d"], "csv"),
        (list("<?xmlZ"), "line"),
        (list("🇦🇧🇨🇩"), "csv"),
        (["🇦🇹", "🇧🇪", "🇨🇭", "🇩🇪"], "line"),
    ],
)
def test_symbols_that_look_like_something_else_read_back(symbols, form):
    n, option = len(symbols), "--symbols=" + ",".join(symbols)
    cells = [1 + (row * (n // 2) + row // 2 + cell) % n for row in range(n) for cell in range(n)]
    shown = output("convert", option, "--format", form, stdin=lines("".join(map(str, cells))))
    assert symbols[0].encode() in shown
    assert read(shown, option) == [cells]


@pytest.mark.parametrize("form", ["grid", "csv", "line", "sdk", "ss"])
@pytest.mark.parametrize("symbols", ["+~`x", "x?e+"])
def test_a_row_with_one_such_symbol_is_no_border_and_not_empty(symbols, form):
    puzzle, option = ".1.....3...2.4..", "--symbols=" + symbols
    shown = output("convert", option, "--format", form, stdin=lines(puzzle))
    assert read(shown, option) == [[int(cell) for cell in puzzle.replace(".", "0")]]


@pytest.mark.parametrize("form", ["line", "sdk", "ss"])
@pytest.mark.parametrize("last", ["🇦", "🏽", "\ufe0f", "\u1100", "👩\u200d", "\u0d4e"], ids=ascii)
def test_symbols_that_would_merge_need_something_between_them(last, form):
    assert "merge" in error("generate", *KEY, f"--symbols=a,b,c,{last}", "--format", form)


def test_symbols_translate_input_that_has_none_of_them():
    assert text("convert", "--symbols=WORD", stdin=lines(UNIQUE)) == ".W.....R...O.D..\n"


def test_listed_letters_are_read_in_either_case():
    assert read(".w.....R...o.D..", "--symbols=WORD") == [SMALL]


@pytest.mark.parametrize(
    "symbols, hint",
    [
        *((f"ABC{mark}", mark) for mark in ';|#"(.*_'),
        ("a,b,c,-1", "-1"),
        ("a,b,c,~-~", "border"),
        ("a,b,c,*-", "border"),
        ("a,b,c,=d", "=d"),
        ("a,b,c,@d", "@d"),
        ("ABCA", "A"),
        ("ABCDE", "5"),
        ("a,b,c," + "d" * 32, "31"),
        ("1-65", "64"),
    ],
)
def test_symbols_that_could_not_be_read_back_are_refused(symbols, hint):
    assert hint in error("convert", "--symbols", symbols, stdin=lines(UNIQUE))


def test_symbols_must_suit_the_size_and_the_format():
    assert "--symbols" in error("generate", *KEY, "--symbols=WORD", "--size=9")
    assert "csv" in error("generate", *KEY, "--symbols=red,green,blue,gold", "--format=line")
