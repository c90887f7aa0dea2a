"""Section 10.2: the links between neighbours, and the strands that they fall into."""

from collections.abc import Set

from .chessboard import Chessboard


class Links:
    def __init__(self, board: Chessboard, ends: Set[int]) -> None:
        self.board = board
        self.ends = ends
        # For each square, those that are linked to it.
        self.of: list[set[int]] = [set() for _ in board.squares]

    def linked(self, s: int, v: int) -> bool:
        return v in self.of[s]

    def is_short(self, square: int) -> bool:
        return len(self.of[square]) < (1 if square in self.ends else 2)

    def toggle(self, s: int, v: int) -> None:
        self.of[s] ^= {v}
        self.of[v] ^= {s}


class Strands:
    """The strands of links that leave no square short. Each is named by its lowest square."""

    def __init__(self, links: Links) -> None:
        self.of: dict[int, int] = {}  # for each square, its strand
        self.members: dict[int, list[int]] = {}  # for each strand, its squares
        for lowest in links.board.squares:
            if lowest not in self.of:
                self.members[lowest] = []
                waiting = [lowest]
                while waiting:
                    square = waiting.pop()
                    if square not in self.of:
                        self.of[square] = lowest
                        self.members[lowest].append(square)
                        waiting += links.of[square]

    def merge(self, p: int, q: int) -> None:
        """Notes that the different strands of the squares p and q have become one."""
        lower, higher = sorted((self.of[p], self.of[q]))
        for square in self.members.pop(higher):
            self.of[square] = lower
            self.members[lower].append(square)
