"""Section 9.1: from the names of a variant to its layout."""

from collections.abc import Sequence, Set

from . import grid
from .box import Box
from .layout import Layout, Spot

SHAPES = frozenset({"twin", "samurai", "cube", "corners"})
NAMES = SHAPES.union(grid.EXTRAS, {"jigsaw"})


def first_cells(box: Box, variant: Set[str]) -> list[Spot]:
    """One for each grid."""
    r, c = box.n - box.h, box.n - box.w
    if "twin" in variant:
        return [(0, 0, 0), (0, r, c)]
    if "samurai" in variant:
        return [(0, r, c), (0, 0, 0), (0, 0, 2 * c), (0, 2 * r, 0), (0, 2 * r, 2 * c)]
    if "cube" in variant:
        return [(g, 0, 0) for g in range(box.n)]
    return [(0, 0, 0)]


def left_out(box: Box, variant: Set[str]) -> set[Spot]:
    if "corners" not in variant:
        return set()
    return {
        (g, r, c)
        for g, r, c in grid.spots(box)
        if not box.h <= r < box.n - box.h and not box.w <= c < box.n - box.w
    }


def variant_layout(box: Box, variant: Set[str], pieces: Sequence[Sequence[Spot]] = ()) -> Layout:
    """`pieces`, those of all grids, replace the boxes."""
    own = grid.lines(box) + grid.extras(box, variant) + ([] if pieces else grid.boxes(box))
    regions = [grid.moved(region, first) for first in first_cells(box, variant) for region in own]
    if "cube" in variant:
        regions += [[(g, r, c) for g in range(box.n)] for _, r, c in grid.spots(box)]
    out = left_out(box, variant)
    return Layout(box.n, [rest for region in (*regions, *pieces) if (rest := set(region) - out)])
