"""Section 14.1: from a chapter to its first number and the recipes of its stages."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..box import Box
from ..errors import Refused
from ..key import normalize
from ..layout import Layout
from ..options import Options
from ..orbits import orbit_sums
from ..recipe import Recipe
from ..refusals import check_users_layout
from ..variants import variant_layout

MOST_TIERS = 20


@dataclass(frozen=True)
class Chapter:
    first: int
    count: int
    box: Box
    base: str = "mixed"
    variant: frozenset[str] = frozenset()
    layout: Layout | None = None  # a user's
    minimal: bool = False
    symmetry: str | None = None  # "none" asks for none, and None for the default.
    difficulties: Sequence[str] = ()
    clues: tuple[int, int] | None = None  # the first count and the last


def first_number(name: bytes) -> int:
    digest = hashlib.blake2b(b"passdoku/1 chapter " + normalize(name), digest_size=16).digest()
    return (100000 + int.from_bytes(digest[:4], "little") % 900000) * 1000000 + 1


def stages(chapter: Chapter) -> list[Recipe]:
    """Each recipe has the chapter's first number."""
    if not 1 <= chapter.first < 2**63 or len(chapter.difficulties) > MOST_TIERS:
        raise Refused("the first number is out of range, or there are too many difficulties")
    layout = chapter.layout or variant_layout(chapter.box, chapter.variant)
    options = Options(minimal=chapter.minimal, symmetry=_symmetry(chapter, layout))
    tiers: list[str | None] = [*chapter.difficulties] or [None]
    counts = _counts(chapter, layout, options.symmetry)
    m, recipes = len(tiers) * -(-len(counts) // len(tiers)), []
    for j in range(m):
        tier, clues = tiers[j * len(tiers) // m], counts[j * len(counts) // m]
        recipe = _recipe(chapter, replace(options, difficulty=tier, clues=clues))
        recipes.append(_with_easy_clues(recipe, len(layout.cells)))
    return recipes


def _recipe(chapter: Chapter, options: Options) -> Recipe:
    box, variant, layout_hash = chapter.box, chapter.variant, None
    if chapter.layout:
        check_users_layout(box, options, variant, chapter.layout)
        layout_hash = chapter.layout.hash()
    return Recipe("sudoku", box, chapter.first, chapter.base, options, variant, layout_hash)


def _symmetry(chapter: Chapter, layout: Layout) -> str | None:
    if chapter.symmetry is not None:
        return None if chapter.symmetry == "none" else chapter.symmetry
    try:
        orbit_sums(layout, "rotate180")
    except Refused:
        return None
    return "rotate180"


def _counts(chapter: Chapter, layout: Layout, symmetry: str | None) -> Sequence[int | None]:
    if chapter.clues is None:
        return [None]
    for end in chapter.clues:
        # With no symmetry, only a count that is too large or too small is refused.
        _recipe(chapter, Options(clues=end))
    first, last = chapter.clues
    step, sums = 1 if first <= last else -1, orbit_sums(layout, symmetry)
    counts = [count for count in range(first, last + step, step) if sums >> count & 1]
    if not counts:
        raise Refused("no set of orbits adds up to a count of the range")
    return counts


def _with_easy_clues(recipe: Recipe, cells: int) -> Recipe:
    box, options = recipe.box, recipe.options
    if options.difficulty != "easy" or options.clues or options.minimal:
        return recipe
    if recipe.layout or recipe.has_constraints or box.n <= 9 or "cube" in recipe.variant:
        return recipe
    d = 80 if "corners" in recipe.variant else 60
    fours = cells * (3 * box.n + 120 - 2 * abs(box.h - box.w)) // (d * (box.n + 10))
    return replace(recipe, options=replace(options, clues=cells - 4 * fours))
