"""Section 12.1: the names, their kinds of constraint, and when each holds."""

from collections.abc import Callable, Iterable, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

KINDS_OF = {
    "killer": ("cage",),
    "thermo": ("thermo",),
    "arrow": ("arrow",),
    "whisper": ("whisper",),
    "renban": ("renban",),
    "sandwich": ("sandwich",),
    "kropki": ("white", "black"),
    "xv": ("x", "v"),
    "greater": ("less",),
    "parity": ("odd", "even"),
    "antiknight": ("antiknight",),
    "antiking": ("antiking",),
    "nonconsecutive": ("nonconsecutive",),
}
KINDS = [kind for kinds in KINDS_OF.values() for kind in kinds]
LINES = ("thermo", "arrow", "whisper", "renban")
GRID_RULES = ("antiknight", "antiking", "nonconsecutive")

# From n and the numbers in two cells, one after the other, to whether the kind allows them.
CONDITIONS: dict[str, Callable[[int, int, int], bool]] = {
    "thermo": lambda n, a, b: a < b,
    "whisper": lambda n, a, b: 2 * abs(a - b) >= n,
    "white": lambda n, a, b: abs(a - b) == 1,
    "black": lambda n, a, b: a == 2 * b or b == 2 * a,
    "x": lambda n, a, b: a + b == 10,
    "v": lambda n, a, b: a + b == 5,
    "less": lambda n, a, b: a < b,
    "nonconsecutive": lambda n, a, b: abs(a - b) != 1,
}


class Constraint(NamedTuple):
    kind: str
    cells: tuple[int, ...] = ()
    sum: int | None = None  # Only a cage or a sandwich has one.


def kinds_of(variant: Set[str]) -> list[str]:
    """In the order of the table."""
    return [kind for name, kinds in KINDS_OF.items() if name in variant for kind in kinds]


def grid_rules(variant: Set[str]) -> tuple[Constraint, ...]:
    return tuple(Constraint(kind) for kind in GRID_RULES if kind in variant)


def listed(constraints: Iterable[Constraint]) -> list[Constraint]:
    return sorted(constraints, key=lambda each: (KINDS.index(each.kind), each.cells))


def numbers_in(grid: Sequence[int], cells: Iterable[int]) -> list[int]:
    return [grid[cell] + 1 for cell in cells]


def holds(kind: str, n: int, numbers: Sequence[int]) -> bool:
    """For a line, or a mark between two cells."""
    if kind == "arrow":
        return numbers[0] == sum(numbers[1:])
    if kind == "renban":
        return sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers)))
    return all(CONDITIONS[kind](n, a, b) for a, b in pairwise(numbers))
