"""Section 10.1: the boards that have no tour, and the squares where none starts."""

from .chessboard import Chessboard
from .errors import Refused

# By rows and columns, the squares that no other rule bars.
BARRED_PLACES = {
    (3, 7): [(1, 3)],
    (7, 3): [(3, 1)],
    (3, 8): [(1, 2), (1, 5)],
    (8, 3): [(2, 1), (5, 1)],
}


def check_tour(board: Chessboard, closed: bool, start: tuple[int, int] | None) -> None:
    m, n = sorted((board.rows, board.columns))
    if (m in (1, 2) and (m, n) != (1, 1)) or (m, n) in ((3, 3), (3, 5), (3, 6), (4, 4)):
        raise Refused(f"{board} has no tour")
    if closed and (m % 2 == n % 2 == 1 or 4 in (m, n) or (m, n) == (3, 8)):
        raise Refused(f"{board} has no closed tour")
    if start is not None:
        square = board.square_at(*start)
        if square is None or is_barred(board, square):
            raise Refused(f"no tour of {board} starts at {start}")


def is_barred(board: Chessboard, square: int) -> bool:
    r, c = board.place(square)
    return (
        (board.rows % 2 == board.columns % 2 == 1 and board.colour(square) == 1)
        or (board.rows == 4 and r in (1, 2))
        or (board.columns == 4 and c in (1, 2))
        or (r, c) in BARRED_PLACES.get((board.rows, board.columns), [])
    )
