"""Section 12.2: the rules. As those of 8.1, each sweeps the board once, and says if it changed."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from itertools import combinations, repeat
from operator import and_

from ..bits import members, union
from .board import ConstrainedBoard, DeadEnd
from .fits import arrangements_allow, combinations_of
from .pairs import Pair, in_each_choice
from .sums import Sum, in_some_way

Rule = Callable[[ConstrainedBoard], bool]


def pair(board: ConstrainedBoard) -> bool:
    candidates, changed = board.all_candidates(), False
    for one, other, partners in board.pairs:
        if candidates[other] & ~partners(candidates[one]):
            changed |= board.keep([other], [partners(candidates[one])])
    return changed


def sums(board: ConstrainedBoard, most_open: int) -> bool:
    return _keep_ways(board, board.sums, most_open)


def innies_and_outies(board: ConstrainedBoard, most_open: int) -> bool:
    return _keep_ways(board, board.innies_and_outies, most_open)


def _keep_ways(board: ConstrainedBoard, all_sums: Iterable[Sum], most_open: int) -> bool:
    """Filled cells only change the total: their symbols are struck by sight, or as in a pair."""
    seen_by, changed = board.layout.seen_by, False
    for signs, total, all_differ in all_sums:
        cells = [cell for cell in signs if cell in board.empty]
        if len(cells) > most_open:
            continue
        for cell in signs.keys() - cells:
            total -= signs[cell] * (board.symbols[cell] + 1)
        if cells:
            twos = combinations(enumerate(cells), 2)
            differing = tuple((i, j) for (i, p), (j, q) in twos if all_differ or q in seen_by[p])
            candidates = tuple(board.candidates[cell] for cell in cells)
            open_signs = tuple(signs[cell] for cell in cells)
            changed |= board.keep(cells, in_some_way(candidates, open_signs, total, differing))
        elif total:
            raise DeadEnd
    return changed


def sandwich(board: ConstrainedBoard, in_any_case: bool, outside_fits: bool) -> bool:
    candidates, ends, changed = board.all_candidates(), 1 | 1 << board.layout.n - 1, False
    for _, cells, total in board.of_kind("sandwich"):
        allowed = arrangements_allow(total, tuple(candidates[cell] for cell in cells), outside_fits)
        if not in_any_case and any(board.candidates[cell] & ends for cell in cells):
            allowed = [symbols | ~ends for symbols in allowed]
        changed |= board.keep(cells, allowed)
    return changed


def combination(board: ConstrainedBoard) -> bool:
    changed = False
    for cells, sets in _combinations(board):
        changed |= board.keep(cells, repeat(union(sets)))
    return changed


def locked_symbol(board: ConstrainedBoard) -> bool:
    candidates, changed = board.all_candidates(), False
    for cells, sets in _combinations(board):
        changed |= _lock(board, candidates, cells, reduce(and_, sets))
    for one, other, partners in board.pairs:
        if one < other and (one in board.empty or other in board.empty):
            if symbols := in_each_choice(partners, candidates[one], candidates[other]):
                changed |= _lock(board, candidates, (one, other), symbols)
    return changed


def _combinations(board: ConstrainedBoard) -> list[tuple[Sequence[int], list[int]]]:
    """The cells and combinations of each cage or renban that has an open cell."""
    n, candidates = board.layout.n, board.all_candidates()
    return [
        (cells, combinations_of(n, total, tuple(candidates[cell] for cell in cells)))
        for _, cells, total in board.of_kind("cage", "renban")
        if not board.empty.isdisjoint(cells)
    ]


def _lock(
    board: ConstrainedBoard, candidates: Sequence[int], cells: Sequence[int], symbols: int
) -> bool:
    changed = False
    for symbol in members(symbols):
        seen = (board.layout.seen_by[cell] for cell in cells if candidates[cell] >> symbol & 1)
        changed |= board.strike(board.empty.intersection(*seen), 1 << symbol)
    return changed


def clash(board: ConstrainedBoard, most_places: int) -> bool:
    n, clashing, changed = board.layout.n, _clashes(board), False
    for _, region in board.layout.full_regions:
        for x, places in board.places(region).items():
            if places.bit_count() <= most_places:
                in_each = reduce(and_, (clashing(region[index], x) for index in members(places)))
                for member in members(in_each):
                    changed |= board.strike([member // n], 1 << member % n)
    return changed


def _clashes(board: ConstrainedBoard) -> Callable[[int, int], int]:
    """From p and x to a bit set of the candidates that clash, with c·n + z for z in cell c."""
    n = board.layout.n
    pairs_from: dict[int, list[Pair]] = {}
    for each in board.pairs:
        pairs_from.setdefault(each.one, []).append(each)

    @cache
    def clashing(p: int, x: int) -> int:
        by_cell = [(p, ~(1 << x))]
        by_cell += [(c, 1 << x) for c in board.layout.seen_by[p] & board.empty]
        by_cell += [(c, ~partners(1 << x)) for _, c, partners in pairs_from.get(p, ())]
        return union((board.candidates[c] & symbols) << c * n for c, symbols in by_cell)

    return clashing


def blocked_pair(board: ConstrainedBoard) -> bool:
    candidates, seen_by, changed = board.all_candidates(), board.layout.seen_by, False
    with_two = {cell for cell in board.empty if candidates[cell].bit_count() == 2}
    for one, other, partners in board.pairs:
        for cell in with_two & seen_by[one] & seen_by[other]:
            for x in members(candidates[cell] & board.candidates[one]):
                if not partners(1 << x) & candidates[other] & ~candidates[cell]:
                    changed |= board.strike([one], 1 << x)
    return changed
