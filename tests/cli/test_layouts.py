"""--layout: maps and JSON as people write them, and what is wrong with some."""

import hashlib
import json
from itertools import combinations, islice, product
from pathlib import Path

import pytest

from .program import KEY, bare_output, error, output, run, text
from .regions import Drawing, answers_to, as_json, assert_explained, assert_reads_back
from .regions import assert_sound, has_symmetry, regions_of, spots_of, variant_regions
from .samples import verdicts
from .sudoku import generate

LAYOUT = ("--layout", "layout")
BOXES = "AABB\nAABB\nCCDD\nCCDD\n"
FOUR = "AAAB\nCABB\nCCDB\nCDDD\n"
FIVE = "AAABB\nACABB\nCCDDB\nCEEDD\nCEEED\n"
NINE = "".join(3 * (3 * a + 3 * b + 3 * c + "\n") for a, b, c in ("ABC", "DEF", "GHI"))
TWIN = "AABB..\nAABB..\nCCDDEE\nCCDDEE\n..FFGG\n..FFGG\n"
MAPS = {
    "jigsaw": FOUR,
    "prime": FIVE,
    "latin square": "".join(7 * letter + "\n" for letter in "ABCDEFG"),
    "stairs": "A..\nAA.\nABB\n.BB\n",
    "short extras": BOXES + "\nx...\n..x.\n.y..\ny..y\n",
    "full extra": NINE + "\n" + 3 * ".........\n.x..x..x.\n.........\n",
}
each_map = pytest.mark.parametrize("chart", MAPS.values(), ids=MAPS)


def save(content):
    if not isinstance(content, (str, bytes)):
        content = json.dumps(content)
    Path("layout").write_bytes(content if isinstance(content, bytes) else content.encode())


def made_on(content, *options):
    save(content)
    return generate(*KEY, *LAYOUT, *options)


def refusal(content, *options, status=2):
    save(content)
    return error("generate", *KEY, *LAYOUT, *options, status=status)


def letters_of(chart):
    """The spots of each letter of one map."""
    found = {}
    for r, row in enumerate(chart.split()):
        for c, letter in enumerate(row):
            found.setdefault(letter, set()).add((0, r, c))
    return {frozenset(spots) for letter, spots in found.items() if letter != "."}


def map_regions(chart):
    """Of maps whose grids do not overlap."""
    regions = set().union(*map(letters_of, chart.split("\n\n")))
    spots = set().union(*regions)
    lines = {
        frozenset(other for other in spots if other[axis] == spot[axis])
        for spot in spots
        for axis in (1, 2)
    }
    return regions | {line for line in lines if len(line) > 1}


def layout_hash(regions, n):
    """Section 9.2 of docs/format.md."""
    rows = [
        " ".join(f"g{g + 1}r{r + 1}c{c + 1}" for g, r, c in spots)
        for spots in sorted(map(sorted, regions))
    ]
    form = "".join(f"{row}\n" for row in [f"passdoku/1 layout size={n}", *rows])
    return hashlib.blake2b(form.encode(), digest_size=16).hexdigest()


def by_index(regions):
    return sorted(sorted(4 * r + c for _, r, c in spots) for spots in regions)


def by_name(regions):
    return sorted(sorted(f"r{r + 1}c{c + 1}" for _, r, c in spots) for spots in regions)


# ---- The puzzles ----


@each_map
def test_a_map_gives_its_letters_rows_and_columns_as_regions(chart):
    made = made_on(chart, "--count", 3)
    for one, explained in zip(made, answers_to("explain", made), strict=True):
        assert regions_of(one) == map_regions(chart)
        assert one["recipe"].endswith(" layout=" + layout_hash(map_regions(chart), one["size"]))
        assert_sound(one)
        assert_explained(one, explained)


@pytest.mark.parametrize(
    "chart, options, variant",
    [
        (TWIN, (), ("twin", 2, 2)),
        (BOXES + "\nx..y\n.xy.\n.yx.\ny..x\n", (), ("diagonal", 2, 2)),
        (BOXES + "# groups\n" + 2 * "abab\ncdcd\n", (), ("disjoint", 2, 2)),
        (NINE, ("--variant", "diagonal,windoku"), ("diagonal,windoku", 3, 3)),
        (NINE.replace("\n", ""), ("--variant", "disjoint"), ("disjoint", 3, 3)),
    ],
    ids=["overlap", "second map", "after a comment", "extras", "on one line"],
)
def test_a_map_that_is_some_variant_reads_back_as_that(chart, options, variant):
    [made] = made_on(chart, *options)
    assert regions_of(made) == variant_regions(*variant)
    assert_sound(made)
    assert_reads_back(output("generate", *KEY, *LAYOUT, *options), [made])


