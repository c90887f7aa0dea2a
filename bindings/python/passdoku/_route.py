"""From the options of tour() to a board and the squares of a route."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from typing import NamedTuple, SupportsIndex, Union

from . import _arguments as check
from . import _native
from ._arguments import Sides, Source
from ._errors import BadArgumentError, NoTourError

Board = Union[SupportsIndex, Sides]
Square = Union[SupportsIndex, str]

NO_BOARD, CHESSBOARD = (0, 0), (8, 8)
NO_SQUARE = -1


class Route(NamedTuple):
    board: tuple[int, int]
    packed: bytes  # the squares, as an array of int

    @classmethod
    def of(cls, board: tuple[int, int], squares: Iterable[int]) -> Route:
        return cls(board, array("i", squares).tobytes())

    @property
    def squares(self) -> memoryview:
        return memoryview(self.packed).cast("i")


def board_of(board: Board | None) -> tuple[int, int]:
    if board is None:
        return NO_BOARD
    text = check.sides("board", (board, board) if isinstance(board, SupportsIndex) else board)
    if sides := _native.parse_board(text):
        return sides
    raise BadArgumentError(
        f'board needs a side, or rows and columns such as "5x6", not {text!r:.40}'
    )


def square_of(name: str, square: Square, board: tuple[int, int]) -> int:
    rows, columns = board
    if isinstance(square, SupportsIndex):
        return check.integer(name, square, least=0, most=rows * columns - 1)
    if not isinstance(square, str):
        raise check.wrong_type(name, 'a name such as "e4", or an index', square)
    index = _native.parse_square(board, check.text(name, square))
    if index is None:
        raise BadArgumentError(f'{name} needs a square, such as "e4" or "r5c5", not {square!r:.40}')
    if index == NO_SQUARE:
        raise BadArgumentError(f"{square:.40} is off the {rows}x{columns} board")
    return index


def read_route(name: str, source: Source, board: tuple[int, int], whole: bool) -> Route:
    with check.contents(name, source) as text:
        return Route(*_native.read_route(text, board, whole))


def _read_beginning(source: Source, board: tuple[int, int]) -> Route:
    try:
        return read_route("route", source, board, whole=False)
    except NoTourError as error:  # an illegal move does not show that there is no tour
        raise BadArgumentError(*error.args) from None


def route_of(
    board: Board | None, start: Square | None, route: Source | Iterable[Square] | None
) -> Route:
    """A text may show its own board. Any route may leave out the start."""
    given = board_of(board)
    sides = CHESSBOARD if given == NO_BOARD else given
    if route is None:
        squares = []
    elif isinstance(route, Iterable) and not isinstance(route, (str, bytes, bytearray, memoryview)):
        if not check.is_list(route):
            raise check.wrong_type("route", "a text or a list of squares", route)
        squares = [square_of("each square", square, sides) for square in route]
    else:
        read = _read_beginning(route, given)
        sides, squares = read.board, read.squares.tolist()
    first = [] if start is None else [square_of("start", start, sides)]
    return Route.of(sides, squares if squares[:1] == first else first + squares)
