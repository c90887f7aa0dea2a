"""Sections 2 and 8.5: the options that section 8 digs by, and which of them are refused."""

from dataclasses import dataclass

from .errors import Refused
from .orbits import SYMMETRIES
from .tiers import TIERS

FEWEST_CLUES = {4: 4, 6: 8, 8: 14, 9: 17}


@dataclass(frozen=True)
class Options:
    clues: int | None = None
    difficulty: str | None = None
    minimal: bool = False
    symmetry: str | None = None

    def __post_init__(self) -> None:
        if self.difficulty not in (None, *TIERS):
            raise Refused(f"{self.difficulty!r} is not a difficulty")
        if self.symmetry not in SYMMETRIES:
            raise Refused(f"{self.symmetry!r} is not a symmetry")

    def check(self, n: int) -> None:
        """Refuses what the table of 8.5 does."""
        if self.clues is not None:
            if not FEWEST_CLUES.get(n, n - 1) <= self.clues <= n * n:
                raise Refused(f"no puzzle of size {n} with {self.clues} clues has one solution")
            if not _orbits_add_up_to(self.clues, n, self.symmetry):
                raise Refused(f"no {self.symmetry} mask of size {n} has {self.clues} clues")
        if n == 4 and self.difficulty not in (None, "easy"):
            raise Refused("every puzzle of size 4 is easy")
        searches_often = self.difficulty == "extreme" or (self.minimal and self.clues is not None)
        if (n > 16 and searches_often) or (n > 25 and self.minimal):
            raise Refused(f"a complete search takes too long at size {n}")
        if n > 16 and self.minimal and self.difficulty is not None:
            raise Refused(f"a minimal puzzle of size {n} is nearly always extreme")


def _orbits_add_up_to(clues: int, n: int, symmetry: str | None) -> bool:
    if symmetry in ("rotate180", "mirror"):
        return clues % 2 == 0 or n % 2 == 1
    if symmetry == "rotate90":
        return clues % 4 == 0 or (n % 2 == 1 and clues % 4 == 1)
    return True
