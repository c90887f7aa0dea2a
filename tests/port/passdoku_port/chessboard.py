"""Section 10: a board's squares, their colours and their neighbours."""

from dataclasses import dataclass
from functools import cached_property

# Rows down and columns to the right.
Move = tuple[int, int]

MOVES = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


@dataclass(frozen=True)
class Chessboard:
    rows: int
    columns: int

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"

    @property
    def squares(self) -> range:
        return range(self.rows * self.columns)

    def square_at(self, r: int, c: int) -> int | None:
        """None if that is off the board."""
        return r * self.columns + c if 0 <= r < self.rows and 0 <= c < self.columns else None

    def place(self, square: int) -> tuple[int, int]:
        """The row and the column."""
        return divmod(square, self.columns)

    def colour(self, square: int) -> int:
        return sum(self.place(square)) % 2

    def after(self, square: int, move: Move) -> int | None:
        r, c = self.place(square)
        return self.square_at(r + move[0], c + move[1])

    @cached_property
    def neighbours(self) -> list[list[int]]:
        """For each square, in ascending order."""
        targets = ([self.after(square, move) for move in MOVES] for square in self.squares)
        return [sorted(v for v in of_square if v is not None) for of_square in targets]
