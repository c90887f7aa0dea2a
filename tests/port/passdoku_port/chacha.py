"""The ChaCha20 keystream of RFC 8439, as sections 3, 7.3 and 13 use it."""

from collections.abc import Iterator
from itertools import chain, islice

from cryptography.hazmat.primitives.ciphers import Cipher
from cryptography.hazmat.primitives.ciphers.algorithms import ChaCha20


def chacha_blocks(key: bytes) -> Iterator[bytes]:
    """Blocks of 64 bytes, with a nonce of zeros and the block counter from 0."""
    # This library takes the block counter and the nonce as one value of 16 bytes.
    chacha = Cipher(ChaCha20(key, bytes(16)), mode=None).encryptor()
    while True:
        yield chacha.update(bytes(64))


def chacha_bits(key: bytes, count: int) -> tuple[bool, ...]:
    """The first bits, those of each byte from the most significant down."""
    stream = chain.from_iterable(chacha_blocks(key))
    bits = (bool(byte >> shift & 1) for byte in stream for shift in reversed(range(8)))
    return tuple(islice(bits, count))
