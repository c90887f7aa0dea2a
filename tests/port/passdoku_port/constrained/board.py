"""Section 12.2: a board whose puzzle has constraints."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import or_
from typing import Self

from ..board import Board, Clues
from ..layout import Layout
from .kinds import Constraint
from .pairs import pairs_of
from .sums import Sum, innies_and_outies, sums_of


class DeadEnd(Exception):
    """A rule has struck a cell's last candidate, which happens only after a wrong guess."""


class ConstrainedBoard(Board):
    def __init__(self, layout: Layout, clues: Clues, constraints: Sequence[Constraint]) -> None:
        super().__init__(layout, clues)
        self.constraints = constraints
        self.pairs = [pair for each in constraints for pair in pairs_of(layout, each)]
        self.sums = list(sums_of(constraints))
        self._filled = [0 if symbol is None else 1 << symbol for symbol in clues]
        for kind, cells, _ in self.of_kind("odd", "even"):
            first_forbidden = 1 if kind == "odd" else 0
            self.strike(cells, sum(1 << x for x in range(first_forbidden, layout.n, 2)))

    def of_kind(self, *kinds: str) -> list[Constraint]:
        return [each for each in self.constraints if each.kind in kinds]

    @cached_property
    def innies_and_outies(self) -> list[Sum]:
        cages = self.of_kind("cage")
        return list(innies_and_outies(self.layout, cages)) if cages else []

    def copy(self) -> Self:
        twin = super().copy()
        twin._filled = self._filled.copy()
        return twin

    def fill(self, cell: int, symbol: int) -> None:
        super().fill(cell, symbol)
        self._filled[cell] = 1 << symbol

    def all_candidates(self) -> list[int]:
        """Unlike in `candidates`, a filled cell has its symbol."""
        return list(map(or_, self.candidates, self._filled))

    def keep(self, cells: Iterable[int], allowed: Iterable[int]) -> bool:
        """Strikes from each cell what is not allowed there. Returns whether there was any."""
        changed = False
        for cell, symbols in zip(cells, allowed):
            if not (self.candidates[cell] | self._filled[cell]) & symbols:
                raise DeadEnd
            if self.candidates[cell] & ~symbols:
                self.candidates[cell] &= symbols
                changed = True
        return changed
