"""Section 10.2: the search for a chain whose steps are unlinked and linked by turns."""

from collections import deque

from .links import Links

DETOUR_LIMIT = 64


def mend(links: Links, s: int) -> bool:
    """Returns whether the search succeeded."""
    reached_from = {s: s}
    queue = deque([s])
    while queue:
        t = queue.popleft()
        for g in links.board.neighbours[t]:
            if not links.linked(t, g) and g not in reached_from:
                reached_from[g] = t
                if links.is_short(g):
                    _toggle_way(links, reached_from, s, g)
                    return True
                for u in sorted(links.of[g]):
                    if u not in reached_from:
                        reached_from[u] = g
                        queue.append(u)
    return False


def detour(links: Links, s: int, v: int) -> None:
    """Changes nothing if the search fails."""
    reached_from: dict[int, int] = {}
    queue = deque([s])
    gone_through = 0
    while queue and gone_through < DETOUR_LIMIT:
        t = queue.popleft()
        for g in [v] if t == s else links.board.neighbours[t]:
            if not links.linked(t, g) and g not in reached_from:
                reached_from[g] = t
                for u in sorted(links.of[g]):
                    if u not in reached_from:
                        reached_from[u] = g
                        if u == s:
                            _toggle_way(links, reached_from, s, u)
                            return
                        queue.append(u)
        gone_through += 1


def _toggle_way(links: Links, reached_from: dict[int, int], s: int, goal: int) -> None:
    square = goal
    while True:
        links.toggle(square, reached_from[square])
        square = reached_from[square]
        if square == s:
            return
