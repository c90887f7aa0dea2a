"""Section 8.1: a complete search, which decides the tier `extreme`."""

from collections.abc import Iterator
from itertools import islice

from .bits import members
from .board import Board
from .rules import apply_rules, hidden_single, naked_single


def has_one_solution(board: Board) -> bool:
    """Uses the board up."""
    return len(list(islice(_solutions(board), 2))) == 1


def _solutions(board: Board) -> Iterator[Board]:
    # Singles are forced, so they lose no solution.
    apply_rules(board, (naked_single, hidden_single))
    if not board.empty:
        yield board
    elif not _lacks_a_place(board):
        cell = min(board.empty, key=lambda cell: board.candidates[cell].bit_count())
        for symbol in members(board.candidates[cell]):
            guess = board.copy()
            guess.fill(cell, symbol)
            yield from _solutions(guess)


def _lacks_a_place(board: Board) -> bool:
    """Whether some region needs a symbol that has no place in it, which cuts a dead end short."""
    for region, missing in zip(board.box.regions, board.missing):
        for cell in region:
            missing &= ~board.candidates[cell]
        if missing:
            return True
    return False
