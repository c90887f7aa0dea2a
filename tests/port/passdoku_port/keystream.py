"""Section 6: masks as a keystream. EXPERIMENTAL and not for real secrets."""

from collections.abc import Callable
from functools import cache

from .box import Box
from .dig import pack
from .puzzle import make_puzzle
from .recipe import Recipe

MaskOf = Callable[[bytes, Box, int], tuple[bool, ...]]


@cache  # Digging is nearly all of the work, and many vectors share a key.
def keystream_mask(key: bytes, box: Box, number: int) -> tuple[bool, ...]:
    return tuple(make_puzzle(key, Recipe("keystream", box, number, "standard")).mask)


def keystream(mask_of: MaskOf, key: bytes, box: Box, start: int, length: int) -> bytes:
    """`length` bytes of the joined masks, from byte `start` on."""
    bits = []
    for position in range(8 * start, 8 * (start + length)):
        masks_before, cell = divmod(position, box.n * box.n)
        bits.append(mask_of(key, box, masks_before + 1)[cell])
    return pack(bits)
