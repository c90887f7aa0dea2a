"""Sections 8.3, 9.7 and 12.3: the base grid of each attempt."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from .base_grid import base_grid, play_round
from .constrained.base_grid import grid_under_rules
from .constrained.kinds import grid_rules
from .grid import plain
from .layout import Layout
from .options import Options
from .recipe import Recipe, seed
from .stream import Stream
from .variant_grid import Base, variant_grid


def attempt_grids(recipe: Recipe, users: Layout | None, stream: Stream) -> Iterator[Base]:
    """Each draws from the stream only when it is asked for."""
    base = _make_base(recipe, users, stream)
    for made in count(1):
        yield base
        if recipe.base == "standard" or users:
            continue
        if recipe.has_plain_grid:
            for _ in range(recipe.box.n):
                play_round(base.solution, recipe.box, stream)
        elif made % (16 if recipe.has_constraints else 64) == 0:
            base = _make_base(recipe, None, stream)


def _make_base(recipe: Recipe, users: Layout | None, stream: Stream) -> Base:
    if recipe.has_plain_grid:
        return Base(plain(recipe.box), base_grid(recipe.box, recipe.base, stream))
    if recipe.base == "standard":
        bare = replace(recipe, number=1, base="mixed", options=Options())
        stream = Stream(seed(bytes(32), str(bare)))
    if grid_rules(recipe.variant):
        return grid_under_rules(recipe.box, recipe.variant, stream)
    return variant_grid(recipe.box, recipe.variant, users, stream)
