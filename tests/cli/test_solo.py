"""Solo's game ids, against Solo itself."""

import os
import shutil
import subprocess

import pytest

from .program import output
from .samples import lines

SOLO = shutil.which("sgt-solo", path=f"{os.environ['PATH']}:/usr/games")
pytestmark = pytest.mark.skipif(not SOLO, reason="needs sgt-solo, from Debian's sgt-puzzles")


def solo(*arguments, stdin=b""):
    return subprocess.run([SOLO, *arguments], input=stdin, capture_output=True)


def test_what_solo_makes_is_unique_and_is_written_back_the_same():
    kinds = "2x3x 3x2k 2x2xk 3x3k 4jk 5j 5jxk 6jx".split()
    ids = b"".join(solo("--generate", "3", f"{kind}#1").stdout for kind in kinds)
    verdicts = output("check", stdin=ids).splitlines()
    assert [verdict.split()[0] for verdict in verdicts] == [b"unique"] * 3 * len(kinds)
    as_json = output("convert", "--format=json", stdin=ids)
    assert output("convert", "--format=solo", stdin=as_json) == ids


def test_solo_takes_the_long_runs_that_we_write():
    # Where each piece is a row, the edges are one run and then single ones.
    runs = {5: "t", 6: "ze", 26: "z" * 25 + "y"}  # as Solo writes them
    ids = lines(*(f"{n}j:{'a' * n * n},{run}{'_' * n * (n - 1)}" for n, run in runs.items()))
    written = output("convert", stdin=ids)
    assert b"Not enough data" in solo("--print", "1x1", stdin=ids).stderr
    printed = solo("--print", "1x1", stdin=written)
    assert (printed.returncode, printed.stderr) == (0, b"")
    assert printed.stdout.count(b"showpage") == len(runs)


def test_pieces_that_are_whole_rows_keep_their_border_in_a_grid():
    jigsaw = lines("4j:1o,h_b_a_______a")
    grid = output("convert", "--format=grid", stdin=jigsaw)
    assert output("convert", "--format=solo", stdin=grid) == jigsaw


def test_the_killers_of_solo_are_explained_to_the_end():
    levels = ["dt", "db", "di", "da"]
    ids = b"".join(solo("--generate", "3", f"3x3k{level}#1").stdout for level in levels)
    assert output("explain", stdin=ids).count(b"\nSolved. Its grade is ") == 3 * len(levels)