def test_the_json_of_a_puzzle_serves_as_a_layout():
    for variant in "diagonal,jigsaw,twin", "cube":
        [original] = generate(*KEY, "--variant", variant, "--size", 4)
        [made] = made_on(original)
        assert (made["cells"], regions_of(made)) == (original["cells"], regions_of(original))
        assert_sound(made)


def test_the_options_of_the_dig_hold_on_a_layout():
    tiers = ["easy", "medium", "hard", "expert", "extreme"]
    made = [made_on(MAPS["full extra"], "--difficulty", tier)[0] for tier in tiers]
    assert [one["grade"]["tier"] for one in answers_to("grade", made)] == tiers
    [one] = made_on(FIVE, "--symmetry=rotate90", "--clues", 9)
    assert has_symmetry(one, "rotate90") and one["clues"] == 9
    assert_sound(one)
    assert "lacks the symmetry mirror" in refusal(MAPS["stairs"], "--symmetry=mirror")


def test_jobs_do_not_change_the_puzzles():
    assert made_on(FIVE, "--count=20", "--jobs=1") == made_on(FIVE, "--count=20", "--jobs=2")


def test_a_recipe_asks_for_its_layout():
    [made] = made_on(FIVE, "--number", 7)
    recipe = "--recipe", made["recipe"]
    assert made_on(FIVE.lower(), *recipe) == [made]
    assert "give that file with --layout" in error("generate", *KEY, *recipe)
    assert "not the layout that the recipe names" in refusal(FIVE[::-1], *recipe)


def test_a_vector_carries_its_layout():
    [made] = made_on(FIVE)
    shown = json.loads(output("vectors", "show", *KEY, *LAYOUT))
    [vector] = shown["testGroups"][0]["tests"]
    assert regions_of(vector["input"]["layout"]) == map_regions(FIVE)
    assert vector["output"]["puzzle"] == made["puzzle"]
    Path("v.json").write_text(json.dumps(shown))
    assert text("vectors", "verify", "v.json").startswith("ok")
    vector["input"]["layout"]["regions"].pop()
    Path("v.json").write_text(json.dumps(shown))
    assert run("vectors", "verify", "v.json").status == 1


@pytest.mark.parametrize("command", [("generate", *KEY), ("solve",), ("vectors", "show", *KEY)])
def test_the_output_never_replaces_the_layout(command):
    save(FOUR)
    Path("link").symlink_to("layout")
    for name in "layout", "link":
        assert "is the layout file too" in error(*command, *LAYOUT, "-o", name, "--force")
    assert Path("layout").read_text() == FOUR


# ---- Writing and reading puzzles ----


@pytest.mark.parametrize("name", ["jigsaw", "prime", "stairs", "short extras", "full extra"])
def test_a_drawing_has_borders_round_the_pieces_and_marks_the_extras(name):
    first, *further = map(letters_of, MAPS[name].split("\n\n"))
    [made] = made_on(MAPS[name])
    drawing = Drawing(text("generate", *KEY, *LAYOUT), spots_of(made))
    assert drawing.grid() == made["puzzle"]
    assert drawing.is_aligned() and drawing.has_borders_of(first)
    assert drawing.marked("([{") == {spot for one in further for spots in one for spot in spots}


@pytest.mark.parametrize("form", ["grid", "csv", "sdk", "line"])
@pytest.mark.parametrize("name", ["prime", "stairs", "short extras"])
def test_each_format_reads_back_with_the_layout(name, form):
    made = made_on(MAPS[name], "--count", 3)
    assert_reads_back(
        bare_output("generate", *KEY, *LAYOUT, "--count=3", "--format", form), made, *LAYOUT
    )


def test_json_needs_no_layout_but_a_drawing_does():
    made = made_on(FIVE)
    assert_reads_back(as_json(made), made)
    result = run("check", stdin=output("convert", "--format=grid", stdin=as_json(made)))
    assert result.status == 2 and "give that file with --layout" in result.err


def test_a_layout_must_not_contradict_the_puzzle():
    made = made_on(FOUR)
    save(BOXES)
    result = run("check", *LAYOUT, stdin=as_json(made))
    assert (result.status, verdicts(result)) == (2, ["undecided"])
    assert "--layout asks for another" in result.err


def test_check_names_the_piece_of_a_clash():
    save(FIVE)
    result = run("check", *LAYOUT, stdin=b"2....\n..2..\n.....\n.....\n.....\n")
    assert (result.status, result.out) == (
        1,
        b"none because the piece at r1c1 has 2 in r1c1 and r2c3\n",
    )


# ---- Spellings of one layout ----


