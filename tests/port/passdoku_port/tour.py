"""Section 10.4: from a recipe to its tour."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from .chains import detour, mend
from .chessboard import MOVES, Chessboard
from .errors import GaveUp
from .join import join
from .links import Links
from .recipe import seed
from .stream import Stream
from .sweep import Rhombus, list_rhombuses, sweep, switch
from .tour_recipe import TourRecipe
from .tour_refusals import is_barred

LAST_ATTEMPT = 10_000
NEAR = 4
STIRS = 16
RIM = 2


@dataclass(frozen=True)
class Tour:
    attempts: int
    rounds: int  # those of the last attempt
    squares: list[int]


def make_tour(key: bytes, recipe: TourRecipe) -> Tour:
    board, stream = recipe.board, Stream(seed(key, str(recipe)))
    start = board.square_at(*recipe.start) if recipe.start else _draw_square(board, stream)
    assert start is not None, "a start off the board is refused"
    if len(board.squares) == 1:
        return Tour(0, 0, [start])
    rhombuses = list_rhombuses(board)
    for attempt in range(1, LAST_ATTEMPT + 1):
        ends = set() if recipe.closed else {start, _other_end(board, start, attempt, stream)}
        links = _lay(board, ends)
        if not _mend_all(links):
            continue
        for _ in range(STIRS):
            _stir(links, rhombuses, stream)
        rounds = join(links, rhombuses, start, stream)
        if rounds is not None:
            return Tour(attempt, rounds, _follow(links, start))
    raise GaveUp(f"{LAST_ATTEMPT} attempts found no tour")


def _draw_square(board: Chessboard, stream: Stream) -> int:
    while True:
        square = stream.below(len(board.squares))
        if not is_barred(board, square):
            return square


def _other_end(board: Chessboard, start: int, attempt: int, stream: Stream) -> int:
    colour = (board.colour(start) + len(board.squares) - 1) % 2
    start_r, start_c = board.place(start)
    while True:
        end = _draw_square(board, stream)
        r, c = board.place(end)
        is_near = abs(r - start_r) <= NEAR and abs(c - start_c) <= NEAR
        if end != start and board.colour(end) == colour and (attempt % 2 == 1 or is_near):
            return end


def _lay(board: Chessboard, ends: Set[int]) -> Links:
    links = Links(board, ends)
    for s in board.squares:
        r, c = board.place(s)
        for v in board.square_at(r ^ 1, c ^ 2), board.square_at(r ^ 2, c ^ 1):
            if v is not None and s not in ends and v not in ends and not links.linked(s, v):
                links.toggle(s, v)
    return links


def _mend_all(links: Links) -> bool:
    """Returns whether every search succeeded."""
    for s in links.board.squares:
        while links.board.colour(s) == 0 and links.is_short(s):
            if not mend(links, s):
                return False
    return True


def _stir(links: Links, rhombuses: Sequence[Rhombus], stream: Stream) -> None:
    board = links.board
    for rhombus in sweep(links, rhombuses):
        if stream.below(2) == 1:
            switch(links, rhombus)
    for s in board.squares:
        r, c = board.place(s)
        if r < RIM or r >= board.rows - RIM or c < RIM or c >= board.columns - RIM:
            v = board.after(s, MOVES[stream.below(8)])
            if v is not None and not links.linked(s, v):
                detour(links, s, v)


def _follow(links: Links, start: int) -> list[int]:
    """The one strand. If the start is an end, it has only one link to choose from."""
    squares = [start, min(links.of[start])]
    while len(squares) < len(links.board.squares):
        (ahead,) = links.of[squares[-1]] - {squares[-2]}
        squares.append(ahead)
    return squares
