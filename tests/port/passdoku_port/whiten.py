"""Section 7.3: whitened masks. EXPERIMENTAL and not for real secrets."""

from collections.abc import Sequence
from functools import cache

from .box import Box
from .chacha import chacha_bits
from .dig import pack
from .header import subkey
from .keystream import keystream_mask
from .recipe import keyed_hash


def block_key(key: bytes, number: int, mask: Sequence[bool]) -> bytes:
    return keyed_hash(subkey(key, "whitened"), number.to_bytes(8, "little") + pack(mask))


def whiten(key: bytes, number: int, mask: Sequence[bool]) -> tuple[bool, ...]:
    return chacha_bits(block_key(key, number, mask), len(mask))


@cache  # The keystream asks for a mask once for each of its bits.
def whitened_mask(key: bytes, box: Box, number: int) -> tuple[bool, ...]:
    return whiten(key, number, keystream_mask(key, box, number))
