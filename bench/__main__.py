"""Prints speed and memory, each beside a baseline from the same run. See docs/performance.md."""

import argparse
import tempfile
from pathlib import Path

from . import (
    constraints,
    counting,
    cracking,
    generating,
    kinds,
    page,
    printing,
    python,
    scaling,
    solving,
    tiers,
    touring,
    variants,
)
from .harness import Bench

GROUPS = {
    "generate": generating.PARTS,
    "tiers": tiers.PARTS,
    "variants": variants.PARTS,
    "kinds": kinds.PARTS,
    "print": printing.PARTS,
    "solve": solving.PARTS,
    "constraints": constraints.PARTS,
    "count": counting.PARTS,
    "tours": touring.PARTS,
    "crack": cracking.PARTS,
    "scaling": scaling.PARTS,
    "python": python.PARTS,
    "page": page.PARTS,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench", description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--only", choices=GROUPS)
    parser.add_argument("--corpus", type=Path, help="the folder of the public puzzle sets")
    parser.add_argument("--tdoku", type=Path, help="tdoku, built as a shared library")
    parser.add_argument("--yardstick", help="a command that prints the ms of one 49x49 dig")
    parser.add_argument("--yardstick64", help="the same for 64x64")
    parser.add_argument("--minlex", help="a command that prints the form of each line it reads")
    parser.add_argument("--iss", type=Path, help="a copy of Interactive Sudoku Solver")
    given = parser.parse_args()
    if given.corpus and not given.corpus.is_dir():
        parser.error(f"{given.corpus} is not a folder")
    if given.tdoku and not (given.tdoku.is_file() and given.corpus):
        parser.error("tdoku must be a file, and needs the puzzle sets too")
    if given.iss and not (given.iss.is_dir() and given.corpus):
        parser.error("ISS must be a folder, and needs the puzzle sets too")

    with tempfile.TemporaryDirectory(dir=given.build) as scratch:
        named = {7: given.yardstick, 8: given.yardstick64}
        peers = given.tdoku, {side: line for side, line in named.items() if line}, given.minlex
        bench = Bench(given.build, Path(scratch), given.corpus, *peers, given.iss)
        for group in [given.only] if given.only else GROUPS:
            for part in GROUPS[group]:
                part(bench)


main()
