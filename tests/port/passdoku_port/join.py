"""Section 10.4, step 5: making one strand of many."""

from collections import Counter
from collections.abc import Sequence

from .chains import detour
from .chessboard import Chessboard
from .links import Links, Strands
from .stream import Stream
from .sweep import Rhombus, sweep, switch

LAST_ROUND = 100


def join(links: Links, rhombuses: Sequence[Rhombus], start: int, stream: Stream) -> int | None:
    """The number of rounds, or None if the attempt has failed."""
    for number in range(1, LAST_ROUND + 1):
        strands = Strands(links)
        for rhombus in sweep(links, rhombuses):
            if strands.of[rhombus.p] != strands.of[rhombus.q]:
                # At most one of the two is a path, so the switch makes them one.
                switch(links, rhombus)
                strands.merge(rhombus.p, rhombus.q)
        if len(strands.members) == 1:
            return number
        if number == LAST_ROUND:
            break
        for s, v in _pick_gaps(links.board, strands, start, stream):
            if not links.linked(s, v):
                detour(links, s, v)
    return None


def _pick_gaps(
    board: Chessboard, strands: Strands, start: int, stream: Stream
) -> list[tuple[int, int]]:
    """In the order of their strands' lowest squares."""
    seen: Counter[int] = Counter()
    picked = {}
    for s in board.squares:
        strand = strands.of[s]
        if strand != strands.of[start]:
            for v in board.neighbours[s]:
                if strands.of[v] != strand:
                    seen[strand] += 1
                    if stream.below(seen[strand]) == 0:
                        picked[strand] = (s, v)
    return [picked[strand] for strand in sorted(picked)]
