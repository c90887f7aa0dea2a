"""Section 12.6: a puzzle while an attempt works on it, and what can be asked about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..layout import Layout
from ..orbits import Orbit
from ..rules import apply_rules
from .board import ConstrainedBoard
from .cages import Cages, as_constraints
from .kinds import KINDS_OF, Constraint
from .rules import Rule
from .search import has_one_solution
from .tiers import RULES

Item = Orbit | Constraint


@dataclass(frozen=True)
class PartialPuzzle:
    layout: Layout
    grid: Sequence[int]
    clues: frozenset[int]  # their cells
    others: tuple[Constraint, ...]  # all but the cages
    cages: Cages = ()

    @property
    def constraints(self) -> list[Constraint]:
        return [*as_constraints(self.cages, self.grid), *self.others]

    def without(self, item: Item) -> "PartialPuzzle":
        if isinstance(item, Constraint):
            return replace(self, others=tuple(each for each in self.others if each != item))
        return replace(self, clues=self.clues - item)

    def without_name(self, name: str) -> "PartialPuzzle":
        others = tuple(each for each in self.others if each.kind not in KINDS_OF[name])
        return replace(self, others=others, cages=() if name == "killer" else self.cages)

    def with_line(self, line: Constraint) -> "PartialPuzzle":
        return replace(self, others=(*self.others, line))

    def with_cages(self, cages: Cages) -> "PartialPuzzle":
        return replace(self, cages=cages)

    def board(self) -> ConstrainedBoard:
        clues = [symbol if cell in self.clues else None for cell, symbol in enumerate(self.grid)]
        return ConstrainedBoard(self.layout, clues, self.constraints)

    def left_open(self, rules: Sequence[Rule]) -> set[int]:
        board = self.board()
        apply_rules(board, rules)
        return board.empty

    def is_finished(self, rules: Sequence[Rule]) -> bool:
        return not self.left_open(rules)

    def has_one_solution(self) -> bool:
        return has_one_solution(self.board(), self.grid)

    def tier(self) -> str:
        """The puzzle must have exactly one solution."""
        return next((tier for tier, rules in RULES.items() if self.is_finished(rules)), "extreme")
