"""Section 8.2: the cells that are kept or erased together."""

from collections.abc import Callable, Sequence

Orbit = frozenset[int]

# From n, a row and a column to a row and a column.
SYMMETRIES: dict[str | None, Callable[[int, int, int], tuple[int, int]]] = {
    None: lambda n, r, c: (r, c),
    "rotate180": lambda n, r, c: (n - 1 - r, n - 1 - c),
    "rotate90": lambda n, r, c: (c, n - 1 - r),
    "mirror": lambda n, r, c: (r, n - 1 - c),
    "diagonal": lambda n, r, c: (c, r),
}


def list_orbits(n: int, symmetry: str | None, order: Sequence[int]) -> list[Orbit]:
    """Each stands where its lowest-numbered cell does in the order."""
    return [orbit for cell in order if cell == min(orbit := _orbit_of(n, symmetry, cell))]


def _orbit_of(n: int, symmetry: str | None, cell: int) -> Orbit:
    cells = set()
    while cell not in cells:
        cells.add(cell)
        r, c = SYMMETRIES[symmetry](n, *divmod(cell, n))
        cell = r * n + c
    return frozenset(cells)
