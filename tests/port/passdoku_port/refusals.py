"""Sections 8.5 and 9.7: the recipes that are well spelled, but refused."""

from collections.abc import Set

from . import grid
from .box import Box
from .errors import Refused
from .layout import Layout
from .options import Options
from .orbits import orbit_sums
from .variants import SHAPES, variant_layout

FEWEST_CLUES = {4: 4, 6: 8, 8: 14, 9: 17}
LARGEST_SIZES = {"cube": 16, "samurai": 28, "twin": 45}


def check_plain(box: Box, options: Options) -> None:
    n = box.n
    if options.clues is not None:
        if options.clues < FEWEST_CLUES.get(n, n - 1):
            raise Refused(f"no puzzle of size {n} with {options.clues} clues has one solution")
        _check_mask(grid.plain(box), options)
    if n == 4 and options.difficulty not in (None, "easy"):
        raise Refused("every puzzle of size 4 is easy")
    searches_often = options.difficulty == "extreme" or (options.minimal and options.clues)
    if (n > 16 and searches_often) or (n > 25 and options.minimal):
        raise Refused(f"a complete search takes too long at size {n}")
    if n > 16 and options.minimal and options.difficulty is not None:
        raise Refused(f"a minimal puzzle of size {n} is nearly always extreme")


def check_variant(box: Box, options: Options, variant: Set[str], has_layout: bool) -> None:
    """All that the recipe alone shows. `check_users_layout` does the rest."""
    n = box.n
    if len(variant & SHAPES) > 1 or ("cube" in variant and len(variant) > 1):
        raise Refused("the names do not fit together")
    if has_layout and not variant <= grid.EXTRAS.keys():
        raise Refused("a layout takes only extras")
    if any(n > largest for shape, largest in LARGEST_SIZES.items() if shape in variant):
        raise Refused("the layout would have too many cells")
    if variant & {"corners", "samurai"} and min(box.h, box.w) < 3:
        raise Refused("the corner boxes would touch")
    if ("windoku" in variant and n != 9) or ("disjoint" in variant and box.h == 1):
        raise Refused(f"size {n} has no such regions")
    if variant >= {"diagonal", "disjoint"} and n == 6 and not has_layout:
        raise Refused("no grid of size 6 has both diagonals and groups")
    if options.clues is not None and options.clues < n - 1:
        raise Refused(f"no puzzle of size {n} with {options.clues} clues has one solution")
    searches = options.difficulty == "extreme" or options.minimal
    if searches and n > (6 if "cube" in variant else 16):
        raise Refused(f"a complete search takes too long at size {n}")
    if not has_layout:
        _check_mask(variant_layout(box, variant), options)


def check_users_layout(box: Box, options: Options, variant: Set[str], layout: Layout) -> None:
    if layout.n != box.n:
        raise Refused(f"{box} is not the box of size {layout.n}")
    if variant and layout.spots != grid.spots(box):
        raise Refused("an extra needs cells that are one n×n")
    _check_mask(layout, options)


def _check_mask(layout: Layout, options: Options) -> None:
    """Some mask must have the symmetry and the number of clues."""
    sums = orbit_sums(layout, options.symmetry)
    if options.clues is not None and not sums >> options.clues & 1:
        raise Refused(f"no set of orbits adds up to {options.clues} clues")
