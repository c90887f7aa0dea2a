"""Section 4: the solution. A grid is a list of symbols, indexed by cell number."""

from .box import Box
from .stream import Stream


def standard(box: Box) -> list[int]:
    h, w, n = box.h, box.w, box.n
    return [(w * (r % h) + r // h + c) % n for r in range(n) for c in range(n)]


def base_grid(box: Box, base: str, stream: Stream) -> list[int]:
    grid = standard(box)
    if base == "mixed":
        for _ in range(16 * box.n):
            play_round(grid, box, stream)
    return grid


def play_round(grid: list[int], box: Box, stream: Stream) -> None:
    n = box.n
    rows = [range(r * n, (r + 1) * n) for r in range(n)]
    columns = [range(c, n * n, n) for c in range(n)]
    _trade_lines(grid, rows, box.h, stream)
    _trade_lines(grid, columns, box.w, stream)
    _trade_symbols(grid, box, stream)


def _trade_lines(grid: list[int], lines: list[range], per_box: int, stream: Stream) -> None:
    """Trades 1 and 2, which differ only in whether the lines are rows or columns."""
    a = stream.below(len(lines))
    b = a - a % per_box + stream.below(per_box)
    places = [stream.below(len(lines))]
    in_a = [grid[cell] for cell in lines[a]]
    in_b = [grid[cell] for cell in lines[b]]
    # A symbol that line b has in the set forces in the place where line a has it.
    while (forced := in_a.index(in_b[places[-1]])) != places[0]:
        places.append(forced)
    for place in places:
        grid[lines[a][place]], grid[lines[b][place]] = in_b[place], in_a[place]


def _trade_symbols(grid: list[int], box: Box, stream: Stream) -> None:
    start = stream.below(box.n * box.n)
    y = stream.below(box.n)
    x = grid[start]
    unreached = {cell for cell, symbol in enumerate(grid) if symbol in (x, y)} - {start}
    reached = [start]
    for cell in reached:  # grows while it is walked
        regions = set(box.regions_of[cell])
        linked = {other for other in unreached if not regions.isdisjoint(box.regions_of[other])}
        unreached -= linked
        reached.extend(linked)
    for cell in reached:
        grid[cell] = y if grid[cell] == x else x
