import passdoku
import pytest
from passdoku import BadArgumentError, Constraint, Puzzle

from .support import KEY, LAYOUT, SMALL

CELLS = [0 if each == "." else int(each) for each in SMALL]
ROWS = [CELLS[start : start + 4] for start in range(0, 16, 4)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_alike_however_it_was_saved(tmp_path, encoding, newline):
    lines = ["# title: Café", *(";".join(map(str, row)) for row in ROWS), ""]
    path = tmp_path / "week.csv"
    path.write_bytes(newline.join(lines).encode(encoding))
    for source in path, path.read_bytes(), memoryview(path.read_bytes()), newline.join(lines):
        puzzle = passdoku.read(source)
        assert (list(puzzle.clues), puzzle.title, puzzle.solution) == (CELLS, "Café", None)


def test_options_tell_what_a_text_does_not_show():
    line = "5....3.2..4....4....6...1...2...52.."
    assert not passdoku.read(line).check() and passdoku.read(line, box="3x2").check()
    tall = str(passdoku.read(line, box="3x2"))
    assert passdoku.read(tall, size=6).box == "3x2"
    assert passdoku.read(SMALL, variant=["diagonal", "antiking"]).variant == "antiking,diagonal"
    assert passdoku.read("\n".join(["....."] * 5), layout=LAYOUT).variant is None
    for symbols in "WORD", ["W", "O", "R", "D"]:
        puzzle = passdoku.read(".W.....R...O.D..", symbols=symbols)
        assert (list(puzzle.clues), puzzle.symbols) == (CELLS, tuple("WORD"))


def test_read_all_keeps_the_order_and_drops_nothing(tmp_path):
    puzzles = list(passdoku.generate_many(KEY, 3))
    lines = [puzzle.write("line") for puzzle in puzzles]
    assert passdoku.read_all("".join(lines)) == puzzles
    with pytest.raises(BadArgumentError, match="^line 2: .*read_all"):
        passdoku.read("".join(lines))
    path = tmp_path / "three.txt"
    path.write_text(lines[0] + lines[1][1:] + lines[2])
    with pytest.raises(BadArgumentError, match=r"three\.txt, line 2\b"):
        passdoku.read_all(path)


@pytest.mark.parametrize("read", [passdoku.read, passdoku.read_all])
def test_the_name_of_a_file_is_not_taken_for_an_empty_text(read, tmp_path):
    with pytest.raises(BadArgumentError, match="no puzzle.*pathlib.Path"):
        read("week.csv")
    with pytest.raises(FileNotFoundError):
        read(tmp_path / "week.csv")


def test_numbers_make_a_puzzle_in_any_container():
    numpy = pytest.importorskip("numpy")
    table = numpy.array(ROWS)
    forms = [CELLS, ROWS, bytes(CELLS), iter(CELLS), table, list(table), table.T.copy().T]
    for form in *forms, table.astype(numpy.uint8).data:
        assert Puzzle(form) == passdoku.read(SMALL)
    assert Puzzle(ROWS).write() == passdoku.read(SMALL).write("grid")
    assert Puzzle(ROWS, symbols="WORD").symbols == tuple("WORD")


@pytest.mark.parametrize(
    "options",
    [{"size": 16}, {"box": "3x2"}, {"variant": "samurai"}, {"size": 4, "variant": "cube"}],
    ids=str,
)
def test_numbers_take_the_options_of_a_shape(options):
    puzzle = passdoku.generate(KEY, **options)
    assert Puzzle(puzzle.clues, **options) == puzzle


def test_an_answer_is_checked_under_a_puzzles_rules():
    killer = passdoku.generate(KEY, size=4, variant="killer")
    swapped = [5 - symbol for symbol in killer.solution]
    assert Puzzle(killer.solution, constraints=killer.constraints).check()
    assert Puzzle(swapped).check()
    assert "cage" in Puzzle(swapped, constraints=killer.constraints).check().reason
    assert Puzzle([0] * 16, constraints=[Constraint("less", (0, 1))]).count(1000) == 288 // 2


def test_other_clues_keep_all_rules_symbols_and_marks():
    puzzle = passdoku.generate(KEY, size=6, variant="jigsaw,killer")
    answer = puzzle.with_clues(puzzle.solution)
    assert answer.check() and (answer.solution, answer.recipe) == (None, None)
    assert answer.with_clues(puzzle.clues) == puzzle and answer.variant == puzzle.variant
    assert not puzzle.with_clues([7 - symbol for symbol in puzzle.solution]).check()
    assert Puzzle(ROWS, symbols="WORD").with_clues(ROWS).symbols == tuple("WORD")
    marked = passdoku.read("1 23 234 234\n" + "1234 1234 1234 1234\n" * 3)
    assert marked.with_clues([0] * 16).marks[:2] == ((1, 2, 3, 4), (2, 3))


@pytest.mark.parametrize(
    "clues, words",
    [
        (CELLS[1:], "15 cells"),
        ([5] + CELLS[1:], "r1c1"),
        ([-1] + CELLS[1:], "at least 0"),
        ([257] + CELLS[1:], "at most 64"),
        ([CELLS[:5], CELLS[5:8], *ROWS[2:]], "differ in length"),
        ([CELLS] * 4, "one puzzle"),
        ([ROWS] * 4, "one puzzle"),
    ],
)
def test_numbers_that_are_no_puzzle_are_refused(clues, words):
    with pytest.raises(BadArgumentError, match=words):
        Puzzle(clues)
