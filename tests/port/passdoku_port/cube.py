"""Sections 9.3 and 9.5: the base grid of a cube."""

from collections.abc import Sequence

from .base_grid import Trade, draw_partner, make, trade_symbols
from .box import Box
from .layout import Layout
from .stream import Stream
from .trades import product


def mixed_cube(box: Box, layout: Layout, stream: Stream) -> list[int]:
    n, grid = box.n, product(box, layout.spots)
    for _ in range(4 * n * n):
        # Layers, rows and columns, each with the step in cell numbers from a plane to the next.
        for axis, (k, step) in enumerate(((n, n * n), (box.h, n), (box.w, 1))):
            start = stream.below(len(grid))
            a = layout.spots[start][axis]
            b = draw_partner(a, k, stream)
            make(grid, _trade_planes(grid, layout, start, (b - a) * step))
        start = stream.below(len(grid))
        make(grid, trade_symbols(grid, layout.regions_of, start, stream.below(n)))
    return grid


def _trade_planes(grid: Sequence[int], layout: Layout, start: int, offset: int) -> Trade:
    """A cell's counterpart has a number that is greater by `offset`."""
    trade: Trade = {}
    unvisited = {start}
    while unvisited:
        cell = unvisited.pop()
        counterpart = cell + offset
        trade[cell], trade[counterpart] = grid[counterpart], grid[cell]
        for region in (layout.regions[index] for index in layout.regions_of[cell]):
            if counterpart not in region:
                forced = next(other for other in region if grid[other] == grid[counterpart])
                if forced not in trade:
                    unvisited.add(forced)
    return trade
