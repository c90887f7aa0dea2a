"""Other programs' formats, and files that could pass for another puzzle than they hold."""

from .program import KEY, output, run, text
from .samples import UNIQUE, as_line, as_rows, convert_to_json, from_line, lines, objects, read
from .samples import rows_of, verdicts
from .sudoku import generate
from .test_reading import CSV, LINE, OTHER, PUZZLE, SDK, SOLO, ZEROS, around, refusal

SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"


def shortened(digits):
    """As Sudoku Exchange packs a digit and up to five zeros after it into one character."""
    codes = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
    zeros = min(len(digits[1:]) - len(digits[1:].lstrip("0")), 5)
    return digits and codes[int(digits[0]) + 10 * zeros] + shortened(digits[1 + zeros :])


def test_the_players_digits_in_an_sdx_file_are_placed():
    sdx = [
        " ".join(f"u{clue}" if clue == 5 else str(clue or 123456789) for clue in row)
        for row in rows_of(PUZZLE)
    ]
    assert text("solve", "--format=line", stdin=lines(*sdx)) == SOLUTION + "\n"


def test_each_of_these_holds_the_puzzle():
    samples = [
        f"https://sudokuexchange.com/play/?d=1&s={shortened(ZEROS)}",
        f":0000:x:{LINE.replace('5', '+5')}:::",
        "/".join(SDK.split()),
        "/".join(row.rstrip(".") for row in SDK.split()),
        ",".join(SDK.split()),
        f"rows = {SDK.split()}",
        "[" + "; ".join(" ".join(map(str, row)) for row in rows_of(PUZZLE)) + "]",
        around(as_rows(PUZZLE, ",", "0"), after=";"),
        as_rows(PUZZLE, "", " "),
        as_rows(PUZZLE, " ", " "),
        as_rows(PUZZLE, ",", "None"),
        "0,1,2,3,4,5,6,7,8,9,A,B,C,D,E,F\n\n" + SDK,
        " ".join(ZEROS) + "," + " ".join(SOLUTION),
        LINE.replace(".", ":"),
        f"Stuck on this one:\n```\n{LINE.replace('.', 'x')}\n```\nThanks!",
        f"[code]{LINE}[/code]\nAny hints?",
    ]
    assert read("\n\n".join(samples)) == [PUZZLE] * len(samples)


def test_sentences_may_stand_in_a_list():
    told = f"{LINE}\nThe solution to the puzzle is unique.\nTime: 15.695 milliseconds\n"
    step = "1. Round: 1 - Mark given (Row: 1 - Column: 1 - Value: 5)\n"
    assert read((told + step * 13) * 2 + "2 puzzles generated in 0.02 seconds.\n") == [PUZZLE] * 2


def test_no_field_starts_a_comment_or_ends_the_record():
    notes = ['"Level # 3"', '"easy // daily"', "Level # 3", '"one,\n2, ""3"",\n4"', '"a "" # b"']
    table = [f"{i},{note},{LINE}" for i, note in enumerate(notes)]
    found = objects(convert_to_json(lines("id,note,puzzle", *table, "7,,1.2E+80")).out)
    assert [(one["id"], one["puzzle"]) for one in found] == [(str(i), PUZZLE) for i in range(5)]
    assert [one["title"] for one in found][:4] == [
        "Level # 3",
        "easy // daily",
        "Level # 3",
        'one, 2, "3", 4',
    ]


def test_an_error_after_a_field_of_several_lines_has_its_own_line():
    assert "line 4:" in convert_to_json(f'1,"a\nb\nc",{LINE}\n2,d,1.2E+80\n').err


def test_a_stray_quote_swallows_no_line():
    assert read(f'"Monday\n{LINE}\n{LINE} "Tuesday" too\n') == [PUZZLE] * 2


def test_every_puzzle_on_a_line_is_read():
    other = as_line(OTHER)
    shown = lines(f"{LINE} {other}", str([ZEROS, other]), f"{LINE},{SOLUTION},{other}")
    assert read(shown) == [PUZZLE, OTHER] * 3
    assert read(f"{SOLO} 2x2:a1e3c2a4b") == [PUZZLE, from_line(UNIQUE)]


