"""Section 8.1: the candidates of a puzzle, and the two ways in which a rule changes them."""

from collections.abc import Iterable, Sequence
from copy import copy

from .bits import members
from .box import Box

# For each cell its symbol, or None if it is erased. A solver is given nothing else.
Clues = Sequence[int | None]


class Board:
    """Sets of symbols are bit sets."""

    def __init__(self, box: Box, clues: Clues) -> None:
        self.box = box
        self.empty = {cell for cell, symbol in enumerate(clues) if symbol is None}
        # For each region, the symbols that none of its cells holds.
        self.missing = missing = [(1 << box.n) - 1] * len(box.regions)
        for symbol, regions in zip(clues, box.regions_of):
            if symbol is not None:
                for region in regions:
                    missing[region] &= ~(1 << symbol)
        self.candidates = [
            missing[row] & missing[column] & missing[block] if symbol is None else 0
            for symbol, (row, column, block) in zip(clues, box.regions_of)
        ]

    def copy(self) -> "Board":
        twin = copy(self)
        twin.empty = self.empty.copy()
        twin.missing = self.missing.copy()
        twin.candidates = self.candidates.copy()
        return twin

    def fill(self, cell: int, symbol: int) -> None:
        candidates, others = self.candidates, ~(1 << symbol)
        self.empty.remove(cell)
        candidates[cell] = 0
        for region in self.box.regions_of[cell]:
            self.missing[region] &= others
        for seen in self.box.seen_by[cell] & self.empty:
            candidates[seen] &= others

    def strike(self, cells: Iterable[int], symbols: int) -> bool:
        """Returns whether any of the cells had any of the symbols."""
        changed = False
        for cell in cells:
            if self.candidates[cell] & symbols:
                self.candidates[cell] &= ~symbols
                changed = True
        return changed

    def places(self, region: Sequence[int]) -> dict[int, int]:
        """For each symbol that has places in the region, those as a bit set of indexes into it."""
        places: dict[int, int] = {}
        for index, cell in enumerate(region):
            if self.candidates[cell]:
                for symbol in members(self.candidates[cell]):
                    places[symbol] = places.get(symbol, 0) | 1 << index
        return places
