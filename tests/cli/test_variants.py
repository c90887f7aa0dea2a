"""--variant through every command, held against a checker that knows only the list of regions."""

import json
import re
from functools import cache

import pytest

from .program import KEY, bare_output, error, output, run, text
from .regions import SYMMETRIES, Drawing, answers_to, as_json, assert_explained, assert_reads_back
from .regions import assert_sound, has_symmetry, is_connected, is_partition, kinds_of, pieces_of
from .regions import regions_of, solutions, spot_named, spots_of, variant_regions
from .samples import lines, objects, verdicts
from .sudoku import generate

TIERS = ["easy", "medium", "hard", "expert", "extreme"]
REGULAR = [
    ("diagonal", 2, 2),
    ("diagonal", 3, 2),
    ("diagonal", 3, 3),
    ("diagonal", 3, 6),  # above 16, a formula and trades take the place of the search
    ("windoku", 3, 3),
    ("disjoint", 2, 3),
    ("disjoint", 3, 3),
    ("twin", 2, 3),
    ("twin", 3, 3),
    ("samurai", 3, 3),
    ("corners", 3, 3),
    ("corners", 3, 4),
    ("cube", 2, 2),
    ("cube", 2, 3),
    ("cube", 3, 3),
    ("diagonal,disjoint,windoku", 3, 3),
    ("diagonal,disjoint,twin", 2, 4),
    ("corners,diagonal,windoku", 3, 3),
]
JIGSAWS = [
    ("jigsaw", 2, 2),
    ("jigsaw", 3, 2),
    ("jigsaw", 3, 3),
    ("jigsaw", 4, 4),
    ("diagonal,jigsaw", 2, 3),
    ("disjoint,jigsaw,windoku", 3, 3),
    ("jigsaw,twin", 2, 3),
    ("corners,jigsaw", 3, 3),
    ("diagonal,jigsaw,samurai", 3, 3),
]


def each_of(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: "{}-{}x{}".format(*case))


def options_of(case):
    variant, h, w = case
    return "--variant", variant, "--box", f"{h}x{w}"


@cache
def made_of(case):
    return generate(*KEY, *options_of(case), "--count", 2)


@cache
def shown_as(form, case):
    return bare_output("generate", *KEY, *options_of(case), "--count", 2, "--format", form)


def drawings_of(case):
    shown = shown_as("grid", case).decode().split("# recipe")[1:]
    return [Drawing("#" + one, spots_of(made_of(case)[0])) for one in shown]


# ---- The puzzles ----


@each_of(REGULAR)
def test_the_regions_are_those_of_the_variant(case):
    expected = variant_regions(*case)
    for made in made_of(case):
        assert made["variant"] == case[0]
        assert spots_of(made) == sorted(set().union(*expected))
        assert regions_of(made) == expected
        assert len(made["regions"]) == len(expected)


@each_of(JIGSAWS)
def test_connected_pieces_take_the_place_of_the_boxes(case):
    kinds = kinds_of(*case)
    boxes = kinds.pop("box")
    for made in made_of(case):
        pieces = pieces_of(made, *case)
        assert regions_of(made) == pieces.union(*kinds.values())
        assert is_partition(pieces, set().union(*boxes))
        assert all(len(piece) == made["size"] and is_connected(piece) for piece in pieces)
        assert len(pieces - boxes) >= len(boxes) / 2


def test_each_number_and_each_key_has_pieces_of_its_own():
    made = generate(*KEY, "--variant=jigsaw", "--count", 10)
    made += generate("--key", "ff" * 32, "--variant=jigsaw", "--count", 10)
    assert len({frozenset(regions_of(one)) for one in made}) == 20


@each_of(REGULAR + JIGSAWS)
def test_a_puzzle_has_just_the_solution_that_it_gives(case):
    first, second = made_of(case)
    assert_sound(first)
    assert_sound(second)
    assert first["solution"] != second["solution"]


@pytest.mark.parametrize("variant", ["diagonal", "windoku", "disjoint"])
def test_extra_regions_save_clues(variant):
    plain, made = (generate(*KEY, "--count", 20, *more) for more in ([], ["--variant", variant]))
    assert sum(one["clues"] for one in made) < 0.9 * sum(one["clues"] for one in plain)


