"""Section 2: recipes and seeds."""

import hashlib
import re
from dataclasses import dataclass

from .box import NUMBER, Box, parse_box
from .errors import Refused
from .options import Options

# The bases that each kind allows, its default first.
BASES = {"sudoku": ("mixed", "standard"), "keystream": ("standard",)}


@dataclass(frozen=True)
class Recipe:
    kind: str
    box: Box
    number: int
    base: str
    options: Options = Options()

    def __post_init__(self) -> None:
        if self.base not in BASES.get(self.kind, ()):
            raise Refused(f"there is no {self.kind} recipe with the base {self.base}")
        if not 1 <= self.number < 2**64:
            raise Refused(f"the number {self.number} is out of range")
        if self.kind == "keystream" and self.options != Options():
            raise Refused("a keystream recipe has no options")
        self.options.check(self.box.n)

    def __str__(self) -> str:
        values = {
            "base": None if self.base == BASES[self.kind][0] else self.base,
            "clues": self.options.clues,
            "difficulty": self.options.difficulty,
            "minimal": "yes" if self.options.minimal else None,
            "symmetry": self.options.symmetry,
        }
        options = "".join(f" {name}={value}" for name, value in values.items() if value)
        return f"passdoku/1 {self.kind} box={self.box} number={self.number}{options}"


def parse_recipe(line: str) -> Recipe:
    match = re.fullmatch(
        rf"passdoku/1 ({'|'.join(BASES)}) box=(\S+) number=({NUMBER})(?: base=(\S+))?"
        rf"(?: clues=({NUMBER}))?(?: difficulty=(\S+))?( minimal=yes)?(?: symmetry=(\S+))?",
        line,
    )
    if not match:
        raise Refused(f"{line!r} is not a recipe")
    kind, box, number, base, clues, difficulty, minimal, symmetry = match.groups()
    options = Options(int(clues) if clues else None, difficulty, bool(minimal), symmetry)
    recipe = Recipe(kind, parse_box(box), int(number), base or BASES[kind][0], options)
    if str(recipe) != line:
        raise Refused(f"{line!r} spells out a default")
    return recipe


def keyed_hash(key: bytes, message: bytes) -> bytes:
    """BLAKE2b-256(key; message)."""
    return hashlib.blake2b(message, key=key, digest_size=32).digest()


def seed(key: bytes, line: str) -> bytes:
    return keyed_hash(key, line.encode("ascii"))


def key_check(key: bytes) -> str:
    return seed(key, "passdoku/1 check")[:2].hex()
