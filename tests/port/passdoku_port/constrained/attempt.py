"""Section 12.6: what one attempt does with its grid and order."""

from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import combinations

from ..layout import Layout
from ..options import Options
from ..orbits import Orbit, list_orbits
from ..stream import Stream
from .cages import LARGEST, Cutter
from .kinds import KINDS_OF, LINES, Constraint, grid_rules, kinds_of
from .lines import is_line, lay_lines
from .marks import lay_marks
from .partial_puzzle import Item, PartialPuzzle
from .rules import Rule
from .tiers import rules_for

LARGEST_SEARCHED = 9


def most_attempts(cells: int) -> int:
    return {16: 2000, 36: 10000, 64: 3000, 81: 3000}.get(cells, 1000)


def attempt(
    layout: Layout,
    options: Options,
    variant: Set[str],
    grid: Sequence[int],
    order: Sequence[int],
    stream: Stream,
) -> PartialPuzzle | None:
    """None if it fails."""
    names, difficulty = variant & KINDS_OF.keys(), options.difficulty
    rules, kinds = rules_for(difficulty), kinds_of(variant)
    cutter = Cutter(layout, grid, options.symmetry, stream) if "killer" in names else None
    orbits = [] if cutter and difficulty != "easy" else list_orbits(layout, options.symmetry, order)

    lines = lay_lines(layout, grid, kinds, stream)
    laid = [*lines, *lay_marks(layout, grid, kinds, lines, stream)]
    items: list[Item] = [*orbits, *(laid[i] for i in stream.shuffled(len(laid)))]
    puzzle = PartialPuzzle(layout, grid, frozenset().union(*orbits), (*laid, *grid_rules(variant)))

    if cutter:
        cages = cutter.cut(lambda cages: puzzle.with_cages(cages).left_open(rules))
        if cages is None:
            return None
        puzzle = puzzle.with_cages(cages)
        if difficulty != "easy":
            puzzle = _merge_all(puzzle, cutter, rules)

    puzzle, left = _pass(puzzle, items, rules)
    if difficulty == "extreme":
        puzzle = _one_more(puzzle, cutter, left)
    if difficulty == "easy":
        puzzle = _give_back(puzzle, orbits, goal=-(-len(grid) // (6 * len(names))))
    if difficulty is not None and puzzle.tier() != difficulty:
        return None
    return puzzle if all(_needs(puzzle, name) for name in sorted(names)) else None


def _needs(puzzle: PartialPuzzle, name: str) -> bool:
    rest = puzzle.without_name(name)
    if puzzle.layout.n <= LARGEST_SEARCHED:
        return not rest.has_one_solution()
    for two in combinations(range(puzzle.layout.n), 2):
        others = {cell for cell, symbol in enumerate(puzzle.grid) if symbol not in two}
        if not replace(rest, clues=rest.clues | others).has_one_solution():
            return True
    return False


def _merge_all(puzzle: PartialPuzzle, cutter: Cutter, rules: Sequence[Rule]) -> PartialPuzzle:
    for side in cutter.draw_sides():
        cages = cutter.merged(puzzle.cages, side, LARGEST)
        if cages and puzzle.with_cages(cages).is_finished(rules):
            puzzle = puzzle.with_cages(cages)
    return puzzle


def _pass(
    puzzle: PartialPuzzle, items: Sequence[Item], rules: Sequence[Rule]
) -> tuple[PartialPuzzle, list[Item]]:
    """Also returns the items that are left, with each line as short as it has become."""
    left = []
    for item in items:
        rest = puzzle.without(item)
        if rest.is_finished(rules):
            puzzle = rest
            continue
        if isinstance(item, Constraint) and item.kind in LINES:
            item = _shortened(rest, item, rules)
            puzzle = rest.with_line(item)
        left.append(item)
    return puzzle, left


def _shortened(rest: PartialPuzzle, line: Constraint, rules: Sequence[Rule]) -> Constraint:
    """`rest` is the puzzle without the line."""
    for staying in slice(None, -1), slice(1, None):
        while is_line(line.kind, rest.layout.n, rest.grid, line.cells[staying]):
            shorter = Constraint(line.kind, line.cells[staying])
            if not rest.with_line(shorter).is_finished(rules):
                break
            line = shorter
    return line


def _one_more(puzzle: PartialPuzzle, cutter: Cutter | None, items: Sequence[Item]) -> PartialPuzzle:
    changed = []
    if cutter:
        merges = (cutter.merged(puzzle.cages, side, LARGEST) for side in cutter.draw_sides())
        changed = [puzzle.with_cages(cages) for cages in merges if cages]
    changed += [puzzle.without(item) for item in items]
    asks_for_half = puzzle.layout.n > LARGEST_SEARCHED and not cutter
    for each in changed:
        if asks_for_half and 2 * len(each.left_open(rules_for("extreme"))) > len(each.grid):
            continue
        if each.has_one_solution():
            return each
    return puzzle


def _give_back(puzzle: PartialPuzzle, orbits: Sequence[Orbit], goal: int) -> PartialPuzzle:
    clues = puzzle.clues
    for orbit in reversed(orbits):
        if len(clues) < goal:
            clues |= orbit
    return replace(puzzle, clues=clues)
