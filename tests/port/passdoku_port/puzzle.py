"""From a key and a recipe to a puzzle: a base grid (section 4 or 9.3), and a dig (5 or 8)."""

from dataclasses import dataclass, replace

from .attempt import attempt, move_centre
from .base_grid import base_grid, play_round
from .dig import dig
from .errors import GaveUp, Refused
from .grid import plain
from .layout import Layout
from .options import Options
from .recipe import Recipe, seed
from .refusals import check_users_layout
from .stream import Stream
from .variant_grid import Base, variant_grid

# Section 8.4: n up to, attempts, sum of errors.
LIMITS = (
    (6, 100000, 5000),
    (9, 10000, 100000),
    (12, 2000, 5000),
    (16, 400, 5000),
    (25, 150, 5000),
    (64, 60, 5000),
)


@dataclass(frozen=True)
class Puzzle:
    base: Base
    order: list[int]
    mask: list[bool]
    attempts: int | None = None  # Section 5 makes none.


def make_puzzle(key: bytes, recipe: Recipe, users: Layout | None = None) -> Puzzle:
    """`users` is the user's layout, of which the recipe has only the hash."""
    if recipe.layout != (users.hash() if users else None):
        raise Refused("the layout is not the one that the recipe names")
    if users:
        check_users_layout(recipe.box, recipe.options, recipe.variant, users)
    stream = Stream(seed(key, str(recipe)))
    base = _make_base(recipe, users, stream)
    if recipe.options != Options():
        return _first_success(recipe, base, stream)
    order = stream.shuffled(len(base.solution))
    return Puzzle(base, order, dig(base.layout, base.solution, order))


def _make_base(recipe: Recipe, users: Layout | None, stream: Stream) -> Base:
    if recipe.is_plain:
        return Base(plain(recipe.box), base_grid(recipe.box, recipe.base, stream))
    if recipe.base == "standard":
        bare = replace(recipe, number=1, base="mixed", options=Options())
        stream = Stream(seed(bytes(32), str(bare)))
    return variant_grid(recipe.box, recipe.variant, users, stream)


def _limits(recipe: Recipe, cells: int) -> tuple[int, int]:
    if not recipe.is_plain and cells <= 64:
        return (10000 if cells <= 36 else 100000), 100000
    size = next(m for m in range(recipe.box.n, 65) if m * m >= cells)
    return next(row[1:] for row in LIMITS if size <= row[0])


def _first_success(recipe: Recipe, base: Base, stream: Stream) -> Puzzle:
    box, options, grid = recipe.box, recipe.options, base.solution
    most_attempts, most_errors = _limits(recipe, len(grid))
    renews = recipe.layout is None and recipe.base == "mixed"
    attempts = errors = 0
    while attempts < most_attempts and errors < most_errors:
        attempts += 1
        if recipe.is_plain and attempts > 1 and recipe.base == "mixed":
            for _ in range(box.n):
                play_round(grid, box, stream)
        elif renews and attempts > 1 and attempts % 64 == 1:
            base = _make_base(recipe, None, stream)
            grid = base.solution
        order = stream.shuffled(len(grid))
        if recipe.is_plain:
            move_centre(box.n, options, order)
        mask = attempt(base.layout, options, grid, order, first=attempts == 1)
        if mask is None:
            continue  # It never reaches the count, so it has no error.
        if options.clues is None or sum(mask) == options.clues:
            return Puzzle(base, order, mask, attempts)
        errors += (sum(mask) - options.clues) ** 2
    raise GaveUp(f"{attempts} attempts failed, with errors that add up to {errors}")
