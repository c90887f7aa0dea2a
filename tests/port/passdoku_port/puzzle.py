"""From a key and a recipe to a puzzle: sections 2 to 4, and then section 5 or 8."""

from dataclasses import dataclass

from .attempt import attempt, draw_order
from .base_grid import base_grid, play_round
from .dig import dig
from .errors import GaveUp
from .options import Options
from .recipe import Recipe, seed
from .stream import Stream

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
    solution: list[int]
    order: list[int]
    mask: list[bool]
    attempts: int | None = None  # Section 5 makes none.


def make_puzzle(key: bytes, recipe: Recipe) -> Puzzle:
    box = recipe.box
    stream = Stream(seed(key, str(recipe)))
    solution = base_grid(box, recipe.base, stream)
    if recipe.options != Options():
        return _first_success(recipe, solution, stream)
    order = stream.shuffled(box.n * box.n)
    return Puzzle(solution, order, dig(box, solution, order))


def _first_success(recipe: Recipe, grid: list[int], stream: Stream) -> Puzzle:
    box, options = recipe.box, recipe.options
    _, most_attempts, most_errors = next(row for row in LIMITS if box.n <= row[0])
    attempts = errors = 0
    while attempts < most_attempts and errors < most_errors:
        attempts += 1
        if attempts > 1 and recipe.base == "mixed":
            for _ in range(box.n):
                play_round(grid, box, stream)
        order = draw_order(box.n, options, stream)
        mask = attempt(box, options, grid, order, first=attempts == 1)
        if mask is None:
            continue  # It never reaches the count, so it has no error.
        if options.clues is None or sum(mask) == options.clues:
            return Puzzle(grid, order, mask, attempts)
        errors += (sum(mask) - options.clues) ** 2
    raise GaveUp(f"{attempts} attempts failed, with errors that add up to {errors}")
