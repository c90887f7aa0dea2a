"""Section 9.4: the search for a base grid. Unlike that for `extreme`, it draws from the stream."""

from .bits import members
from .board import Board
from .errors import GaveUp
from .layout import Layout
from .search import settle
from .stream import Stream


def fill(layout: Layout, effort: int, stream: Stream) -> list[int]:
    guesses = effort // sum(len(region) for region in layout.regions)
    patience = 64
    while guesses:
        grid, guesses = _try(layout, patience, guesses, stream)
        if grid:
            return grid
        patience += patience // 8
    raise GaveUp("the search has no guess left")


def _try(
    layout: Layout, patience: int, guesses: int, stream: Stream
) -> tuple[list[int] | None, int]:
    """The base grid, if this try finds it, and the number of guesses left."""
    board = Board(layout, [None] * len(layout.cells))
    largest = max(layout.regions, key=len)
    for cell, symbol in zip(largest, stream.shuffled(layout.n)):
        board.fill(cell, symbol)
    standing: list[tuple[Board, int, int]] = []  # the board before each guess, its cell and symbol
    dead_ends = 0
    while True:
        if not settle(board):
            dead_ends += 1
            if not standing:
                raise GaveUp("the layout has no solution")
            if dead_ends == patience:
                return None, guesses
            board, cell, symbol = standing.pop()
            board.strike([cell], 1 << symbol)
        elif not board.empty:
            return [board.symbols[cell] for cell in layout.cells], guesses
        elif not guesses:
            return None, 0
        else:
            guesses -= 1
            k, cell = min((board.candidates[cell].bit_count(), cell) for cell in board.empty)
            symbol = list(members(board.candidates[cell]))[stream.below(k)]
            standing.append((board.copy(), cell, symbol))
            board.fill(cell, symbol)
