"""Sections 5 and 9.7: which cells stay as clues. Sets of symbols are bit sets."""

from collections.abc import Sequence

from .bits import common
from .layout import Layout


def dig(layout: Layout, solution: Sequence[int], order: Sequence[int]) -> list[bool]:
    """The mask: for each cell, whether it is kept."""
    kept = [True] * len(solution)
    erased: list[int] = []
    missing = [(1 << layout.n) - 1] * len(layout.regions)
    for symbol, regions in zip(solution, layout.regions_of):
        for region in regions:
            missing[region] &= ~(1 << symbol)
    for cell in order:
        trial = missing.copy()
        for region in layout.regions_of[cell]:
            trial[region] |= 1 << solution[cell]
        if _singles_complete(layout, erased + [cell], trial.copy()):
            kept[cell] = False
            erased.append(cell)
            missing = trial
    return kept


def _singles_complete(layout: Layout, cells: list[int], missing: list[int]) -> bool:
    """Whether singles fill `cells`. `missing` has the symbols each region lacks, and is used up."""
    empty = [layout.regions_of[cell] for cell in cells]
    while empty:
        # Singles reach the same end in any order, so the cheaper rule may go first.
        left = _fill_naked(empty, missing)
        if len(left) == len(empty):
            left = _fill_hidden(layout, empty, missing)
        if len(left) == len(empty):
            return False
        empty = left
    return True


def _fill_naked(empty: list[list[int]], missing: list[int]) -> list[list[int]]:
    """One pass over the empty cells, each given by its regions. Returns those still empty."""
    left = []
    for regions in empty:
        candidates = common(missing, regions)
        if candidates.bit_count() == 1:
            for region in regions:
                missing[region] &= ~candidates
        else:
            left.append(regions)
    return left


def _fill_hidden(layout: Layout, empty: list[list[int]], missing: list[int]) -> list[list[int]]:
    """As `_fill_naked`, for the hidden singles that stand when the pass begins."""
    all_candidates = [common(missing, regions) for regions in empty]
    once = [0] * len(missing)
    # A short region need not hold a symbol, so none counts as having just one place there.
    twice = [0 if len(region) == layout.n else -1 for region in layout.regions]
    for regions, candidates in zip(empty, all_candidates):
        for region in regions:
            twice[region] |= once[region] & candidates
            once[region] |= candidates
    left = []
    for regions, candidates in zip(empty, all_candidates):
        # The puzzle has a solution, so this is one symbol at most and no two singles clash.
        hidden = candidates & ~common(twice, regions)
        if hidden:
            for region in regions:
                missing[region] &= ~hidden
        else:
            left.append(regions)
    return left


def pack(bits: Sequence[bool]) -> bytes:
    """Most significant bit first, padded with zero bits."""
    packed = bytearray((len(bits) + 7) // 8)
    for i, bit in enumerate(bits):
        packed[i // 8] |= bit << (7 - i % 8)
    return bytes(packed)
