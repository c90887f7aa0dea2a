"""Section 12.4: laying marks."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..layout import Layout
from ..stream import Stream
from .kinds import Constraint, holds, numbers_in
from .sides import sides


def lay_marks(
    layout: Layout,
    grid: Sequence[int],
    kinds: Sequence[str],
    lines: Sequence[Constraint],
    stream: Stream,
) -> Iterator[Constraint]:
    if "sandwich" in kinds:
        ((rows, columns),) = layout.blocks
        yield from (_sandwich(grid, cells) for cells in rows + columns)

    steps = {frozenset(step) for line in lines for step in pairwise(line.cells)}
    dots = [kind for kind in kinds if kind in ("white", "black", "x", "v")]
    for side in sides(layout).values():
        if frozenset(side) in steps:
            continue
        if holding := [kind for kind in dots if holds(kind, layout.n, numbers_in(grid, side))]:
            yield Constraint(holding[stream.below(len(holding))], side)
        elif "less" in kinds:
            yield Constraint("less", tuple(sorted(side, key=lambda cell: grid[cell])))

    if "odd" in kinds:
        on_lines = {cell for line in lines for cell in line.cells}
        for cell, number in enumerate(numbers_in(grid, layout.cells)):
            if cell not in on_lines:
                yield Constraint("odd" if number % 2 else "even", (cell,))


def _sandwich(grid: Sequence[int], cells: tuple[int, ...]) -> Constraint:
    numbers = numbers_in(grid, cells)
    start, end = sorted((numbers.index(1), numbers.index(len(cells))))
    return Constraint("sandwich", cells, sum(numbers[start + 1 : end]))
