"""Section 12.5: merging and cutting cages."""

from collections.abc import Callable, Iterable, Sequence, Set

from ..layout import Layout
from ..orbits import image
from ..stream import Stream
from .kinds import Constraint, numbers_in
from .sides import Side, sides

LARGEST = 5

# For each cell, the cells of its cage.
Cages = Sequence[frozenset[int]]


def as_constraints(cages: Cages, grid: Sequence[int]) -> list[Constraint]:
    return [
        Constraint("cage", tuple(sorted(cage)), sum(numbers_in(grid, cage)))
        for cage in dict.fromkeys(cages)
    ]


class Cutter:
    def __init__(
        self, layout: Layout, grid: Sequence[int], symmetry: str | None, stream: Stream
    ) -> None:
        self.layout, self.grid, self.symmetry, self.stream = layout, grid, symmetry, stream
        self.image = [image(layout, symmetry, cell) for cell in layout.cells]
        self.sides = sides(layout)

    def draw_sides(self) -> list[Side]:
        order = self.stream.shuffled(2 * len(self.grid))
        return [self.sides[number] for number in order if number in self.sides]

    def merged(self, cages: Cages, side: Side, most: int) -> Cages | None:
        """None if the merge is not possible."""
        if side[1] in cages[side[0]]:
            return None
        merged = list(cages)
        for p, q in self._with_images(side):
            cage = merged[p] | merged[q]
            if len(cage) > most or len({self.grid[cell] for cell in cage}) < len(cage):
                return None
            for cell in cage:
                merged[cell] = cage
        return merged

    def cut(self, left_open: Callable[[Cages], Set[int]]) -> Cages | None:
        """None if the attempt fails. `left_open` uses the rules on the puzzle with some cages."""
        cages: Cages = [frozenset({cell}) for cell in self.layout.cells]
        for number in range(1, 17):
            cages = self._grow(cages, sorts=number % 4 == 0)
            alone = {cell for cell in self.layout.cells if len(cages[cell]) == 1}
            flawed = alone.union(left_open(cages))
            if not flawed:
                return cages
            cages = self._take_apart(cages, flawed)
        return None

    def _grow(self, cages: Cages, sorts: bool) -> Cages:
        """Steps 1 to 3."""
        drawn = self.draw_sides()
        if sorts:
            drawn.sort(key=lambda x: -abs(sum(numbers_in(self.grid, x)) - (self.layout.n + 1)))
        if self.symmetry:
            own_images = {cell for cell in self.layout.cells if self.image[cell] == cell}
            cages = self._merge_alone(cages, drawn, own_images, LARGEST)
        for most in range(2 if sorts else 3, LARGEST + 1):
            cages = self._merge_alone(cages, drawn, set(self.layout.cells), most)
        return cages

    def _merge_alone(self, cages: Cages, drawn: list[Side], among: Set[int], most: int) -> Cages:
        for side in drawn:
            if any(len(cages[cell]) == 1 and cell in among for cell in side):
                cages = self.merged(cages, side, most) or cages
        return cages

    def _take_apart(self, cages: Cages, flawed: Set[int]) -> Cages:
        near = [side for side in self.sides.values() if not flawed.isdisjoint(side)]
        apart = {cages[cell] for side in near for x in self._with_images(side) for cell in x}
        return [frozenset({cell}) if cage in apart else cage for cell, cage in enumerate(cages)]

    def _with_images(self, side: Side) -> Iterable[Side]:
        found = [side]
        while (side := (self.image[side[0]], self.image[side[1]])) != found[0]:
            found.append(side)
        return found
