"""Section 10.3: rhombuses, and the order in which a sweep meets them."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from .chessboard import Chessboard
from .links import Links

DOWNWARD_MOVES = ((1, -2), (1, 2), (2, -1), (2, 1))


class Rhombus(NamedTuple):
    p: int
    pa: int  # p+a
    pb: int  # p+b
    q: int


def list_rhombuses(board: Chessboard) -> list[Rhombus]:
    """All of them, in the order of a sweep."""
    rhombuses = []
    for r in range(board.rows):
        for a, b in combinations(DOWNWARD_MOVES, 2):
            for c in range(board.columns):
                p = r * board.columns + c
                pa, pb = board.after(p, a), board.after(p, b)
                q = board.after(p, (a[0] + b[0], a[1] + b[1]))
                if pa is not None and pb is not None and q is not None:
                    rhombuses.append(Rhombus(p, pa, pb, q))
    return rhombuses


def sweep(links: Links, rhombuses: Sequence[Rhombus]) -> Iterator[Rhombus]:
    """Those that are met. Each is judged only after the caller has dealt with the one before."""
    linked = links.linked
    for rhombus in rhombuses:
        p, pa, pb, q = rhombus
        if linked(p, pa) == linked(pb, q) != linked(p, pb) == linked(pa, q):
            yield rhombus


def switch(links: Links, rhombus: Rhombus) -> None:
    p, pa, pb, q = rhombus
    for side in (p, pa), (pb, q), (p, pb), (pa, q):
        links.toggle(*side)
