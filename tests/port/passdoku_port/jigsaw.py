"""Section 9.6: cutting one n×n into pieces."""

from collections.abc import Sequence, Set
from contextlib import suppress

from .box import Box
from .errors import GaveUp
from .fill import fill
from .grid import Regions, boxes, extras, lines
from .layout import Layout, Spot
from .stream import Stream
from .trades import Trader, diagonals

SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))  # above, left, right, below


def cut(
    box: Box, variant: Set[str], grid: list[int], fixed: Set[Spot], stream: Stream
) -> tuple[list[int], Regions]:
    """The solution and the pieces. `fixed` has the spots of the fixed pieces."""
    n = box.n
    jigsaw = Jigsaw(box, fixed)
    others = Layout(n, lines(box) + extras(box, variant - {"diagonal"}))
    heeded = diagonals(box, variant)
    for _ in range(64 * n):
        for _ in range(n):
            jigsaw.exchange(grid, stream)
        regions_of = [
            [*regions, len(others.regions) + jigsaw.piece_of[spot]]
            for spot, regions in zip(others.spots, others.regions_of)
        ]
        Trader(box, grid, regions_of, heeded, stream).play_round()
    pieces = [sorted(piece) for piece in jigsaw.pieces]
    if extras(box, variant) and n <= 9:
        with suppress(GaveUp):
            grid = fill(Layout(n, lines(box) + pieces + extras(box, variant)), 2**19, stream)
    return grid, pieces


class Jigsaw:
    """A piece has the index of its home among the boxes."""

    def __init__(self, box: Box, fixed: Set[Spot]) -> None:
        self.n = box.n
        self.fixed = fixed
        self.pieces = [set(spots) for spots in boxes(box)]
        self.box_of = {spot: index for index, piece in enumerate(self.pieces) for spot in piece}
        self.piece_of = self.box_of.copy()

    def exchange(self, grid: Sequence[int], stream: Stream) -> None:
        n, box_of, piece_of = self.n, self.box_of, self.piece_of
        p_cell = stream.below(n * n)
        p = (0, *divmod(p_cell, n))
        neighbour = _neighbours(p)[stream.below(4)]
        if neighbour not in piece_of or p in self.fixed or neighbour in self.fixed:
            return
        a, b = piece_of[p], piece_of[neighbour]
        if a == b:
            return
        q = next((g, r, c) for g, r, c in self.pieces[b] if grid[r * n + c] == grid[p_cell])
        if (box_of[p] == b) + (box_of[q] == a) > (box_of[p] == a) + (box_of[q] == b):
            return
        changed = self.pieces[a] ^ {p, q}, self.pieces[b] ^ {p, q}
        if all(_is_connected(piece) and not _is_rectangle(piece) for piece in changed):
            self.pieces[a], self.pieces[b] = changed
            piece_of[p], piece_of[q] = b, a


def _neighbours(spot: Spot) -> list[Spot]:
    g, r, c = spot
    return [(g, r + down, c + right) for down, right in SIDES]


def _is_connected(piece: Set[Spot]) -> bool:
    unreached = set(piece)
    reached = [unreached.pop()]
    for spot in reached:  # grows while it is walked
        beside = unreached.intersection(_neighbours(spot))
        unreached -= beside
        reached.extend(beside)
    return not unreached


def _is_rectangle(piece: Set[Spot]) -> bool:
    """The piece must be connected."""
    return len({r for _, r, _ in piece}) * len({c for _, _, c in piece}) == len(piece)
