"""Sets of small numbers as integers, one bit a member."""

from collections.abc import Iterable, Iterator, Sequence


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def common(sets: Sequence[int], indexes: Iterable[int]) -> int:
    """The intersection of the sets at those indexes."""
    bits = -1
    for index in indexes:
        bits &= sets[index]
    return bits
