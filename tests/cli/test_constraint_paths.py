"""Each command that reads puzzles honours their constraints or refuses them."""

import json
import re
from pathlib import Path

import pytest

from .program import ROOT, run, text

# Of the 288 grids of size 4, these cages leave just this one.
SOLUTION = "1234432131422413"
CAGES = {(2, 3, 7): 8, (4, 8): 7, (10, 11): 6}


def killer(clues="." * 16):
    cages = [{"kind": "cage", "cells": cells, "sum": total} for cells, total in CAGES.items()]
    return (json.dumps({"puzzle": clues, "constraints": cages}) + "\n").encode()


FILES = {
    "killer": killer(),
    "clued": killer("1" + "." * 15),
    "full": killer(SOLUTION),
    "spoiled": killer("1234341221434.21"),  # one solution, but for the cages
    "plain": b".1.....3...2.4..\n",
}

# A call, its status, and patterns for all of standard output and of standard error.
REFUSAL = r"passdoku: killer, line 1: [^\n]*cage[^\n]*"
CALLS = [
    ("solve killer --all --format line", 0, SOLUTION, ""),
    ("solve spoiled --format line", 1, "# nothing for line 1", "[^\n]* because the cage at .*"),
    ("check killer", 0, "unique with 0 clues and 3 constraints", ""),
    ("check full", 0, "unique because it is full, every constraint holds, .*", ""),
    ("check spoiled", 1, "none because the cage at .*", ""),
    ("check killer spoiled --count", 1, "1\n0", ""),
    ("check killer clued --minimal", 0, ".*no clue to spare.*\n.* 1 clue .*could go: r1c1", ""),
    ("convert killer --format csv", 2, "", REFUSAL),
    ("explain killer", 0, r"(?s)1\. Cage sum .*Solved\. .*", ""),
    ("grade killer plain", 0, r"\d\.\d \w+ [^\n]*cage[^\n]*\n\d\.\d easy .*", ""),
    ("canon killer", 2, "# nothing for line 1", REFUSAL),
    ("canon killer --unique --original", 2, r'\{.*"cage".*\}', REFUSAL),
    ("same plain killer", 2, "", REFUSAL),
    ("transform killer plain --relabel 2134", 2, r"\.2\.{5}3\.{3}1\.4\.\.", REFUSAL),
    ("transform killer --shuffle --key " + "01" * 32, 2, "", REFUSAL),
]


@pytest.mark.parametrize("call, status, out, err", CALLS, ids=[row[0][:40] for row in CALLS])
def test_a_command_honours_a_killer_or_refuses_it(call, status, out, err):
    for name, content in FILES.items():
        Path(name).write_bytes(content)
    result = run(*call.split())
    assert result.status == status, result.err
    assert re.fullmatch(out, result.out.decode().removesuffix("\n"))
    assert re.fullmatch(err, result.err.removesuffix("\n"))


def test_constraints_turn_with_boxes_that_are_not_square():
    def puzzle(cell):
        return {
            "puzzle": [int(i == cell(0, 1)) for i in range(36)],
            "constraints": [
                {"kind": "thermo", "cells": [cell(0, 1), cell(1, 2), cell(1, 3)]},
                {"kind": "antiking"},
                {"kind": "sandwich", "cells": [cell(4, column) for column in range(6)], "sum": 5},
            ],
        }

    before, after = puzzle(lambda r, c: 6 * r + c), puzzle(lambda r, c: 6 * (5 - c) + r)
    image = json.loads(text("transform", "--rotate=270", stdin=json.dumps(before).encode()))
    assert {name: image[name] for name in after} == after


def test_no_command_is_missing_here():
    sources = (ROOT / "src/cli/commands").glob("*.c")
    readers = {p.stem for p in sources if re.search(r"batch_run\(|passdoku_read\(", p.read_text())}
    assert readers == {call.split()[0] for call, *_ in CALLS}


# What these tell or draw is as true with constraints as without.
INDIFFERENT = """
    draw_mask relabel_by_names puzzle_box_assumed puzzle_cells puzzle_clue puzzle_clue_count
    puzzle_format puzzle_id puzzle_key_settings puzzle_marks puzzle_mask puzzle_recipe
    puzzle_region puzzle_size puzzle_symbol puzzle_title
"""


def test_no_function_is_missing_from_the_test_of_the_library():
    headers = "".join(path.read_text() for path in (ROOT / "include/passdoku").glob("*.h"))
    takers = set(re.findall(r"passdoku_(\w+)\([^()]*passdoku_puzzle \*\w", headers))
    tested = (ROOT / "tests/sudoku/test_constraint_paths.c").read_text()
    assert takers - set(re.findall(r"passdoku_(\w+)\(", tested)) == set(INDIFFERENT.split())
