"""Section 12.2: sums, innies and outies, and the ways to fill them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from ..bits import members
from ..layout import Layout
from .kinds import Constraint


class Sum(NamedTuple):
    """The numbers in the cells, each times its sign, make the total."""

    signs: dict[int, int]  # by cell
    total: int
    all_differ: bool = False


def sums_of(constraints: Sequence[Constraint]) -> Iterator[Sum]:
    for kind, cells, total in constraints:
        if kind == "cage" and total is not None:
            yield Sum(dict.fromkeys(cells, 1), total, all_differ=True)
        elif kind == "arrow":
            yield Sum(dict.fromkeys(cells, 1) | {cells[0]: -1}, 0)


def innies_and_outies(layout: Layout, cages: Sequence[Constraint]) -> Iterator[Sum]:
    """The cages must cover the layout."""
    for area in _areas(layout):
        met = [cage for cage in cages if not area.isdisjoint(cage.cells)]
        partly = [cage for cage in met if not area.issuperset(cage.cells)]
        cells = {cell for cage in partly for cell in cage.cells}
        outside = sum(cage.sum or 0 for cage in met) - len(area) * (layout.n + 1) // 2
        inside = sum(cage.sum or 0 for cage in partly) - outside
        yield Sum(dict.fromkeys(cells & area, 1), inside)
        yield Sum(dict.fromkeys(cells - area, 1), outside)


@lru_cache(maxsize=16)
def _areas(layout: Layout) -> list[frozenset[int]]:
    return [frozenset(region) for region in layout.regions] + [
        frozenset(chain.from_iterable(lines[first : first + k]))
        for lines in chain.from_iterable(layout.blocks)
        for k in (2, 3, 4)
        for first in range(layout.n - k + 1)
    ]


@lru_cache(maxsize=2**16)
def in_some_way(
    candidates: tuple[int, ...],
    signs: tuple[int, ...],
    total: int,
    differing: tuple[tuple[int, int], ...],
) -> list[int]:
    """For each of one or more cells, the candidates that a way has. `differing` has indexes."""
    used = [0] * len(candidates)
    for way in product(*([x + 1 for x in members(bits)] for bits in candidates[:-1])):
        last = signs[-1] * (total - sum(sign * number for sign, number in zip(signs, way)))
        if last > 0 and candidates[-1] >> last - 1 & 1:
            way += (last,)
            if all(way[i] != way[j] for i, j in differing):
                for i, number in enumerate(way):
                    used[i] |= 1 << number - 1
    return used
