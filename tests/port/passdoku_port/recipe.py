"""Section 2: recipes and seeds."""

import hashlib
import re
from dataclasses import dataclass

from .box import NUMBER, Box, parse_box, parse_layout_box
from .constrained.kinds import KINDS_OF, grid_rules
from .constrained.refusals import check_constrained
from .errors import Refused
from .options import Options
from .refusals import check_plain, check_variant
from .variants import NAMES

# The bases that each kind allows, its default first.
BASES = {"sudoku": ("mixed", "standard"), "keystream": ("standard",)}


@dataclass(frozen=True)
class Recipe:
    kind: str
    box: Box
    number: int
    base: str
    options: Options = Options()
    variant: frozenset[str] = frozenset()
    layout: str | None = None  # the hash

    def __post_init__(self) -> None:
        if self.base not in BASES.get(self.kind, ()):
            raise Refused(f"there is no {self.kind} recipe with the base {self.base}")
        if not 1 <= self.number < 2**64:
            raise Refused(f"the number {self.number} is out of range")
        if self.kind == "keystream" and (self.options != Options() or self.variant or self.layout):
            raise Refused("a keystream recipe has no options")
        if unknown := self.variant.difference(NAMES, KINDS_OF):
            raise Refused(f"{sorted(unknown)} are not names of variants")
        if self.has_constraints:
            check_constrained(self.box.n, self.options, self.variant, self.layout is not None)
        elif self.has_plain_grid:
            check_plain(self.box, self.options)
        else:
            check_variant(self.box, self.options, self.variant, self.layout is not None)

    @property
    def has_constraints(self) -> bool:
        """Whether section 12 applies."""
        return not self.variant.isdisjoint(KINDS_OF)

    @property
    def has_plain_grid(self) -> bool:
        """Whether section 9 does not apply."""
        return not (self.variant & NAMES or grid_rules(self.variant) or self.layout)

    def __str__(self) -> str:
        values = {
            "base": None if self.base == BASES[self.kind][0] else self.base,
            "clues": self.options.clues,
            "difficulty": self.options.difficulty,
            "layout": self.layout,
            "minimal": "yes" if self.options.minimal else None,
            "symmetry": self.options.symmetry,
            "variant": ",".join(sorted(self.variant)),
        }
        options = "".join(f" {name}={value}" for name, value in values.items() if value)
        return f"passdoku/1 {self.kind} box={self.box} number={self.number}{options}"


def parse_recipe(line: str) -> Recipe:
    match = re.fullmatch(
        rf"passdoku/1 ({'|'.join(BASES)}) box=(\S+) number=({NUMBER})(?: base=(\S+))?"
        rf"(?: clues=({NUMBER}))?(?: difficulty=(\S+))?(?: layout=([0-9a-f]{{32}}))?"
        r"( minimal=yes)?(?: symmetry=(\S+))?(?: variant=(\S+))?",
        line,
    )
    if not match:
        raise Refused(f"{line!r} is not a recipe")
    kind, box, number, base, clues, difficulty, layout, minimal, symmetry, names = match.groups()
    options = Options(int(clues) if clues else None, difficulty, bool(minimal), symmetry)
    parsed_box = parse_layout_box(box) if layout else parse_box(box)
    variant = frozenset(names.split(",") if names else ())
    recipe = Recipe(kind, parsed_box, int(number), base or BASES[kind][0], options, variant, layout)
    if str(recipe) != line:
        raise Refused(f"{line!r} spells out a default, or its names are not sorted and distinct")
    return recipe


def keyed_hash(key: bytes, message: bytes) -> bytes:
    """BLAKE2b-256(key; message)."""
    return hashlib.blake2b(message, key=key, digest_size=32).digest()


def seed(key: bytes, line: str) -> bytes:
    return keyed_hash(key, line.encode("ascii"))


def key_check(key: bytes) -> str:
    return seed(key, "passdoku/1 check")[:2].hex()
