"""Section 3: the random choices of a recipe."""

import struct
from collections.abc import Iterator

from .chacha import chacha_blocks


def _words(seed: bytes) -> Iterator[int]:
    for block in chacha_blocks(seed):
        yield from struct.unpack("<16I", block)


class Stream:
    def __init__(self, seed: bytes) -> None:
        self._words = _words(seed)
        self.words_taken = 0

    def word(self) -> int:
        self.words_taken += 1
        return next(self._words)

    def below(self, m: int) -> int:
        while True:
            word = self.word()
            if word < 2**32 - 2**32 % m:
                return word % m

    def shuffled(self, k: int) -> list[int]:
        items = list(range(k))
        for i in range(k - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]
        return items
