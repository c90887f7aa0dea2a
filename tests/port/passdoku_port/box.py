"""Terms: boxes, cells and regions."""

import re
from dataclasses import dataclass
from functools import cached_property

from .errors import Refused

# No number in text may be 0 or reach 2**64, which has 20 digits.
NUMBER = "[1-9][0-9]{0,19}"


@dataclass(frozen=True)
class Box:
    h: int
    w: int

    def __post_init__(self) -> None:
        if self.h < 2 or self.w < 2 or self.n > 64:
            raise Refused(f"{self} is not a valid box")

    def __str__(self) -> str:
        return f"{self.h}x{self.w}"

    @property
    def n(self) -> int:
        return self.h * self.w

    @cached_property
    def regions_of(self) -> list[tuple[int, int, int]]:
        """Each cell's three regions, numbered so that rows, columns and boxes share 0..3n-1."""
        h, w, n = self.h, self.w, self.n
        return [(r, n + c, 2 * n + r // h * h + c // w) for r in range(n) for c in range(n)]

    @cached_property
    def regions(self) -> list[list[int]]:
        """Each region's cells in rising order: the rows, then the columns, then the boxes."""
        regions: list[list[int]] = [[] for _ in range(3 * self.n)]
        for cell, its_regions in enumerate(self.regions_of):
            for region in its_regions:
                regions[region].append(cell)
        return regions

    @cached_property
    def seen_by(self) -> list[frozenset[int]]:
        """For each cell, the other cells of its regions."""
        return [
            frozenset(other for region in its_regions for other in self.regions[region]) - {cell}
            for cell, its_regions in enumerate(self.regions_of)
        ]


def parse_box(text: str) -> Box:
    match = re.fullmatch(f"({NUMBER})x({NUMBER})", text)
    if not match:
        raise Refused(f"{text!r} is not a box")
    return Box(int(match[1]), int(match[2]))
