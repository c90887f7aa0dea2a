"""Plain sudoku checks, and readers of the text formats. A grid is a flat list, 0 for empty."""

import json
import re

from .program import output


def generate(*options):
    """The puzzles of a call, as the objects of the json format."""
    return list(map(json.loads, output("generate", "--format=json", *options).splitlines()))


def regions(h, w):
    n = h * w
    found = {}
    for cell in range(n * n):
        row, column = divmod(cell, n)
        for name in ("row", row), ("column", column), ("box", row // h, column // w):
            found.setdefault(name, []).append(cell)
    return list(found.values())


def is_solved(grid, h, w):
    symbols = list(range(1, h * w + 1))
    return all(sorted(grid[cell] for cell in region) == symbols for region in regions(h, w))


def solutions(puzzle, h, w):
    """All of them, by a search that knows nothing of singles."""
    grid, symbols, all_regions = list(puzzle), set(range(1, h * w + 1)), regions(h, w)
    peers = [{p for r in all_regions if cell in r for p in r} for cell in range(len(grid))]

    def search():
        empty = [cell for cell, symbol in enumerate(grid) if not symbol]
        if not empty:
            yield list(grid)
            return
        candidates = {cell: symbols - {grid[peer] for peer in peers[cell]} for cell in empty}
        cell = min(empty, key=lambda cell: len(candidates[cell]))
        for grid[cell] in candidates[cell]:
            yield from search()
        grid[cell] = 0

    return list(search())


def kept(puzzle):
    return "".join("1" if symbol else "0" for symbol in puzzle)


def read_grid(shown):
    rows = [line for line in shown.splitlines() if line.startswith("|")]
    return [int(word.replace(".", "0")) for row in rows for word in row.replace("|", "").split()]


def read_csv(shown):
    return [int(word or 0) for line in shown.splitlines() for word in line.split(",")]


def read_line(shown):
    return [
        int(symbol, 36) for symbol in re.fullmatch(r"([.0-9A-Z]+)\n", shown)[1].replace(".", "0")
    ]


def read_fields(shown):
    """The `name: value` lines of inspect, and the `# name: value` lines above a grid."""
    return dict(re.findall(r"^(?:# )?([a-z][a-z -]*): +(.*)$", shown, re.MULTILINE))
