"""Sections 8.1 and 9.7: the rules. Each sweeps the board once, and says if that changed it.

A sweep may act on what it saw before its own strikes, since rules reach the same end in any order.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, product

from .bits import members
from .board import AnyBoard, Board

Rule = Callable[[Board], bool]

SUBSET_SIZES = (2, 3, 4)  # the table's k


def apply_rules(board: AnyBoard, rules: Sequence[Callable[[AnyBoard], bool]]) -> None:
    """Goes on until none changes anything. A rule is tried only when those before it are stuck."""
    while board.empty and any(rule(board) for rule in rules):
        pass


def hidden_single(board: Board) -> bool:
    candidates, changed = board.candidates, False
    for index, region in board.layout.full_regions:
        if not board.missing[index]:
            continue
        once = twice = 0
        for cell in region:
            twice |= once & candidates[cell]
            once |= candidates[cell]
        if singles := once & ~twice:
            for cell in region:
                if here := candidates[cell] & singles:
                    board.fill(cell, next(members(here)))
            changed = True
    return changed


def naked_single(board: Board) -> bool:
    changed = False
    for cell in list(board.empty):
        if board.candidates[cell].bit_count() == 1:
            board.fill(cell, board.candidates[cell].bit_length() - 1)
            changed = True
    return changed


def locked_candidates(board: Board) -> bool:
    layout, changed = board.layout, False
    for first, region in layout.full_regions:
        for symbol, places in board.places(region).items():
            regions_of_places = (layout.regions_of[region[index]] for index in members(places))
            holding_all = set(next(regions_of_places)).intersection(*regions_of_places)
            for second in holding_all - {first}:
                outside = (cell for cell in layout.regions[second] if cell not in region)
                changed |= board.strike(outside, 1 << symbol)
    return changed


def naked_subset(board: Board) -> bool:
    changed = False
    for region in board.layout.regions:
        empty = {cell: board.candidates[cell] for cell in region if cell in board.empty}
        for cells, symbols in _subsets(empty):
            changed |= board.strike(empty.keys() - cells, symbols)
    return changed


def hidden_subset(board: Board) -> bool:
    changed = False
    for _, region in board.layout.full_regions:
        for symbols, places in _subsets(board.places(region)):
            others = ~sum(1 << symbol for symbol in symbols)
            changed |= board.strike((region[index] for index in members(places)), others)
    return changed


def fish(board: Board) -> bool:
    n, changed = board.layout.n, False
    for lines in chain.from_iterable(board.layout.blocks):
        # An index into a row is a column, and the other way round.
        places = [board.places(line) for line in lines]
        for symbol in range(n):
            by_line = {i: places[i][symbol] for i in range(n) if symbol in places[i]}
            for chosen, across in _subsets(by_line):
                rest = (lines[i][j] for i in range(n) if i not in chosen for j in members(across))
                changed |= board.strike(rest, 1 << symbol)
    return changed


def wing(board: Board) -> bool:
    candidates, seen_by, changed = board.candidates, board.layout.seen_by, False
    for pivot in board.empty:
        if candidates[pivot].bit_count() > 3:
            continue
        pairs: dict[int, list[int]] = {}
        for cell in seen_by[pivot]:
            if candidates[cell].bit_count() == 2:
                pairs.setdefault(candidates[cell], []).append(cell)
        for z in range(board.layout.n):
            besides = candidates[pivot] & ~(1 << z)
            if besides.bit_count() not in (1, 2):
                continue
            for pincers in product(*(pairs.get(1 << x | 1 << z, []) for x in members(besides))):
                to_see = (*pincers, pivot) if candidates[pivot] >> z & 1 else pincers
                targets = frozenset.intersection(*(seen_by[cell] for cell in to_see))
                changed |= board.strike(targets, 1 << z)
    return changed


def _subsets(sets: dict[int, int]) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each choice of k keys whose bit sets have just k members between them, and those members."""
    largest = max(SUBSET_SIZES)
    small = [(key, bits) for key, bits in sets.items() if bits.bit_count() <= largest]
    choices: list[tuple[tuple[int, ...], int, int]] = [((), 0, 0)]
    for k in range(1, largest + 1):
        # A union only grows, so one that is too large is not worth extending.
        choices = [
            ((*keys, key), union | bits, after)
            for keys, union, start in choices
            for after, (key, bits) in enumerate(small[start:], start + 1)
            if (union | bits).bit_count() <= largest
        ]
        if k in SUBSET_SIZES:
            yield from ((keys, union) for keys, union, _ in choices if union.bit_count() == k)
