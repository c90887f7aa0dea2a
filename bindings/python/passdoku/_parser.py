"""From a text to the handles of its puzzles."""

from __future__ import annotations

from typing import SupportsIndex

from . import _arguments as check
from . import _native
from ._arguments import Source, Words
from ._errors import BadArgumentError
from ._shape import shape_of, symbols_of


class Parser:
    def __init__(
        self,
        size: SupportsIndex | None = None,
        box: str | None = None,
        variant: Words | None = None,
        layout: Source | None = None,
        symbols: Words | None = None,
    ) -> None:
        shape = shape_of(size, box, layout)
        self.symbols = symbols_of(symbols)
        self._options = (
            check.integer_or_zero("size", size),
            shape.box if box else (0, 0),  # a size alone leaves the boxes to the text
            check.words("variant", variant),
            shape.layout,
        )

    def entries(self, text: bytes) -> list[tuple[int, _native.Puzzle]]:
        """Returns the line and the handle of each puzzle, of which there is at least one."""
        entries = []
        for line, entry in _native.read_entries(text, *self._options, self.symbols):
            if isinstance(entry, str):
                raise BadArgumentError(entry)
            entries.append((line, entry))
        if not entries:
            raise BadArgumentError("there is no puzzle in it")
        return entries

    def only_puzzle(self, text: bytes) -> _native.Puzzle:
        (_, handle), *others = self.entries(text)
        if others:
            raise BadArgumentError(f"line {others[0][0]}: this is a second puzzle; use read_all")
        return handle
