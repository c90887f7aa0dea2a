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
    if not settle(board):
        return
    if not board.empty:
        yield board
        return
    cell = min(board.empty, key=lambda cell: board.candidates[cell].bit_count())
    for symbol in members(board.candidates[cell]):
        guess = board.copy()
        guess.fill(cell, symbol)
        yield from _solutions(guess)


def settle(board: Board) -> bool:
    """Section 9.4, where a filled cell stands for one with one candidate. False at a dead end."""
    apply_rules(board, (naked_single, hidden_single))
    for index, region in board.layout.full_regions:
        without_place = board.missing[index]
        for cell in region:
            without_place &= ~board.candidates[cell]
        if without_place:
            return False
    return all(board.candidates[cell] for cell in board.empty)