def spelled(names, separator="", end="\n"):
    names = dict(zip("ABCD", names))
    return "".join(separator.join(map(names.get, row)) + end for row in FOUR.split())


SPELLINGS = {
    "other letters": spelled("zZyx"),
    "digits from 0": spelled("0123"),
    "numbers": spelled(["1", "10", "2", "3"], " "),
    "numbers of one length": spelled(["10", "11", "2", "1"], " "),
    "words": spelled(["red", "blue", "green", "gold"], " "),
    "words of one length": spelled(["red", "green", "blue", "gold"], " "),
    "emoji": spelled("🟥🟦🟩🟨"),
    "signs": spelled("@+o%"),
    "a star": spelled("@*o%"),
    "commas": spelled("ABCD", ","),
    "semicolons and a byte order mark": "\ufeff" + spelled("ABCD", ";", "\r\n"),
    "tabs in UTF-16": spelled("ABCD", "\t", "\r\n").encode("utf-16"),
    "padded by a spreadsheet": ",,,,\n" + "".join(f",{','.join(row)}\n" for row in FOUR.split()),
    "comments, margins and no last newline": "# Mine\n\n  AAAB  # top\n  CABB \n  CCDB\n  CDDD",
    "indexes": {"size": 4, "regions": by_index(map_regions(FOUR))},
    "names": {"regions": by_name(map_regions(FOUR))},
    "a list, backwards": [cells[::-1] for cells in by_index(map_regions(FOUR))[::-1]],
    "each region twice": 2 * by_index(map_regions(FOUR)),
    "indented in UTF-16": json.dumps(by_name(map_regions(FOUR)), indent=2).encode("utf-16"),
}


@pytest.mark.parametrize("content", SPELLINGS.values(), ids=SPELLINGS)
def test_the_spelling_changes_neither_the_layout_nor_its_hash(content):
    [made] = made_on(content)
    assert regions_of(made) == map_regions(FOUR)
    assert made["recipe"].endswith(layout_hash(map_regions(FOUR), 4))


@pytest.mark.parametrize("rule", ["", "--+--", "-----"])
def test_a_map_may_part_its_boxes(rule):
    [made] = made_on(f"AA|BB\nAA|BB\n{rule}\nCC|DD\nCC|DD\n")
    assert regions_of(made) == map_regions(BOXES)


def test_names_of_two_letters_are_not_cut_into_letters():
    [made] = made_on(2 * "NW NW NE NE\n" + 2 * "SW SW SE SE\n")
    assert (made["size"], regions_of(made)) == (4, map_regions(BOXES))


# ---- Wrong layouts ----

ROWS = [list(range(first, first + 4)) for first in range(0, 16, 4)]
WRONG = [
    ("", "neither a map of letters nor JSON"),
    (b"PK\3\4\0\0\0\1\0", "not text"),
    ("AAAB\nAABB\nCCDD\nCCDD\n", "line 1: A, which starts at r1c1, has 5 cells"),
    ("AABB\nAABB\nCCDD\nCCDd\n", "line 3: D, which starts at r3c3, has 3 cells"),
    ("AABB\nAAB\nCCDD\nCCDD\n", "line 2: 3 places, but the rows above have 4"),
    ("AAA\nBBB\nCCC\n", "needs at least 4"),
    (BOXES + "\n....\nxxxx\nx...\n....\n", "line 7: x, which starts at r2c1, has 5 cells"),
    (BOXES + "\n....\n.xx.\n", "the last map has 2 rows, but the first has 4"),
    (TWIN + "\n.....x\n" + 5 * "......\n", "line 8: r1c6 has a letter, but is no cell"),
    ("AABBEE\nAABBEE\nCCDD..\nCCDD..\n", "E, at r1c5, lies in no 4x4"),
    ("A" * 129, "at most 128 rows and columns"),
    ('{"size": 4,\n"regions": [[0, 1],]}', "line 2: not valid JSON"),
    ({"size": 4}, '"regions" must be a list'),
    ({"size": 65, "regions": ROWS}, "from 4 to 64"),
    ({"size": 4, "regions": [*ROWS, [0, 1, 2, 3, 4]]}, "regions[4] has 5 cells"),
    ([*ROWS, [0, 16]], "regions[4][1] is 16, which is not among the 16 cells"),
    ([*ROWS, [-1, 0]], "regions[4][0] is -1, which is not among"),
    ([*ROWS, ["r1c1", "r5c1"]], 'regions[4][1] is "r5c1", which is not among'),
    ([*ROWS, [0, 5, 5]], "regions[4][2] is 5, which that region has already"),
    ([*ROWS, []], "regions[4] is no list of cells"),
    (ROWS[:3], "cell 12 (r4c1) lies in no region"),
    ({"size": 4, "cells": ["r1c2", "r1c1"], "regions": [[0, 1]]}, "cells[1] is out of order"),
    ({"size": 4, "cells": ["r1c1", "r1c129"], "regions": [[0, 1]]}, "cells[1] is no name"),
    ({"size": 4, "cells": ["r1c1", "g3r128c1"], "regions": [[0, 1]]}, "at most 256 rows"),
    (
        {"size": 64, "regions": [[cell, cell + 1] for cell in range(1025)]},
        "at most 1024 regions",
    ),
    (
        {
            "size": 4,
            "cells": [f"r{i // 99 + 1}c{i % 99 + 1}" for i in range(4097)],
            "regions": ROWS,
        },
        "at most 4096 cells",
    ),
]


