"""Section 12.7: the recipes with constraints that are refused."""

from collections.abc import Set

from ..errors import Refused
from ..options import Options
from .kinds import GRID_RULES, KINDS_OF

AT_ANY_SIZE = {"killer", "thermo", "kropki", "greater"}


def check_constrained(n: int, options: Options, variant: Set[str], has_layout: bool) -> None:
    names, difficulty = variant & KINDS_OF.keys(), options.difficulty
    grid_rules, diagonal = sum(name in variant for name in GRID_RULES), "diagonal" in variant
    if len(names) > 3 or options.clues is not None or options.minimal or has_layout:
        raise Refused("section 12 has at most three names, and no clues, minimal or layout")
    if not variant - names <= {"diagonal", "jigsaw", "samurai"}:
        raise Refused("constraints go only with diagonal, jigsaw and samurai")
    if n > 16 or (n not in (6, 9) and not names <= AT_ANY_SIZE):
        raise Refused(f"those names are not defined at size {n}")
    if "samurai" in variant and (n != 9 or names != {"killer"}):
        raise Refused("a samurai takes only killer, at size 9")
    if (n == 6 and grid_rules + diagonal >= 2) or (n == 9 and grid_rules >= 2 and diagonal):
        raise Refused("no such grid with boxes exists")
    if (n == 4 and "killer" in names and difficulty in ("hard", "expert", "extreme")) or (
        n == 6 and difficulty == "extreme" and variant == {"antiknight"}
    ):
        raise Refused("the tier is out of reach")
    if (n == 6 and names >= {"parity", "nonconsecutive"}) or (
        n == 9 and difficulty == "easy" and names == {"killer", "antiking", "nonconsecutive"}
    ):
        raise Refused("some name is nearly always spare")
    if variant >= {"jigsaw", "antiknight", "antiking"}:
        raise Refused("the grids allow no exchange")