def test_hodoku_strikes_candidates_and_its_damage_is_named():
    struck = ["", "413", "113 213", "999", "41"]
    result = run("check", stdin=lines("Week 1", *(f":0000:x:{LINE}:{one}::" for one in struck)))
    assert verdicts(result) == ["unique", "none", "unique", "unique", "undecided"]
    assert 'line 6: "41" is no struck candidate' in result.err
    assert "cell 81" in refusal(f"Week 1\n:0000:x:+{LINE[:80]}:::")
    assert "80 cells" in refusal(f"https://sudokuexchange.com/play/?s={shortened(ZEROS[1:])}")


def test_a_cell_without_candidates_stays_one():
    places = [str(s) if clue in (0, s) else "." for clue in PUZZLE for s in range(1, 10)]
    marks = lines("".join(places[:18] + ["."] * 9 + places[27:]))
    shown = text("check", "--count", stdin=lines("".join(places)))
    result = run("check", stdin=marks + output("convert", stdin=marks))
    assert (shown, result.out) == ("1\n", b"none because no symbol is left for r1c3\n" * 2)


def test_a_heading_gives_the_boxes_in_either_order():
    made = generate(*KEY, "--box=3x2", "--count=9")
    turned = verdicts(run("check", stdin=lines(*(as_line(one["puzzle"]) for one in made))))
    grid = as_rows(made[turned.index("none")]["puzzle"], "", ".")
    for heading in "3\n2", "2 3", "6 3 2\n", "Sudoku 6x6, boxes of 3x2", "# box: 3x2":
        assert objects(convert_to_json(f"{heading}\n{grid}").success())[0]["box"] == "3x2"
    assert "say --box" in refusal("3 2\n" + as_rows([1] + [0] * 35, "", "."))


def test_a_jigsaws_map_and_clues_are_one_puzzle():
    made = generate(*KEY, "--variant=jigsaw", "--count=2")
    maps = [
        [
            next(i for i, piece in enumerate(one["regions"][18:]) if cell in piece)
            for cell in range(81)
        ]
        for one in made
    ]
    pairs = [(as_rows(m, "", "0"), as_rows(one["puzzle"], "", ".")) for m, one in zip(maps, made)]
    map_first = "".join(pieces + clues for pieces, clues in pairs)
    clues_first = "\n".join(f"{clues}\n{pieces}" for pieces, clues in pairs)
    on_a_line = lines(*(f"{''.join(m.split())} {''.join(c.split())}" for m, c in pairs))
    for shown, options in (map_first, ()), (on_a_line, ()), (clues_first, ["--variant=jigsaw"]):
        found = objects(convert_to_json(shown, *options).success())
        assert [(one["puzzle"], sorted(one["regions"])) for one in found] == [
            (one["puzzle"], sorted(one["regions"])) for one in made
        ]
    lettered = pairs[0][0].translate(str.maketrans("012345678", "ABCDEFGHI"))
    assert verdicts(run("check", stdin=lines(lettered, pairs[0][1], SDK))) == ["unique"] * 2
    assert "say --variant jigsaw" in convert_to_json(clues_first).remarks[0]
    assert "by its map" in refusal(pairs[0][0].replace("0", "1", 1) + pairs[0][1])


def test_a_shape_without_its_option_is_pointed_to_it():
    for name in "samurai", "twin":
        forms = [
            run("generate", *KEY, "--variant", name, "--format", f).out
            for f in ("csv", "sdk", "line")
        ]
        remarks = convert_to_json(b"\n".join(forms)).remarks
        assert len(remarks) == 3 and all(f"say --variant {name}" in one for one in remarks)


def test_a_clash_is_read_where_it_is():
    clash = PUZZLE[:80] + [7]
    at_b2 = "," * 9 + "\n" + around(as_rows(clash), ",")
    assert read("3\n3\n" + as_rows(clash, "", ".") + "\n" + at_b2) == [clash] * 2


