"""Section 14.4: a puzzle's score, and its tier, which the same work gives."""

from collections.abc import Callable, Mapping, Sequence

from .. import tiers
from ..board import AnyBoard, Board
from ..constrained import tiers as constrained_tiers
from ..constrained.board import ConstrainedBoard
from ..puzzle import Puzzle
from ..rules import apply_rules, hidden_single

Rules = Sequence[Callable[[AnyBoard], bool]]


def tier_and_score(puzzle: Puzzle) -> tuple[str, int]:
    layout, solution = puzzle.base.layout, puzzle.base.solution
    clues = [symbol if kept else None for symbol, kept in zip(solution, puzzle.mask)]
    if not puzzle.constraints:
        return _rate(Board(layout, clues), solution, tiers.RULES, free=())
    rules = constrained_tiers.RULES
    free = [rule for rule in rules["easy"] if rule is not hidden_single]
    return _rate(ConstrainedBoard(layout, clues, puzzle.constraints), solution, rules, free)


def _rate(
    board: AnyBoard,
    solution: Sequence[int],
    rules: Mapping[str, Rules[AnyBoard]],
    free: Rules[AnyBoard],
) -> tuple[str, int]:
    score = _score_of_steps(board.copy(), solution, free)
    # Each tier has the rules of those before it, so it may go on where they stopped.
    for tier in "easy", "medium", "hard", "expert":
        apply_rules(board, rules[tier])
        if not board.empty:
            return tier, score
        if tier != "easy":
            score += 100 * _load(board)
    return "extreme", score


def _score_of_steps(board: AnyBoard, solution: Sequence[int], free: Rules[AnyBoard]) -> int:
    """`free` has the rules of step 1."""
    score = 0
    while True:
        apply_rules(board, free)
        if not board.empty:
            return score
        if cells := _hidden_singles(board):
            score += _load(board)
        else:
            score += 10 * _load(board)
            cells = {min(board.empty, key=lambda x: (board.candidates[x].bit_count(), x))}
        for cell in cells:
            board.fill(cell, solution[cell])


def _hidden_singles(board: Board) -> set[int]:
    """Their cells."""
    return {
        region[places.bit_length() - 1]
        for _, region in board.layout.full_regions
        for places in board.places(region).values()
        if places.bit_count() == 1
    }


def _load(board: Board) -> int:
    return sum(board.candidates[cell].bit_count() for cell in board.empty)
