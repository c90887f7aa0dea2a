"""Section 12.4: laying lines."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..layout import Layout
from ..stream import Stream
from .kinds import LINES, Constraint, holds, numbers_in
from .sides import KING, Move, reached

SHORTEST = 3

Path = tuple[int, ...]


def lay_lines(
    layout: Layout, grid: Sequence[int], kinds: Sequence[str], stream: Stream
) -> list[Constraint]:
    turns = [kind for kind in kinds if kind in LINES]
    if not turns:
        return []
    layer = _Layer(layout, grid, stream.shuffled(len(grid)))
    # Lines only take room away, so a kind that cannot lay one never can again.
    while turns:
        turns = [kind for kind in turns if layer.lay(kind)]
    return layer.lines


def is_line(kind: str, n: int, grid: Sequence[int], path: Path) -> bool:
    """Whether a path of the right shape is a line of that kind that holds."""
    return len(path) >= SHORTEST and holds(kind, n, numbers_in(grid, path))


class _Layer:
    def __init__(self, layout: Layout, grid: Sequence[int], order: Sequence[int]) -> None:
        self.layout, self.grid = layout, grid
        self.free = list(order)  # the cells that are on no line
        self.steps = [
            sorted(reached(layout, cell, KING), key=lambda step: order.index(step[1]))
            for cell in layout.cells
        ]
        self.middles: set[tuple[int, int]] = set()
        self.lines: list[Constraint] = []

    def lay(self, kind: str) -> bool:
        """Returns whether there was a line to lay."""
        n = self.layout.n
        most = min((2 * n + 2) // 3, {"arrow": 4, "renban": 5}.get(kind, n))
        paths = (x for cell in self.free for x in self._paths(kind, most, (cell,), (0, 0)))
        line = max((x for x in paths if is_line(kind, n, self.grid, x)), key=len, default=None)
        if line is None:
            return False
        self.lines.append(Constraint(kind, line))
        self.free = [cell for cell in self.free if cell not in line]
        self.middles.update(self._middles(line))
        return True

    def _paths(self, kind: str, most: int, path: Path, last: Move) -> Iterator[Path]:
        """The path, whose last move is given, and those that go on from it, in shuffled order."""
        yield path
        if len(path) == most:
            return
        for move, cell in self.steps[path[-1]]:
            longer = (*path, cell)
            if (
                cell in self.free
                and cell not in path
                and move[0] * last[0] + move[1] * last[1] >= 0
                and _may_begin(kind, self.layout.n, most, numbers_in(self.grid, longer))
                and self._crosses_nothing(longer)
            ):
                yield from self._paths(kind, most, longer, move)

    def _crosses_nothing(self, path: Path) -> bool:
        *earlier, latest = self._middles(path)
        return latest not in self.middles and latest not in earlier

    def _middles(self, path: Path) -> list[tuple[int, int]]:
        """Twice the middle of each step. Two steps have the same only if they share a corner."""
        spots = (self.layout.spots[cell] for cell in path)
        return [(r + r2, c + c2) for (_, r, c), (_, r2, c2) in pairwise(spots)]


def _may_begin(kind: str, n: int, most: int, numbers: Sequence[int]) -> bool:
    """False only if no line of at most that many cells that holds begins so. This saves time."""
    if kind == "arrow":
        return numbers[0] >= sum(numbers[1:])
    if kind == "renban":
        return len(set(numbers)) == len(numbers) and max(numbers) - min(numbers) < most
    return holds(kind, n, numbers[-2:])
