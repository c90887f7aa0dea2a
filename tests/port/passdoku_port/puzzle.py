"""Sections 2 to 5 in a row: from a key and a recipe to a puzzle."""

from dataclasses import dataclass

from .base_grid import base_grid
from .dig import dig
from .recipe import Recipe, seed
from .stream import Stream


@dataclass(frozen=True)
class Puzzle:
    solution: list[int]
    order: list[int]
    mask: list[bool]


def make_puzzle(key: bytes, recipe: Recipe) -> Puzzle:
    box = recipe.box
    stream = Stream(seed(key, str(recipe)))
    solution = base_grid(box, recipe.base, stream)
    order = stream.shuffled(box.n * box.n)
    return Puzzle(solution, order, dig(box, solution, order))
