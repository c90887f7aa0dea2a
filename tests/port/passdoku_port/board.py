"""Section 8.1: the candidates of a puzzle, and the two ways in which a rule changes them."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Self, TypeVar

from .bits import common, members
from .layout import Layout

# For each cell its symbol, or None if it is erased. A solver is given nothing else.
Clues = Sequence[int | None]


class Board:
    """Sets of symbols are bit sets."""

    def __init__(self, layout: Layout, clues: Clues) -> None:
        self.layout = layout
        self.empty = {cell for cell, symbol in enumerate(clues) if symbol is None}
        self.symbols = {cell: symbol for cell, symbol in enumerate(clues) if symbol is not None}
        # For each region, the symbols that none of its cells holds.
        self.missing = missing = [(1 << layout.n) - 1] * len(layout.regions)
        for cell, symbol in self.symbols.items():
            others = ~(1 << symbol)
            for region in layout.regions_of[cell]:
                missing[region] &= others
        self.candidates = [0] * len(clues)
        for cell in self.empty:
            self.candidates[cell] = common(missing, layout.regions_of[cell])

    def copy(self) -> Self:
        twin = copy(self)
        twin.empty = self.empty.copy()
        twin.symbols = self.symbols.copy()
        twin.missing = self.missing.copy()
        twin.candidates = self.candidates.copy()
        return twin

    def fill(self, cell: int, symbol: int) -> None:
        candidates, others = self.candidates, ~(1 << symbol)
        self.empty.remove(cell)
        self.symbols[cell] = symbol
        candidates[cell] = 0
        for region in self.layout.regions_of[cell]:
            self.missing[region] &= others
        for seen in self.layout.seen_by[cell] & self.empty:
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


AnyBoard = TypeVar("AnyBoard", bound=Board)
