"""Section 10: the recipe of a tour."""

import re
from dataclasses import dataclass

from .box import NUMBER
from .chessboard import Chessboard
from .errors import Refused
from .tour_refusals import check_tour

LONGEST_SIDE = 2000


@dataclass(frozen=True)
class TourRecipe:
    board: Chessboard
    number: int
    closed: bool = False
    start: tuple[int, int] | None = None  # the row and the column, counted from 0

    def __post_init__(self) -> None:
        if not all(1 <= side <= LONGEST_SIDE for side in (self.board.rows, self.board.columns)):
            raise Refused(f"{self.board} is not a valid board")
        if not 1 <= self.number < 2**64:
            raise Refused(f"the number {self.number} is out of range")
        check_tour(self.board, self.closed, self.start)

    def __str__(self) -> str:
        closed = " closed=yes" if self.closed else ""
        start = f" start=r{self.start[0] + 1}c{self.start[1] + 1}" if self.start else ""
        return f"passdoku/1 tour board={self.board} number={self.number}{closed}{start}"


def parse_tour_recipe(line: str) -> TourRecipe:
    match = re.fullmatch(
        rf"passdoku/1 tour board=({NUMBER})x({NUMBER}) number=({NUMBER})"
        rf"( closed=yes)?(?: start=r({NUMBER})c({NUMBER}))?",
        line,
    )
    if not match:
        raise Refused(f"{line!r} is not the recipe of a tour")
    rows, columns, number, closed, r, c = match.groups()
    start = (int(r) - 1, int(c) - 1) if r else None
    return TourRecipe(Chessboard(int(rows), int(columns)), int(number), bool(closed), start)
