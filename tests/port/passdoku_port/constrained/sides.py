"""Section 12: which cells lie next to which."""

from collections.abc import Iterator, Sequence

from ..layout import Layout

Move = tuple[int, int]  # rows down and columns to the right
Side = tuple[int, int]  # its two cells, in rising order

KING = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
KNIGHT = [(r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)]


def reached(layout: Layout, cell: int, moves: Sequence[Move]) -> Iterator[tuple[Move, int]]:
    """Each of the moves that leads to a cell, with that cell."""
    g, r, c = layout.spots[cell]
    for down, right in moves:
        if (spot := (g, r + down, c + right)) in layout.cell_at:
            yield (down, right), layout.cell_at[spot]


def sides(layout: Layout) -> dict[int, Side]:
    """Those that count, by their numbers, in rising order."""
    return {
        2 * cell + down: (cell, beyond)
        for cell in layout.cells
        for (down, _), beyond in reached(layout, cell, [(0, 1), (1, 0)])
    }
