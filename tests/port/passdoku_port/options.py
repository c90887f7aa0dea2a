"""Section 2: the options that section 8 digs by."""

from dataclasses import dataclass

from .errors import Refused
from .orbits import SYMMETRIES
from .tiers import TIERS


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
