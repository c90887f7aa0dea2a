"""Sets of small numbers as integers, one bit a member."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def common(sets: Sequence[int], indexes: Iterable[int]) -> int:
    """The intersection of the sets at those indexes."""
    bits = -1
    for index in indexes:
        bits &= sets[index]
    return bits
