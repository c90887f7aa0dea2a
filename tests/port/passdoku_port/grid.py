"""Terms and section 9.1: the regions of one n×n, whose first cell is (0, 0, 0)."""

from collections.abc import Callable, Iterable, Set
from functools import cache

from .box import Box
from .layout import Layout, Spot

Regions = list[list[Spot]]


def spots(box: Box) -> list[Spot]:
    return [(0, r, c) for r in range(box.n) for c in range(box.n)]


def lines(box: Box) -> Regions:
    return _agreeing(box, lambda r, c: r) + _agreeing(box, lambda r, c: c)


def boxes(box: Box) -> Regions:
    return _agreeing(box, lambda r, c: (r // box.h, c // box.w))


def _diagonals(box: Box) -> Regions:
    """The falling one and the rising one, each from the top."""
    return [[(0, r, r) for r in range(box.n)], [(0, r, box.n - 1 - r) for r in range(box.n)]]


def _windows(box: Box) -> Regions:
    firsts = [(r, c) for r in (1, 5) for c in (1, 5)]
    return [[(0, r + i, c + j) for i in range(3) for j in range(3)] for r, c in firsts]


def _groups(box: Box) -> Regions:
    return _agreeing(box, lambda r, c: (r % box.h, c % box.w))


EXTRAS = {"diagonal": _diagonals, "windoku": _windows, "disjoint": _groups}


def extras(box: Box, variant: Set[str]) -> Regions:
    return [region for name in EXTRAS if name in variant for region in EXTRAS[name](box)]


@cache
def plain(box: Box) -> Layout:
    return Layout(box.n, lines(box) + boxes(box))


def moved(region: Iterable[Spot], first: Spot) -> list[Spot]:
    """Where the spots lie if their grid has that first cell."""
    return [(first[0] + g, first[1] + r, first[2] + c) for g, r, c in region]


def _agreeing(box: Box, value: Callable[[int, int], object]) -> Regions:
    """The sets of spots whose rows and columns give the same value."""
    regions: dict[object, list[Spot]] = {}
    for g, r, c in spots(box):
        regions.setdefault(value(r, c), []).append((g, r, c))
    return list(regions.values())
