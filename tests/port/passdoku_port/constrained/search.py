"""Sections 12.3 and 12.6: settling a board after a guess, and whether it has one solution."""

from collections.abc import Sequence

from .. import search
from .board import ConstrainedBoard, DeadEnd
from .rules import Rule
from .tiers import RULES

# Any rules that check every constraint give the same answer. These need the fewest guesses.
_AFTER_A_GUESS = RULES["expert"]


def settle(board: ConstrainedBoard, rules: Sequence[Rule]) -> bool:
    """As in 9.4, with those rules. They check a full board too, which may break a constraint."""
    try:
        while any(rule(board) for rule in rules):
            pass
    except DeadEnd:
        return False
    return search.settle(board)


def has_one_solution(board: ConstrainedBoard, known: Sequence[int]) -> bool:
    """`known` is a solution. Uses the board up."""
    failures = [0] * len(known)  # for each cell, the guesses there that led to no solution
    # Any other solution first leaves the known one at one of the cells that are filled here.
    departures = []
    while settle(board, _AFTER_A_GUESS) and board.empty:
        cell = _cell_to_guess(board, failures)
        departures.append(board.copy())
        departures[-1].strike([cell], 1 << known[cell])
        board.fill(cell, known[cell])
    return not any(_has_solution(each, failures) for each in reversed(departures))


def _has_solution(board: ConstrainedBoard, failures: list[int]) -> bool:
    while settle(board, _AFTER_A_GUESS):
        if not board.empty:
            return True
        cell, guess = _cell_to_guess(board, failures), board.copy()
        symbol = board.candidates[cell].bit_length() - 1
        guess.fill(cell, symbol)
        if _has_solution(guess, failures):
            return True
        failures[cell] += 1
        board.strike([cell], 1 << symbol)
    return False


def _cell_to_guess(board: ConstrainedBoard, failures: Sequence[int]) -> int:
    """Cells that failed before go early, so that the same dead end is not met again and again."""
    return min(board.empty, key=lambda x: board.candidates[x].bit_count() / (1 + failures[x]))
