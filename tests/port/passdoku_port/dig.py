"""Section 5: which cells stay as clues. Sets of symbols are integers, one bit a symbol."""

from collections.abc import Sequence

from .box import Box


def dig(box: Box, solution: Sequence[int], order: Sequence[int]) -> list[bool]:
    """The mask: for each cell, whether it is kept."""
    kept = [True] * len(solution)
    erased: list[int] = []
    missing = [0] * (3 * box.n)
    for cell in order:
        trial = missing.copy()
        for region in box.regions_of[cell]:
            trial[region] |= 1 << solution[cell]
        if _singles_complete(box, erased + [cell], trial.copy()):
            kept[cell] = False
            erased.append(cell)
            missing = trial
    return kept


def _singles_complete(box: Box, cells: list[int], missing: list[int]) -> bool:
    """Whether singles fill `cells`. `missing` has the symbols each region lacks, and is used up."""
    empty = [box.regions_of[cell] for cell in cells]
    while empty:
        # Singles reach the same end in any order, so the cheaper rule may go first.
        left = _fill_naked(empty, missing)
        if len(left) == len(empty):
            left = _fill_hidden(empty, missing)
        if len(left) == len(empty):
            return False
        empty = left
    return True


def _fill_naked(
    empty: list[tuple[int, int, int]], missing: list[int]
) -> list[tuple[int, int, int]]:
    """One pass over the empty cells, each given by its regions. Returns those still empty."""
    left = []
    for regions in empty:
        row, column, box = regions
        candidates = missing[row] & missing[column] & missing[box]
        if candidates.bit_count() == 1:
            for region in regions:
                missing[region] &= ~candidates
        else:
            left.append(regions)
    return left


def _fill_hidden(
    empty: list[tuple[int, int, int]], missing: list[int]
) -> list[tuple[int, int, int]]:
    """As `_fill_naked`, for the hidden singles that stand when the pass begins."""
    all_candidates = [missing[row] & missing[column] & missing[box] for row, column, box in empty]
    once = [0] * len(missing)
    twice = [0] * len(missing)
    for regions, candidates in zip(empty, all_candidates):
        for region in regions:
            twice[region] |= once[region] & candidates
            once[region] |= candidates
    left = []
    for regions, candidates in zip(empty, all_candidates):
        row, column, box = regions
        # The puzzle has a solution, so this is one symbol at most and no two singles clash.
        hidden = candidates & ~(twice[row] & twice[column] & twice[box])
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