@pytest.mark.parametrize(
    "case, symmetries",
    [
        (("diagonal,jigsaw", 2, 3), SYMMETRIES),
        (("corners", 3, 3), SYMMETRIES),
        (("corners", 3, 4), ["rotate180", "mirror"]),
        (("cube", 2, 2), SYMMETRIES),
        (("samurai", 3, 3), ["rotate90"]),
        (("twin", 2, 2), ["diagonal"]),
        (("twin", 2, 3), ["rotate180"]),
    ],
)
def test_a_mask_has_its_symmetry(case, symmetries):
    for symmetry in symmetries:
        [made] = generate(*KEY, *options_of(case), "--symmetry", symmetry)
        assert has_symmetry(made, symmetry) and not has_symmetry(made_of(case)[0], symmetry)
        assert_sound(made)


@pytest.mark.parametrize("variant, clues", [("windoku", 20), ("corners", 30), ("samurai", 120)])
def test_clues_counts_over_the_whole_layout(variant, clues):
    [made] = generate(*KEY, "--variant", variant, "--clues", clues)
    assert made["clues"] == clues
    assert_sound(made)


@each_of([("diagonal,jigsaw", 2, 3), ("twin", 2, 2), ("cube", 2, 2)])
def test_no_clue_of_a_minimal_puzzle_can_go(case):
    [made] = generate(*KEY, *options_of(case), "--minimal")
    assert_sound(made)
    for cell in (cell for cell, symbol in enumerate(made["puzzle"]) if symbol):
        fewer = [*made["puzzle"][:cell], 0, *made["puzzle"][cell + 1 :]]
        assert len(solutions(fewer, made["regions"], made["size"])) == 2
    assert "it is minimal" in text("check", "--minimal", stdin=as_json([made]))


@pytest.mark.parametrize(
    "case, tiers",
    [
        (("diagonal", 3, 3), TIERS),
        (("windoku", 3, 3), TIERS),
        (("disjoint", 3, 3), TIERS),
        (("jigsaw", 3, 3), TIERS),
        (("twin", 2, 3), TIERS),
        (("samurai", 3, 3), TIERS[:4]),
        (("corners", 3, 3), ["easy", "medium", "expert", "extreme"]),
        (("corners", 3, 4), ["hard"]),
        (("cube", 2, 3), TIERS[:4]),
    ],
)
def test_grade_and_explain_find_the_tier_that_was_asked_for(case, tiers):
    made = [generate(*KEY, *options_of(case), "--difficulty", tier)[0] for tier in tiers]
    assert [one["grade"]["tier"] for one in answers_to("grade", made)] == tiers
    for one, explained, tier in zip(made, answers_to("explain", made), tiers, strict=True):
        assert_explained(one, explained)
        assert max((step["tier"] for step in explained["steps"]), key=TIERS.index) == tier


@each_of([("jigsaw", 3, 3), ("diagonal,samurai", 3, 3), ("cube", 2, 2)])
def test_a_puzzle_comes_again_whatever_the_jobs_and_from_its_recipe(case):
    one, two = (generate(*KEY, *options_of(case), "--count", 6, "--jobs", jobs) for jobs in (1, 2))
    assert one == two
    assert generate(*KEY, "--recipe", one[-1]["recipe"]) == one[-1:]


def test_the_order_of_the_names_does_not_matter():
    [made] = generate(*KEY, "--variant", "jigsaw, diagonal", "--size", 6)
    assert made == made_of(("diagonal,jigsaw", 2, 3))[0]
    assert made["recipe"] == "passdoku/1 sudoku box=2x3 number=1 variant=diagonal,jigsaw"


