"""Section 7.3: whitened masks. EXPERIMENTAL and not for real secrets."""

from functools import cache
from itertools import chain, islice

from .box import Box
from .chacha import chacha_blocks
from .dig import pack
from .header import subkey
from .keystream import keystream_mask
from .recipe import keyed_hash


def block_key(key: bytes, box: Box, number: int) -> bytes:
    message = number.to_bytes(8, "little") + pack(keystream_mask(key, box, number))
    return keyed_hash(subkey(key, "whitened"), message)


@cache  # The keystream asks for a mask once for each of its bits.
def whitened_mask(key: bytes, box: Box, number: int) -> tuple[bool, ...]:
    stream = chain.from_iterable(chacha_blocks(block_key(key, box, number)))
    bits = (bool(byte >> shift & 1) for byte in stream for shift in reversed(range(8)))
    return tuple(islice(bits, box.n * box.n))
