"""Section 8.3, steps 2 to 5: what one attempt does with its grid."""

from collections.abc import Sequence

from .board import Clues
from .layout import Layout
from .options import Options
from .orbits import Orbit, list_orbits
from .tiers import finishes, tier_of


def move_centre(n: int, options: Options, order: list[int]) -> None:
    rotates = options.symmetry in ("rotate180", "rotate90")
    if options.clues is not None and not options.minimal and rotates and n % 2 == 1:
        centre = order.index(n * n // 2)
        order[0], order[centre] = order[centre], order[0]


def attempt(
    layout: Layout, options: Options, grid: Sequence[int], order: Sequence[int], first: bool
) -> list[bool] | None:
    """The mask, whose clues are yet to be counted, or None if the tier is wrong."""
    orbits = list_orbits(layout, options.symmetry, order)
    kept = frozenset(order)
    for by in _passes(options, first):
        for orbit in orbits:
            if orbit <= kept and finishes(by, layout, _clues(grid, kept - orbit)):
                kept -= orbit
    if not _has_difficulty(layout, options, _clues(grid, kept)):
        return None
    kept = _give_back(layout, options, grid, orbits, kept)
    return [cell in kept for cell in range(len(grid))]


def _passes(options: Options, first: bool) -> list[str]:
    if options.difficulty is None:
        passes = ["singles"]
    elif options.difficulty != "easy" and first:
        passes = ["singles", options.difficulty]
    else:
        passes = [options.difficulty]
    return passes + ["extreme"] if options.minimal else passes


def _give_back(
    layout: Layout,
    options: Options,
    grid: Sequence[int],
    orbits: Sequence[Orbit],
    kept: frozenset[int],
) -> frozenset[int]:
    goal = options.clues
    if goal is None and options.difficulty == "easy":
        goal = (4 * len(grid) + 8) // 9
    if goal is None or options.minimal:
        return kept
    for orbit in reversed([orbit for orbit in orbits if not orbit <= kept]):
        if (
            len(kept) < goal
            and (options.clues is None or len(kept | orbit) <= options.clues)
            and _has_difficulty(layout, options, _clues(grid, kept | orbit))
        ):
            kept |= orbit
    return kept


def _has_difficulty(layout: Layout, options: Options, clues: Clues) -> bool:
    return options.difficulty is None or tier_of(layout, clues) == options.difficulty


def _clues(grid: Sequence[int], kept: frozenset[int]) -> Clues:
    return [symbol if cell in kept else None for cell, symbol in enumerate(grid)]
