"""Section 9.4: the search for a base grid. Unlike that for `extreme`, it draws from the stream."""

from collections.abc import Callable

from .bits import members
from .board import AnyBoard, Board
from .errors import GaveUp
from .layout import Layout
from .search import settle
from .stream import Stream


def most_guesses(layout: Layout, effort: int) -> int:
    return effort // sum(len(region) for region in layout.regions)


def fill(layout: Layout, effort: int, stream: Stream) -> list[int]:
    guesses, patience = most_guesses(layout, effort), 64
    largest = max(layout.regions, key=len)
    while guesses:
        board = Board(layout, [None] * len(layout.cells))
        for cell, symbol in zip(largest, stream.shuffled(layout.n)):
            board.fill(cell, symbol)
        grid, guesses = make_try(board, settle, patience, guesses, stream)
        if grid:
            return grid
        patience += patience // 8
    raise GaveUp("the search has no guess left")


def make_try(
    board: AnyBoard,
    settle: Callable[[AnyBoard], bool],
    patience: int,
    guesses: int,
    stream: Stream,
) -> tuple[list[int] | None, int]:
    """Steps 2 to 4. The base grid, if this try finds it, and the number of guesses left."""
    # The board before each guess, its cell and its symbol.
    standing: list[tuple[AnyBoard, int, int]] = []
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
            return [board.symbols[cell] for cell in board.layout.cells], guesses
        elif not guesses:
            return None, 0
        else:
            guesses -= 1
            k, cell = min((board.candidates[cell].bit_count(), cell) for cell in board.empty)
            symbol = list(members(board.candidates[cell]))[stream.below(k)]
            standing.append((board.copy(), cell, symbol))
            board.fill(cell, symbol)
