"""From a key and a recipe to a puzzle: a base grid, and a dig by section 5, 8 or 12."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .attempt import attempt, move_centre
from .attempt_grids import attempt_grids
from .constrained import attempt as constrained
from .constrained.kinds import Constraint, listed
from .dig import dig
from .errors import GaveUp, Refused
from .layout import Layout
from .options import Options
from .recipe import Recipe, seed
from .refusals import check_users_layout
from .stream import Stream
from .variant_grid import Base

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
    constraints: Sequence[Constraint] = ()  # Only section 12 makes any.


def make_puzzle(key: bytes, recipe: Recipe, users: Layout | None = None) -> Puzzle:
    """`users` is the user's layout, of which the recipe has only the hash."""
    if recipe.layout != (users.hash() if users else None):
        raise Refused("the layout is not the one that the recipe names")
    if users:
        check_users_layout(recipe.box, recipe.options, recipe.variant, users)
    stream = Stream(seed(key, str(recipe)))
    bases = attempt_grids(recipe, users, stream)
    if recipe.has_constraints:
        return _first_with_constraints(recipe, bases, stream)
    if recipe.options != Options():
        return _first_success(recipe, bases, stream)
    base = next(bases)
    order = stream.shuffled(len(base.solution))
    return Puzzle(base, order, dig(base.layout, base.solution, order))


def _limits(recipe: Recipe, cells: int) -> tuple[int, int]:
    if not recipe.has_plain_grid and cells <= 64:
        return (10000 if cells <= 36 else 100000), 100000
    size = next(m for m in range(recipe.box.n, 65) if m * m >= cells)
    return next(row[1:] for row in LIMITS if size <= row[0])


def _first_success(recipe: Recipe, bases: Iterator[Base], stream: Stream) -> Puzzle:
    options, errors = recipe.options, 0
    for attempts, base in enumerate(bases, 1):
        order = stream.shuffled(len(base.solution))
        if recipe.has_plain_grid:
            move_centre(recipe.box.n, options, order)
        mask = attempt(base.layout, options, base.solution, order, first=attempts == 1)
        if mask is not None:  # Else it never reaches the count, so it has no error.
            if options.clues is None or sum(mask) == options.clues:
                return Puzzle(base, order, mask, attempts)
            errors += (sum(mask) - options.clues) ** 2
        most_attempts, most_errors = _limits(recipe, len(order))
        if attempts == most_attempts or errors >= most_errors:
            break
    raise GaveUp(f"{attempts} attempts failed, with errors that add up to {errors}")


def _first_with_constraints(recipe: Recipe, bases: Iterator[Base], stream: Stream) -> Puzzle:
    for attempts, base in enumerate(bases, 1):
        layout, grid = base.layout, base.solution
        order = stream.shuffled(len(grid))
        if made := constrained.attempt(layout, recipe.options, recipe.variant, grid, order, stream):
            mask = [cell in made.clues for cell in layout.cells]
            return Puzzle(base, order, mask, attempts, listed(made.constraints))
        if attempts == constrained.most_attempts(len(grid)):
            break
    raise GaveUp(f"{attempts} attempts failed")
