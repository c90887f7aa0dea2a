"""Section 4: the solution. A grid is a list of symbols, indexed by cell number."""

from collections.abc import Sequence

from .box import Box
from .grid import plain
from .stream import Stream

# What a trade does: for some cells, the symbol that each gets.
Trade = dict[int, int]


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
    for trade_lines, per_box in ((trade_rows, box.h), (trade_columns, box.w)):
        a = stream.below(n)
        b = draw_partner(a, per_box, stream)
        make(grid, trade_lines(grid, n, a, b, stream.below(n)))
    cell = stream.below(n * n)
    make(grid, trade_symbols(grid, plain(box).regions_of, cell, stream.below(n)))


def draw_partner(a: int, k: int, stream: Stream) -> int:
    return a - a % k + stream.below(k)


def make(grid: list[int], trade: Trade) -> None:
    for cell, symbol in trade.items():
        grid[cell] = symbol


def trade_rows(grid: Sequence[int], n: int, a: int, b: int, c: int) -> Trade:
    return _trade_lines(grid, range(a * n, a * n + n), range(b * n, b * n + n), c)


def trade_columns(grid: Sequence[int], n: int, a: int, b: int, r: int) -> Trade:
    return _trade_lines(grid, range(a, n * n, n), range(b, n * n, n), r)


def _trade_lines(grid: Sequence[int], a: range, b: range, start: int) -> Trade:
    in_a = [grid[cell] for cell in a]
    in_b = [grid[cell] for cell in b]
    places = [start]
    # A symbol that line b has in the set forces in the place where line a has it.
    while (forced := in_a.index(in_b[places[-1]])) != start:
        places.append(forced)
    return {a[i]: in_b[i] for i in places} | {b[i]: in_a[i] for i in places}


def trade_symbols(
    grid: Sequence[int], regions_of: Sequence[Sequence[int]], start: int, y: int
) -> Trade:
    x = grid[start]
    holders: dict[int, list[int]] = {}  # of x or y, by region
    for cell, symbol in enumerate(grid):
        if symbol == x or symbol == y:
            for region in regions_of[cell]:
                holders.setdefault(region, []).append(cell)
    reached, unvisited = {start}, [start]
    while unvisited:
        linked = {cell for region in regions_of[unvisited.pop()] for cell in holders[region]}
        unvisited += linked - reached
        reached |= linked
    return {cell: y if grid[cell] == x else x for cell in reached}
