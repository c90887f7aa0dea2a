"""Section 9.3: the base grid of a variant or a user's layout."""

from collections.abc import Set
from dataclasses import dataclass

from .base_grid import base_grid
from .box import Box
from .cube import mixed_cube
from .fill import fill
from .grid import Regions, extras, moved, plain, spots
from .jigsaw import cut
from .layout import Layout, Spot
from .stream import Stream
from .trades import mix_and_mend
from .variants import first_cells, left_out, variant_layout

EFFORT = 2**28


@dataclass(frozen=True)
class Base:
    layout: Layout
    solution: list[int]
    pieces: list[list[int]] | None = None  # Only a jigsaw has any.


def variant_grid(box: Box, variant: Set[str], users: Layout | None, stream: Stream) -> Base:
    if users:
        layout = users.with_regions(extras(box, variant))
        return Base(layout, fill(layout, EFFORT, stream))
    if "cube" in variant:
        layout = variant_layout(box, variant)
        return Base(layout, mixed_cube(box, layout, stream))
    return _grid_by_grid(box, variant, stream)


def _grid_by_grid(box: Box, variant: Set[str], stream: Stream) -> Base:
    symbols: dict[Spot, int] = {}
    pieces: Regions = []
    for first in first_cells(box, variant):
        grid = _solve(box, variant, stream)
        if "jigsaw" in variant:
            grid, its_pieces = cut(box, variant, grid, _fixed(box, variant, first), stream)
            pieces += [moved(piece, first) for piece in its_pieces]
        _join(symbols, dict(zip(moved(spots(box), first), grid)))
    layout = variant_layout(box, variant, pieces)
    cells = [[layout.cell_at[spot] for spot in x] for x in pieces if x[0] in layout.cell_at]
    return Base(layout, [symbols[spot] for spot in layout.spots], cells or None)


def _solve(box: Box, variant: Set[str], stream: Stream) -> list[int]:
    if not extras(box, variant):
        return base_grid(box, "mixed", stream)
    if box.n <= 16:
        return fill(plain(box).with_regions(extras(box, variant)), EFFORT, stream)
    return mix_and_mend(box, variant, stream)


def _fixed(box: Box, variant: Set[str], first: Spot) -> set[Spot]:
    """The spots of a grid, counted within it, that another shares or that are left out."""
    own = spots(box)
    others = {spot for x in first_cells(box, variant) if x != first for spot in moved(own, x)}
    shared = {spot for spot, placed in zip(own, moved(own, first)) if placed in others}
    return shared | left_out(box, variant)


def _join(symbols: dict[Spot, int], grid: dict[Spot, int]) -> None:
    labels = {grid[spot]: symbols[spot] for spot in grid.keys() & symbols.keys()}
    for spot, symbol in grid.items():
        symbols[spot] = labels[symbol] if labels else symbol
