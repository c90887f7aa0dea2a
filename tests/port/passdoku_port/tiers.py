"""Section 8.1: which rules finish a puzzle."""

from . import rules
from .board import Board, Clues
from .layout import Layout
from .search import has_one_solution

TIERS = ("easy", "medium", "hard", "expert", "extreme")

# Cheap rules come first, which changes only the time taken.
_SINGLES = (rules.naked_single, rules.hidden_single)
_MEDIUM = (*_SINGLES, rules.locked_candidates)
_HARD = (*_MEDIUM, rules.naked_subset, rules.hidden_subset)
RULES: dict[str, tuple[rules.Rule, ...]] = {
    "singles": _SINGLES,
    "easy": (rules.hidden_single,),
    "medium": _MEDIUM,
    "hard": _HARD,
    "expert": (*_HARD, rules.wing, rules.fish),
}


def finishes(by: str, layout: Layout, clues: Clues) -> bool:
    """`by` is a tier or "singles"."""
    board = Board(layout, clues)
    if by == "extreme":
        return has_one_solution(board)
    rules.apply_rules(board, RULES[by])
    return not board.empty


def tier_of(layout: Layout, clues: Clues) -> str:
    """The puzzle must have exactly one solution."""
    return next(tier for tier in TIERS if finishes(tier, layout, clues))
