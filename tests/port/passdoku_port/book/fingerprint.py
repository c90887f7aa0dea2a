"""Section 14.2: the number that tells whether two puzzles are alike."""

from collections.abc import Iterator, Sequence

from ..puzzle import Puzzle

WORD = 2**64

Group = tuple[int, Sequence[int]]  # its tag and its cells


def fingerprint(puzzle: Puzzle) -> int:
    layout, groups = puzzle.base.layout, list(_groups(puzzle))
    marks = [None, *layout.cells] if len(layout.cells) <= 16 else [None]
    return sum(_refine(puzzle, groups, marked) for marked in marks) % WORD


def _groups(puzzle: Puzzle) -> Iterator[Group]:
    layout, solution = puzzle.base.layout, puzzle.base.solution
    for region in layout.regions:
        yield 1, region
    for symbol in range(layout.n):
        yield 2, [cell for cell in layout.cells if solution[cell] == symbol]
    for kind, cells, _ in puzzle.constraints:
        if kind == "sandwich":
            start, end = (i for i, cell in enumerate(cells) if solution[cell] in (0, layout.n - 1))
            cells = cells[start : end + 1]
        yield 3, cells


def _refine(puzzle: Puzzle, groups: Sequence[Group], marked: int | None) -> int:
    colours = [
        _scramble((1 if kept else puzzle.base.layout.n) + (100 if cell == marked else 0))
        for cell, kept in enumerate(puzzle.mask)
    ]
    for _ in range(4):
        sums = colours.copy()
        for tag, cells in groups:
            value = _scramble(tag + sum([colours[cell] for cell in cells]))
            for cell in cells:
                sums[cell] += value
        colours = [_scramble(each) for each in sums]
    return _scramble(sum(colours))


def _scramble(x: int) -> int:
    x %= WORD
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % WORD
    x = (x ^ x >> 27) * 0x94D049BB133111EB % WORD
    return x ^ x >> 31
