"""From a text to the handles of its puzzles."""

from __future__ import annotations

from typing import SupportsIndex

from . import _arguments as check
from . import _native
from ._arguments import Sides, Source, Words
from ._shape import shape_of, symbols_of


class Parser:
    def __init__(
        self,
        size: SupportsIndex | None = None,
        box: Sides | None = None,
        variant: Words | None = None,
        layout: Source | None = None,
        symbols: Words | None = None,
    ) -> None:
        shape = shape_of(size, box, layout)
        self.symbols = symbols_of(symbols)
        self._options = (
            check.integer_or_zero("size", size),
            (0, 0) if box is None else shape.box,  # a size alone leaves the boxes to the text
            check.words("variant", variant),
            shape.layout,
        )

    def only_puzzle(self, text: bytes) -> _native.Puzzle:
        return _native.read_one(text, *self._options, self.symbols)

    def all_puzzles(self, text: bytes) -> list[_native.Puzzle]:
        return _native.read_all(text, *self._options, self.symbols)
