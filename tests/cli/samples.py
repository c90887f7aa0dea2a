"""Seeded puzzles, and their plainest spellings. Nothing here comes from the command."""

import json
import re
from functools import cache
from math import isqrt
from random import Random

from .program import run
from .sudoku import solutions

DIGITS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
SMALL_BOXES = [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (2, 5)]

UNIQUE, SOLVED = ".1.....3...2.4..", "3124421313422431"
MULTIPLE = "." * 16
NONE = "11" + "." * 14
UNREADABLE = ".1.....3..?2.4.."

# These have hung or fooled other solvers.
NOTORIOUS = {
    "11...............................................................................": "none",
    ".23456789...............................................................1........": "none",
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........": "none",
    "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....": "multiple",
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9": "unique",
}


def full_grid(h, w, seed=0):
    """The standard grid with its symbols, rows and columns shuffled."""
    n, random = h * w, Random(seed)

    def shuffled(count):
        return random.sample(range(count), count)

    symbols = shuffled(n)
    rows = [band * h + row for band in shuffled(w) for row in shuffled(h)]
    columns = [stack * w + column for stack in shuffled(h) for column in shuffled(w)]
    return [symbols[(w * (r % h) + r // h + c) % n] + 1 for r in rows for c in columns]


def thinned(h, w, clues, seed=0):
    """So many cells of full_grid, chosen at random."""
    grid = full_grid(h, w, seed)
    chosen = set(Random(seed).sample(range(len(grid)), clues))
    return [symbol if cell in chosen else 0 for cell, symbol in enumerate(grid)]


def out_of_reach():
    """A 64x64 that no engine finishes."""
    return thinned(8, 8, 1850)


@cache
def drafts(h, w):
    """Pairs of a puzzle and all its solutions: some have one, some several and some none."""
    n, found = h * w, []
    for seed in range(60):
        random = Random(f"draft {seed}")
        puzzle = thinned(h, w, round(n * n * random.uniform(0.42, 0.62)), seed)
        if seed % 3 == 0:
            puzzle[random.randrange(n * n)] = random.randint(1, n)
        found.append((puzzle, [] if clashes(puzzle, h, w) else solutions(puzzle, h, w)))
    assert {min(len(every), 2) for _, every in found} == {0, 1, 2}
    return found


def clashes(puzzle, h, w):
    """The cells of each symbol that a region repeats, by (kind of region, its number, symbol)."""
    places = {}
    for cell, symbol in enumerate(puzzle):
        r, c = divmod(cell, h * w)
        for kind, index in ("row", r), ("column", c), ("box", r // h * h + c // w):
            places.setdefault((kind, index + 1, symbol), []).append(cell)
    return {key: cells for key, cells in places.items() if key[2] and len(cells) > 1}


def fits(grid, puzzle):
    return all(clue in (0, symbol) for clue, symbol in zip(puzzle, grid, strict=True))


def cells_named(words, n):
    return [(int(r) - 1) * n + int(c) - 1 for r, c in re.findall(r"\br(\d+)c(\d+)\b", words)]


def rows_of(grid):
    n = isqrt(len(grid))
    return [grid[at : at + n] for at in range(0, n * n, n)]


def from_line(line):
    return [DIGITS.find(symbol) + 1 for symbol in line]


def as_line(grid, empty=".", symbols=DIGITS):
    return "".join(symbols[symbol - 1] if symbol else empty for symbol in grid)


def as_rows(grid, between=",", empty="", spell=str):
    rows = [[spell(symbol) if symbol else empty for symbol in row] for row in rows_of(grid)]
    return "".join(between.join(row) + "\n" for row in rows)


def as_csv(*grids):
    return "\n".join(map(as_rows, grids)).encode()


def lines(*each):
    return "".join(f"{line}\n" for line in each).encode()


def verdicts(result):
    return [line.split()[0] for line in result.out.decode().splitlines()]


def objects(shown):
    return [json.loads(line) for line in shown.splitlines()]


def convert_to_json(content, *options):
    data = content if isinstance(content, bytes) else content.encode()
    return run("convert", "--format=json", *options, stdin=data)


def read(content, *options):
    """The puzzles that the command finds in a text or in bytes, without any complaint."""
    return [one["puzzle"] for one in objects(convert_to_json(content, *options).success())]