def test_a_lost_row_or_cell_is_not_made_up():
    rows = as_rows(PUZZLE, ",", "0").splitlines(True)
    assert "8 rows of 9 cells" in refusal("".join(rows[:8]))
    assert "line 2: 8 cells" in refusal(CSV.replace("6,,,1,9,5,,,", "6,,,1,9,5,,"))
    assert "rows lack cells" in refusal("".join(row.rstrip(",") + "\n" for row in CSV.split()[:7]))


def test_a_sparse_grid_is_not_written_as_a_smaller_one_with_margins():
    small = rows_of(from_line("1..2.2.......43."))
    puzzle = [0] * 12 + [clue for row in small for clue in [0, 0, *row]]
    assert read(output("convert", "--format=csv", stdin=lines(as_line(puzzle), ""))) == [puzzle]
    assert read(as_rows(puzzle)) == [sum(small, [])]


def test_a_line_that_is_no_utf8_is_windows_1252():
    shown = ("„Spaß“ für 5 €\n" + CSV).encode("cp1252") + ("Größe\n" + CSV).encode()
    titles = [one["title"] for one in objects(convert_to_json(shown).success())]
    assert titles == ['„Spaß" für 5 €', "Größe"]


def test_a_number_may_be_a_sheets_title():
    sheets = ["1,,,,,,,,\n" + CSV, around("101,,,,,,,,\n" + CSV, ",")]
    assert read("\n".join(sheets)) == [PUZZLE] * 2


def test_each_empty_line_among_cut_rows_is_a_row():
    line = ".........6...2...9.859.143.5.9...6.4.61...38..........3..892..5...........87362.."
    cut = "".join(row.rstrip(",") + "\n" for row in as_rows(from_line(line)).splitlines())
    assert read(cut) == [from_line(line)]


def test_a_puzzle_is_found_whatever_stands_beside_it():
    crossed = LINE.replace(".", "X")
    samples = [
        f"{SOLUTION},{crossed}",
        f"#1. {LINE}",
        f"I am stuck on {LINE}. Any idea?",
        f"Try (`{SOLO}`)",
        f"{LINE} ----------------",
        f"https://sudokuexchange.com/play/?d=1&amp;s={shortened(ZEROS)}",
        ",".join(f"c{i}" for i in range(81)) + "\n" + ",".join(ZEROS),
        f"[code]{SDK.strip()}[/code]",
    ]
    assert read("\n\n".join(samples)) == [PUZZLE] * len(samples)
    assert verdicts(run("check", stdin=lines(f"Look: :0000:x:{LINE}:413::"))) == ["none"]
    assert '"l"' in refusal(SOLUTION.replace("1", "l"))


def test_grids_without_gaps_stay_put_though_one_is_unique_a_row_higher_too():
    sparse = "................12..3..4.................35.416..7................18..6.2.4..53.."
    moved = sparse[9:] + sparse[:9]
    assert verdicts(run("check", stdin=lines(sparse, moved))) == ["unique", "unique"]
    grids = [PUZZLE, from_line(sparse), from_line(sparse), PUZZLE]
    assert read("".join(as_rows(grid, ",", "") for grid in grids)) == grids


def test_the_size_says_that_a_grid_with_several_solutions_has_lost_no_row():
    sparse = "62...7....7..8...9.3......4..5....6...1.4.........3.2......2.3.........1........."
    lowered = from_line(sparse[72:] + sparse[:72])
    assert "or say --size" in refusal(as_rows(lowered, ",", ""))
    assert read(as_rows(lowered, ",", ""), "--size=9") == [lowered]


def test_lines_of_fields_are_puzzles_at_a_size_that_only_a_layout_has(tmp_path):
    (tmp_path / "map").write_bytes(lines("AAABB", "ACABB", "CCDDB", "CEEDD", "CEEED"))
    cells = [int(cell) for cell in "0010000003000020040000020"]
    line = ",".join(str(cell or "") for cell in cells)
    for count in 1, 30:
        assert read(lines(line) * count, f"--layout={tmp_path / 'map'}") == [cells] * count