@pytest.mark.parametrize("content, words", WRONG, ids=[words for _, words in WRONG])
def test_a_wrong_layout_is_refused_with_the_place(content, words):
    message = refusal(content)
    assert message.startswith("passdoku: layout: ") and words in message


@pytest.mark.parametrize(
    "chart, option, words",
    [
        (FOUR, "--variant=jigsaw", "only diagonal, disjoint and windoku can be added"),
        (FOUR, "--variant=windoku", "only for size 9"),
        (FIVE, "--variant=disjoint", "size 5 has none"),
        (TWIN, "--variant=diagonal", "4 rows and 4 columns with no gaps"),
        (FOUR, "--size=9", "each piece needs 9"),
        (FOUR, "--box=2x2", "--layout does not go with --box"),
    ],
    ids=["a shape", "windoku", "disjoint", "not square", "size", "box"],
)
def test_an_option_that_does_not_fit_the_layout_is_refused(chart, option, words):
    assert words in refusal(chart, option)


def test_a_missing_file_is_named():
    assert "nowhere: cannot read" in error("generate", *KEY, "--layout", "nowhere")


def test_a_layout_without_a_solution_says_so():
    # No Latin square of even order has a different symbol all along each broken diagonal.
    assert "has no solution" in refusal("ABCD\nBCDA\nCDAB\nDABC\n")
    assert verdicts(run("check", *LAYOUT, stdin=b"." * 16)) == ["none"]


def test_the_search_gives_up_on_a_layout_that_is_too_hard():
    # 13 cells that all differ, with 12 symbols. The effort is divided by the size of all regions,
    # so ballast that is easy to fill leaves few guesses: each takes one cell from each of 12 twins.
    pairs = [list(pair) for pair in combinations(range(24, 37), 2)]
    ballast = list(islice(product(*((cell, cell + 12) for cell in range(12))), 0, None, 5))
    cells = [f"r1c{c}" for c in range(1, 38)]
    message = refusal({"size": 12, "cells": cells, "regions": pairs + ballast}, status=3)
    assert "too hard to fill" in message


def test_a_margin_left_of_a_prime_size_is_a_doubt():
    save(FIVE)
    result = run("check", *LAYOUT, stdin=b",1,,,,\n,,2,,,\n,,,3,,\n,,,,4,\n,,,,,\n")
    assert result.status == 2 and "columns leave open" in result.err


def test_a_drawing_is_not_read_with_another_layout():
    save(MAPS["short extras"])
    drawn = output("generate", *KEY, *LAYOUT)
    save(BOXES)
    result = run("check", *LAYOUT, stdin=drawn)
    assert result.status == 2 and "made with another layout" in result.err


@pytest.mark.parametrize(
    "layout",
    [
        "AABBCC\nAABBCC\nAABBCC\nDDEEFF\nDDEEFF\nDDEEFF\n\n"
        + "".join(i * "." + "x" + (5 - i) * "." + "\n" for i in range(6))
        + "".join((5 - i) * "." + "y" + i * "." + "\n" for i in range(6)),
        {"size": 4, "cells": ["g1r2c1", "g2r1c1"], "regions": [[0, 1]]},
    ],
    ids=["a variant with tall boxes", "an empty first row"],
)
@pytest.mark.parametrize("form", ["grid", "sdk", "csv"])
def test_odd_layouts_read_their_own_output(layout, form):
    save(layout)
    shown = bare_output("generate", *KEY, *LAYOUT, "--format", form, "--count", 2)
    assert verdicts(run("check", *LAYOUT, stdin=shown)) == ["unique", "unique"]


def test_a_map_81_wide_is_not_one_folded_row():
    rows = (["."] * 81 for _ in range(4))
    chart = [list(part) + row[4:] for part, row in zip(BOXES.split(), rows)]
    assert made_on("".join("".join(row) + "\n" for row in chart)) == made_on(BOXES)
