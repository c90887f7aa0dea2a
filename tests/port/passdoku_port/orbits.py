"""Sections 8.2 and 9.7: the cells that are kept or erased together."""

from collections.abc import Callable, Sequence

from .errors import Refused
from .layout import Layout

Orbit = frozenset[int]

# From the numbers of rows and columns, a row and a column to a row and a column.
SYMMETRIES: dict[str | None, Callable[[int, int, int, int], tuple[int, int]]] = {
    None: lambda height, width, r, c: (r, c),
    "rotate180": lambda height, width, r, c: (height - 1 - r, width - 1 - c),
    "rotate90": lambda height, width, r, c: (c, height - 1 - r),
    "mirror": lambda height, width, r, c: (r, width - 1 - c),
    "diagonal": lambda height, width, r, c: (c, r),
}


def list_orbits(layout: Layout, symmetry: str | None, order: Sequence[int]) -> list[Orbit]:
    """Each stands where its lowest-numbered cell does in the order."""
    return [orbit for cell in order if cell == min(orbit := _orbit_of(layout, symmetry, cell))]


def orbit_sums(layout: Layout, symmetry: str | None) -> int:
    """A bit set of the numbers that some set of orbits adds up to."""
    sums = 1
    for orbit in list_orbits(layout, symmetry, layout.cells):
        sums |= sums << len(orbit)
    return sums


def _orbit_of(layout: Layout, symmetry: str | None, cell: int) -> Orbit:
    cells = set()
    while cell not in cells:
        cells.add(cell)
        cell = image(layout, symmetry, cell)
    return frozenset(cells)


def image(layout: Layout, symmetry: str | None, cell: int) -> int:
    g, r, c = layout.spots[cell]
    spot = (g, *SYMMETRIES[symmetry](layout.height, layout.width, r, c))
    if spot not in layout.cell_at:
        raise Refused(f"{symmetry} takes a cell to no cell")
    return layout.cell_at[spot]
