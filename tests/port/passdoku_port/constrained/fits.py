"""Section 12.2: the sets of symbols that fit a cage, a renban or a sandwich."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations

from ..bits import union


def fits(symbols: int, candidates: Sequence[int]) -> bool:
    """There must be as many symbols as cells."""
    return all(bits & symbols for bits in candidates) and not symbols & ~union(candidates)


@cache
def _sets_with_sum(n: int, k: int, total: int) -> list[int]:
    chosen = (symbols for symbols in combinations(range(n), k) if sum(symbols) + k == total)
    return [sum(1 << symbol for symbol in symbols) for symbols in chosen]


@lru_cache(maxsize=2**16)
def combinations_of(n: int, total: int | None, candidates: tuple[int, ...]) -> list[int]:
    """Those of a cage with that sum, or with none, those of a renban."""
    k = len(candidates)
    runs = [(1 << k) - 1 << lowest for lowest in range(n - k + 1)]
    sets = runs if total is None else _sets_with_sum(n, k, total)
    return [symbols for symbols in sets if fits(symbols, candidates)]


@lru_cache(maxsize=2**16)
def arrangements_allow(total: int, candidates: tuple[int, ...], outside_fits: bool) -> list[int]:
    """For each cell of a sandwich, the symbols that some arrangement allows."""
    n = len(candidates)
    lowest, highest = 1, 1 << n - 1
    inner = highest - 2  # all other symbols
    allowed = [0] * n
    for p, q in permutations(range(n), 2):
        if not (candidates[p] & lowest and candidates[q] & highest):
            continue
        start, end = sorted((p, q))
        between, outside = candidates[start + 1 : end], candidates[:start] + candidates[end + 1 :]
        for filling in _sets_with_sum(n, len(between), total):
            if filling & ~inner or not fits(filling, between):
                continue
            if outside_fits and not fits(inner & ~filling, outside):
                continue
            allowed[p] |= lowest
            allowed[q] |= highest
            for i in set(range(n)) - {p, q}:
                allowed[i] |= filling if start < i < end else inner & ~filling
    return allowed
