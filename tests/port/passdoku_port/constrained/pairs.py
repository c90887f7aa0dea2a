"""Section 12.2: pairs of cells, and their partners."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from ..bits import members
from ..layout import Layout
from .kinds import CONDITIONS, Constraint
from .sides import KING, KNIGHT, reached, sides

# From some symbols in one cell of a pair to all of their partners in the other.
Partners = Callable[[int], int]


class Pair(NamedTuple):
    one: int
    other: int
    partners: Partners


@lru_cache(maxsize=1024)
def pairs_of(layout: Layout, constraint: Constraint) -> list[Pair]:
    """Each comes twice, once from either of its cells."""
    forth, back = _partners(constraint.kind, layout.n, len(constraint.cells))
    return [
        pair
        for p, q in _paired_cells(layout, constraint)
        for pair in (Pair(p, q, forth), Pair(q, p, back))
    ]


def _paired_cells(layout: Layout, constraint: Constraint) -> Iterable[tuple[int, int]]:
    kind, cells, _ = constraint
    if kind == "nonconsecutive":
        return sides(layout).values()
    if kind in CONDITIONS:
        return pairwise(cells)
    if kind == "renban":
        return combinations(cells, 2)
    unequal: Iterable[tuple[int, int]] = ()
    if kind == "cage":
        unequal = combinations(cells, 2)
    elif moves := {"antiknight": KNIGHT, "antiking": KING}.get(kind):
        unequal = ((p, q) for p in layout.cells for _, q in reached(layout, p, moves) if p < q)
    return ((p, q) for p, q in unequal if q not in layout.seen_by[p])


@cache
def _partners(kind: str, n: int, length: int) -> tuple[Partners, Partners]:
    """From the earlier cell to the later, and back."""

    def meet(x: int, y: int) -> bool:
        if kind == "renban":
            return abs(x - y) < length
        return kind not in CONDITIONS or CONDITIONS[kind](n, x + 1, y + 1)

    return _partners_by(n, meet), _partners_by(n, lambda y, x: meet(x, y))


def _partners_by(n: int, meet: Callable[[int, int], bool]) -> Partners:
    @cache
    def partners(symbols: int) -> int:
        return sum({1 << y for x in members(symbols) for y in range(n) if x != y and meet(x, y)})

    return partners


@cache
def in_each_choice(partners: Partners, ones: int, others: int) -> int:
    """The symbols without which there is no choice of partners from those two sets."""
    each = (1 << symbol for symbol in members(ones | others))
    return sum(x for x in each if not partners(ones & ~x) & others & ~x)