@pytest.mark.parametrize(
    "options, words",
    [
        ("kakuro", 'antiking or nonconsecutive, not "kakuro"'),
        ("twin,samurai", "choose one"),
        ("cube,diagonal", "cube goes with no other"),
        ("windoku --size 16", "only for size 9"),
        ("samurai --size 6", "at least 3x3"),
        ("corners --size 10", "at least 3x3"),
        ("cube --size 18", "up to size 16"),
        ("samurai --size 30", "up to size 28"),
        ("twin --size 46", "up to size 45"),
        ("diagonal,disjoint --size 6", "no grid of size 6"),
        ("twin --symmetry mirror", "lacks the symmetry mirror"),
        ("samurai --clues 370", "only 369 cells"),
        ("cube --minimal", "up to size 6"),
        ("diagonal --size 18 --difficulty extreme", "up to size 16"),
        ("windoku --format solo", "use grid or json"),
        ("twin --format sudokupad", "cannot show the variant twin"),
        ("diagonal --format link", "use grid or json"),
        ("diagonal --format opensudoku", "use grid or json"),
        ("twin --format ss", "use grid or json"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_reason(options, words):
    assert words in error("generate", *KEY, "--variant", *options.split())


# ---- Solving and explaining ----


def test_the_steps_lead_to_the_solution():
    made = [made_of(case)[0] for case in REGULAR + JIGSAWS]
    for one, explained in zip(made, answers_to("explain", made), strict=True):
        assert_explained(one, explained)


def test_no_step_expects_every_symbol_in_a_short_region():
    made = generate(*KEY, "--variant=corners,diagonal,jigsaw", "--count", 10)
    made += generate(*KEY, "--variant=corners", "--difficulty=extreme", "--count", 2)
    for one, explained in zip(made, answers_to("explain", made), strict=True):
        assert min(map(len, one["regions"])) < one["size"]
        assert_explained(one, explained)


@each_of([("twin", 2, 3), ("cube", 2, 2)])
def test_a_sentence_names_its_cell_by_its_place_in_the_whole(case):
    made = made_of(case)[0]
    spots = spots_of(made)
    for step in answers_to("explain", [made])[0]["steps"]:
        named = set(map(spot_named, re.findall(r"(?:g\d+)?r\d+c\d+", step["text"])))
        assert {spots[one["cell"]] for one in step["placements"] + step["eliminations"]} <= named


def test_check_counts_the_solutions_that_the_checker_finds():
    drafts = []
    for case in ("diagonal,jigsaw", 2, 3), ("twin", 2, 3), ("corners", 3, 3), ("cube", 2, 2):
        made = made_of(case)[0]
        gone = [cell for cell, symbol in enumerate(made["puzzle"]) if symbol][:2]
        puzzle = [0 if cell in gone else symbol for cell, symbol in enumerate(made["puzzle"])]
        drafts.append(made | {"puzzle": puzzle})
    counts = [len(solutions(one["puzzle"], one["regions"], one["size"], None)) for one in drafts]
    assert min(counts) > 1
    assert run("check", "--count", stdin=as_json(drafts)).out == lines(*counts)


@pytest.mark.parametrize(
    "variant, cells, reason",
    [
        ("diagonal", (0, 15), "the diagonal from r1c1 has 1 in r1c1 and r4c4"),
        ("diagonal", (3, 12), "the diagonal from r1c4 has 1 in r1c4 and r4c1"),
        ("disjoint", (0, 10), "has 1 in r1c1 and r3c3"),
        ("twin", (10, 13), "row 3 (c3-c6) has 1 in r3c3 and r3c6"),
        ("cube", (0, 48), "the pillar at r1c1 has 1 in g1r1c1 and g4r1c1"),
    ],
)
def test_check_names_the_region_of_a_clash(variant, cells, reason):
    spots = set().union(*variant_regions(variant, 2, 2))
    puzzle = "".join("1" if cell in cells else "." for cell in range(len(spots)))
    result = run("check", "--variant", variant, "--size", 4, stdin=lines(puzzle))
    assert (result.status, verdicts(result)) == (1, ["none"])
    assert reason in result.out.decode()


# ---- Drawings ----


@each_of(REGULAR + JIGSAWS)
def test_the_borders_and_brackets_show_the_regions(case):
    kinds = kinds_of(*case)
    for made, drawing in zip(made_of(case), drawings_of(case), strict=True):
        assert drawing.grid() == made["puzzle"]
        assert drawing.is_aligned()
        assert drawing.has_borders_of(pieces_of(made, *case))
        assert drawing.marked("({") == set().union(*kinds["diagonal"])
        assert drawing.marked("[{") == set().union(*kinds["window"])


@pytest.mark.parametrize(
    "symbols", ["S,U,D,O,K,Y", "一,二,三,四,五,六", "🐶,🐱,🐭,🐹,🐰,🦊", "red,green,x,🐱,日本,gold"]
)
def test_columns_stay_aligned_for_any_symbols(symbols):
    case = "diagonal,jigsaw,twin", 2, 3
    made = made_of(case)[0]
    shown = output("generate", *KEY, *options_of(case), "--symbols", symbols)
    drawing = Drawing(shown.decode(), spots_of(made))
    assert drawing.is_aligned() and drawing.has_borders_of(pieces_of(made, *case))
    assert drawing.grid(symbols.split(",")) == made["puzzle"]
    assert_reads_back(shown, [made])


@each_of([("jigsaw,twin", 2, 3), ("cube", 2, 2)])
def test_the_solution_and_the_mask_are_drawn_on_the_same_layout(case):
    made = made_of(case)[0]
    mask = [int(bool(symbol)) for symbol in made["puzzle"]]
    for what, grid in ("solution", made["solution"]), ("mask", mask):
        shown = text("generate", *KEY, *options_of(case), "--show", what)
        drawing = Drawing(shown, spots_of(made))
        assert drawing.grid() == grid and drawing.has_borders_of(pieces_of(made, *case))
    bits = "".join(f"{byte:08b}" for byte in bytes.fromhex(made["mask"]))
    assert bits == "".join(map(str, mask)).ljust(len(bits), "0")


# ---- Reading ----


def test_a_drawing_and_json_read_back_with_no_option():
    cases = REGULAR + JIGSAWS
    made = [one for case in cases for one in made_of(case)]
    assert_reads_back(b"\n".join(shown_as("grid", case) for case in cases), made)
    assert_reads_back(as_json(made), made)
    assert_reads_back(output("convert", "--format=grid", stdin=as_json(made)), made)


@pytest.mark.parametrize("form", ["csv", "sdk", "line"])
@each_of([("diagonal", 3, 2), ("twin", 2, 3), ("samurai", 3, 3), ("corners", 3, 4), ("cube", 2, 2)])
def test_bare_formats_read_back_with_the_options(case, form):
    assert_reads_back(shown_as(form, case), made_of(case), *options_of(case))


def test_a_comment_may_take_the_place_of_the_option():
    case = "windoku", 3, 3
    assert_reads_back(b"# variant: windoku\n" + shown_as("line", case), made_of(case))
    assert_reads_back(shown_as("ss", case), made_of(case), "--variant=windoku")


def test_a_plain_puzzle_after_a_variant_is_plain():
    plain = output("generate", *KEY, "--size", 6)
    cases = ("diagonal", 3, 2), ("jigsaw", 3, 3), ("cube", 2, 2)
    mixed = b"".join(shown_as("grid", case) + plain for case in cases)
    solved = objects(text("solve", "--format=json", stdin=mixed))
    assert [one.get("variant") for one in solved[1::3]] == [case[0] for case in cases]
    assert solved[2::3] == objects(text("solve", "--format=json", stdin=plain)) * 3


def test_a_format_that_loses_the_pieces_says_so():
    written = run("generate", *KEY, "--variant=jigsaw", "--format=csv", "--count", 2)
    assert (written.status, len(written.remarks)) == (0, 1)
    assert "leaves out the jigsaw's pieces" in written.err
    result = run("check", "--variant=jigsaw", stdin=written.out)
    assert result.status == 2 and "does not show the jigsaw's pieces" in result.err
    result = run("convert", "--format=line", stdin=shown_as("grid", ("diagonal", 3, 3)))
    assert result.status == 0 and "leaves out its layout" in result.err


@pytest.mark.parametrize("form", ["grid", "json"])
def test_an_option_must_not_contradict_the_file(form):
    case = "diagonal", 3, 3
    assert_reads_back(shown_as(form, case), made_of(case), "--variant=diagonal")
    result = run("check", "--variant=windoku", stdin=shown_as(form, case))
    assert (result.status, verdicts(result)) == (2, ["undecided"] * 2)
    assert "--variant asks for another" in result.err


@pytest.mark.parametrize(
    "change",
    [
        lambda shown: shown.replace("\n", "\r\n").encode("utf-16"),
        lambda shown: re.sub("(?m)^", "> ", shown).encode(),
        lambda shown: shown.translate(str.maketrans("-|+", "─│┼")).encode(),
    ],
    ids=["windows", "quoted", "box drawing"],
)
def test_a_drawn_jigsaw_survives_being_passed_on(change):
    case = "jigsaw,twin", 2, 3
    assert_reads_back(change(shown_as("grid", case).decode()), made_of(case))


@pytest.mark.parametrize(
    "pattern, replacement, words",
    [
        (r" \| ", "   ", "the piece at r1c1 has 18 cells, but it needs 9"),
        (r"(?m)^\| [.\d]", "| ?", '(r1c1): "?" is neither a symbol'),
        (r"\.   \.", ".", "line 5: 8 cells, but the rows below have 9"),
    ],
    ids=["a border is gone", "a strange symbol", "a cell is gone"],
)
def test_a_damaged_drawing_is_refused_and_the_next_is_read(pattern, replacement, words):
    damaged = re.sub(pattern, replacement, shown_as("grid", ("jigsaw", 3, 3)).decode(), count=1)
    result = run("check", stdin=damaged.encode())
    assert (result.status, verdicts(result)) == (2, ["undecided", "unique"])
    assert words in result.err


def test_json_must_have_a_symbol_for_each_cell():
    made = made_of(("twin", 2, 3))[0]
    result = run("check", stdin=json.dumps(made | {"puzzle": made["puzzle"][1:]}).encode())
    assert result.status == 2 and "65 cells, but its layout has 66" in result.err


def test_a_first_line_without_any_cell_is_refused():
    result = run("check", "--variant=twin", stdin=b"[\n")
    assert result.status == 2, result.err


@pytest.mark.parametrize(
    "form, title",
    [("sdk", "Puzzle 1"), ("sdk", "Wednesday"), ("csv", "Monday" + "," * 14)],
    ids=["words", "as long as a row", "in a spreadsheet"],
)
def test_a_title_may_stand_above_a_shape(form, title):
    case = "twin", 3, 3
    assert_reads_back(lines(title) + shown_as(form, case), made_of(case), "--variant=twin")


def test_a_spreadsheet_may_part_two_shapes_by_an_empty_row():
    case = "twin", 3, 3
    saved = shown_as("csv", case).replace(b"\n\n", b"\n" + b"," * 14 + b"\n")
    assert_reads_back(saved, made_of(case), "--variant=twin")


@pytest.mark.parametrize("heading", ["# Variant: Diagonal", "#variant:diagonal"])
def test_a_heading_holds_for_a_list_until_it_is_taken_back(heading):
    listed = shown_as("line", ("diagonal", 3, 3))
    result = run("check", stdin=lines(heading) + listed + lines("# variant: none") + listed)
    assert verdicts(result) == ["unique", "unique", "multiple", "multiple"]


def test_a_heading_with_an_unknown_variant_is_an_error():
    result = run("check", stdin=lines("# variant: diagnal") + shown_as("line", ("diagonal", 3, 3)))
    assert result.status == 2 and verdicts(result) == ["undecided", "undecided"]
    assert 'line 2: the file calls this "diagnal", which is no variant' in result.err


def test_losing_a_heading_is_warned_of():
    listed = shown_as("line", ("twin", 3, 3))
    assert "leaves out its layout" in run("convert", stdin=lines("# variant: twin") + listed).err
    assert not run("convert", "--variant=twin", stdin=listed).err


def test_a_spreadsheet_row_without_clues_is_not_taken_for_a_margin():
    rows = shown_as("csv", ("twin", 3, 3)).split(b"\n\n")[0].split(b"\n")
    bare = b"," * 14
    saved = b"\n".join([bare, *rows[1:]]) + b"\n"
    for before, after in (b"", b""), (bare + b"\n", b""), (bare + b"\n", bare + b"\n"):
        assert output("convert", "--variant=twin", stdin=before + saved + after) == saved


def test_a_hidden_single_in_a_row_of_corners_is_rated_as_in_a_line():
    steps = text("explain", stdin=output("generate", *KEY, "--variant=corners", "--count=100"))
    ratings = re.findall(r"\((...)\): The only place for . in (?:row|column)", steps)
    assert set(ratings) == {"1.5"}


def bare_json(case, **members):
    return lines(json.dumps({"puzzle": made_of(case)[0]["puzzle"], **members}))


def test_every_way_to_state_a_variant_is_heeded():
    tall, twin = ("diagonal", 3, 2), ("twin", 2, 3)
    for stated in (
        lines("# variant: diagonal", "# box: 3x2") + shown_as("line", tall),
        lines("# variant: diagonal") + bare_json(tall, box="3x2"),
        bare_json(tall, variant="Diagonal Sudoku", box="3x2"),
        bare_json(twin, recipe=made_of(twin)[0]["recipe"]),
    ):
        assert set(verdicts(run("check", stdin=stated))) == {"unique"}


def test_an_option_may_not_contradict_a_file():
    nine = "diagonal", 3, 3
    for stated, option in (
        (bare_json(nine, variant="diagonal"), "--variant=windoku"),
        (bare_json(nine, variant=["diagonal"]), "--size=9"),
        (lines("# variant: none") + shown_as("line", nine), "--variant=diagonal"),
        (shown_as("grid", ("twin", 2, 3)), "--box=3x2"),
    ):
        result = run("check", option, stdin=stated)
        assert result.status == 2 and set(verdicts(result)) == {"undecided"}


@pytest.mark.parametrize("name", ["classic", "Classic Sudoku", "9x9", "2"])
def test_a_plain_sudoku_may_call_itself_a_variant(name):
    line = output("generate", *KEY, "--format=line")
    in_json = json.dumps({"variant": name, "puzzle": line.decode().strip()})
    for stated in lines(f"# Variant: {name}") + line, lines(in_json):
        assert verdicts(run("check", stdin=stated)) == ["unique"]


def test_a_jigsaw_with_windows_is_known_in_any_order_of_its_regions():
    made = generate(*KEY, "--variant=jigsaw,windoku", "--count=30")
    turned = lines(*(json.dumps(one | {"regions": one["regions"][::-1]}) for one in made))
    assert verdicts(run("check", "--variant=jigsaw,windoku", stdin=turned)) == 30 * ["unique"]
