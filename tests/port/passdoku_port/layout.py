"""Sections 9 and 9.2: the cells and regions of any puzzle, a plain one too."""

import hashlib
from collections.abc import Iterable
from functools import cached_property

Spot = tuple[int, int, int]  # layer, row, column
Region = tuple[int, ...]  # cells in rising order


class Layout:
    def __init__(self, n: int, regions: Iterable[Iterable[Spot]]) -> None:
        uncut = [set(region) for region in regions]
        spots = sorted({spot for region in uncut for spot in region})
        number = {spot: cell for cell, spot in enumerate(spots)}
        g0, r0, c0 = (min(spot[axis] for spot in spots) for axis in range(3))
        self.n = n
        self.spots = [(g - g0, r - r0, c - c0) for g, r, c in spots]
        self.cell_at = {spot: cell for cell, spot in enumerate(self.spots)}
        self.cells = range(len(spots))
        self.height = 1 + max(r for _, r, _ in self.spots)  # R
        self.width = 1 + max(c for _, _, c in self.spots)  # C
        # Tuples compare in normal order.
        self.regions = sorted({tuple(sorted(number[spot] for spot in region)) for region in uncut})

    @cached_property
    def full_regions(self) -> list[tuple[int, Region]]:
        """Each with its index into `regions`."""
        return [(i, region) for i, region in enumerate(self.regions) if len(region) == self.n]

    @cached_property
    def regions_of(self) -> list[list[int]]:
        """Each cell's regions, as indexes into `regions`."""
        regions_of: list[list[int]] = [[] for _ in self.cells]
        for index, region in enumerate(self.regions):
            for cell in region:
                regions_of[cell].append(index)
        return regions_of

    @cached_property
    def seen_by(self) -> list[frozenset[int]]:
        """For each cell, the other cells of its regions."""
        return [
            frozenset(other for region in its_regions for other in self.regions[region]) - {cell}
            for cell, its_regions in enumerate(self.regions_of)
        ]

    @cached_property
    def blocks(self) -> list[tuple[list[Region], list[Region]]]:
        """Section 9.7: the rows and the columns of each n×n in which a fish may lie."""
        span, blocks = range(self.n), []
        by_spots = {tuple(self.spots[cell] for cell in region): region for region in self.regions}
        for g, r, c in self.spots:
            rows = [tuple((g, r + i, c + j) for j in span) for i in span]
            columns = list(zip(*rows))
            if all(line in by_spots for line in rows + columns):
                blocks.append(([by_spots[x] for x in rows], [by_spots[x] for x in columns]))
        return blocks

    def with_regions(self, more: Iterable[Iterable[Spot]]) -> "Layout":
        own = [[self.spots[cell] for cell in region] for region in self.regions]
        return Layout(self.n, [*own, *more])

    def hash(self) -> str:
        names = [f"g{g + 1}r{r + 1}c{c + 1}" for g, r, c in self.spots]
        lines = [f"passdoku/1 layout size={self.n}"]
        lines += [" ".join(names[cell] for cell in region) for region in self.regions]
        normal_form = "".join(f"{line}\n" for line in lines).encode("ascii")
        return hashlib.blake2b(normal_form, digest_size=16).hexdigest()
