"""Section 12.6: what one attempt does with its grid and order."""

from collections.abc import Sequence, Set
from dataclasses import replace

from ..layout import Layout
from ..options import Options
from ..orbits import Orbit, list_orbits
from ..stream import Stream
from .cages import LARGEST, Cutter
from .draft import Draft, Item
from .kinds import KINDS_OF, LINES, Constraint, grid_rules, kinds_of
from .lines import is_line, lay_lines
from .marks import lay_marks
from .rules import Rule
from .tiers import rules_for


def most_attempts(cells: int) -> int:
    return {16: 2000, 36: 10000, 64: 3000, 81: 3000}.get(cells, 1000)


def attempt(
    layout: Layout,
    options: Options,
    variant: Set[str],
    grid: Sequence[int],
    order: Sequence[int],
    stream: Stream,
) -> Draft | None:
    """None if it fails."""
    names, difficulty = variant & KINDS_OF.keys(), options.difficulty
    rules, kinds = rules_for(difficulty), kinds_of(variant)
    cutter = Cutter(layout, grid, options.symmetry, stream) if "killer" in names else None
    orbits = [] if cutter and difficulty != "easy" else list_orbits(layout, options.symmetry, order)

    lines = lay_lines(layout, grid, kinds, stream)
    laid = [*lines, *lay_marks(layout, grid, kinds, lines, stream)]
    items: list[Item] = [*orbits, *(laid[i] for i in stream.shuffled(len(laid)))]
    draft = Draft(layout, grid, frozenset().union(*orbits), (*laid, *grid_rules(variant)))

    if cutter:
        cages = cutter.cut(lambda cages: draft.with_cages(cages).left_open(rules))
        if cages is None:
            return None
        draft = draft.with_cages(cages)
        if difficulty != "easy":
            draft = _merge_all(draft, cutter, rules)

    draft, left = _pass(draft, items, rules)
    if difficulty == "extreme":
        draft = _one_more(draft, cutter, left)
    if difficulty == "easy":
        draft = _give_back(draft, orbits, goal=-(-len(grid) // (6 * len(names))))
    if difficulty is not None and draft.tier() != difficulty:
        return None
    if any(draft.without_name(name).has_one_solution() for name in sorted(names)):
        return None
    return draft


def _merge_all(draft: Draft, cutter: Cutter, rules: Sequence[Rule]) -> Draft:
    for side in cutter.draw_sides():
        cages = cutter.merged(draft.cages, side, LARGEST)
        if cages and draft.with_cages(cages).is_finished(rules):
            draft = draft.with_cages(cages)
    return draft


def _pass(draft: Draft, items: Sequence[Item], rules: Sequence[Rule]) -> tuple[Draft, list[Item]]:
    """Also returns the items that are left, with each line as short as it has become."""
    left = []
    for item in items:
        rest = draft.without(item)
        if rest.is_finished(rules):
            draft = rest
            continue
        if isinstance(item, Constraint) and item.kind in LINES:
            item = _shortened(rest, item, rules)
            draft = rest.with_line(item)
        left.append(item)
    return draft, left


def _shortened(rest: Draft, line: Constraint, rules: Sequence[Rule]) -> Constraint:
    """`rest` is the puzzle without the line."""
    for staying in slice(None, -1), slice(1, None):
        while is_line(line.kind, rest.layout.n, rest.grid, line.cells[staying]):
            shorter = Constraint(line.kind, line.cells[staying])
            if not rest.with_line(shorter).is_finished(rules):
                break
            line = shorter
    return line


def _one_more(draft: Draft, cutter: Cutter | None, items: Sequence[Item]) -> Draft:
    changed = []
    if cutter:
        merges = (cutter.merged(draft.cages, side, LARGEST) for side in cutter.draw_sides())
        changed = [draft.with_cages(cages) for cages in merges if cages]
    changed += [draft.without(item) for item in items]
    return next((each for each in changed if each.has_one_solution()), draft)


def _give_back(draft: Draft, orbits: Sequence[Orbit], goal: int) -> Draft:
    clues = draft.clues
    for orbit in reversed(orbits):
        if len(clues) < goal:
            clues |= orbit
    return replace(draft, clues=clues)
