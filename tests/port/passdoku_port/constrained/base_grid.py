"""Section 12.3: the base grid under a grid rule."""

from collections.abc import Set
from functools import partial

from ..box import Box
from ..errors import GaveUp
from ..fill import make_try, most_guesses
from ..grid import boxes, extras, plain
from ..jigsaw import Jigsaw
from ..layout import Layout
from ..rules import hidden_single, naked_single
from ..stream import Stream
from ..variant_grid import EFFORT, Base
from ..variants import variant_layout
from .board import ConstrainedBoard
from .kinds import grid_rules
from .rules import pair
from .search import settle

PATIENCE = 32


def grid_under_rules(box: Box, variant: Set[str], stream: Stream) -> Base:
    """Only a variant with one grid may have a grid rule."""
    layout = plain(box).with_regions(extras(box, variant))
    if "jigsaw" not in variant:
        return Base(layout, _solve(box, layout, variant, stream))
    for _ in range(64):
        grid, jigsaw = _solve(box, layout, variant, stream), Jigsaw(box, fixed=set())
        for _ in range(64 * box.n * box.n):
            jigsaw.exchange(grid, stream)
        pieces = [sorted(piece) for piece in jigsaw.pieces]
        if 3 * sum(piece == home for piece, home in zip(pieces, boxes(box))) <= box.n:
            cells = [[layout.cell_at[spot] for spot in piece] for piece in pieces]
            return Base(variant_layout(box, variant, pieces), grid, cells)
    raise GaveUp("too many pieces stayed boxes")


def _solve(box: Box, layout: Layout, variant: Set[str], stream: Stream) -> list[int]:
    guesses = most_guesses(layout, EFFORT)
    settle_with_pairs = partial(settle, rules=(naked_single, pair, hidden_single))
    while guesses:
        board = ConstrainedBoard(layout, [None] * len(layout.cells), grid_rules(variant))
        grid, guesses = make_try(board, settle_with_pairs, PATIENCE, guesses, stream)
        if grid:
            return _reflected(box, grid, stream)
    raise GaveUp("the search has no guess left")


def _reflected(box: Box, grid: list[int], stream: Stream) -> list[int]:
    n, t = box.n, stream.below(8 if box.h == box.w else 4)
    rows = [n - 1 - r if t % 2 else r for r in range(n)]
    columns = [n - 1 - c if t // 2 % 2 else c for c in range(n)]
    return [grid[c * n + r if t >= 4 else r * n + c] for r in rows for c in columns]
