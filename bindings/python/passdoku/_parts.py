"""A puzzle taken apart, to be stored or to be made again with other cells."""

from __future__ import annotations

from typing import Any, NamedTuple

from . import _native
from ._parser import Parser
from ._shape import symbols_of


class Parts(NamedTuple):
    """passdoku_puzzle_parts: all that a puzzle has besides its rules, title and symbols."""

    clues: bytes
    marks: bytes | None = None  # 64 bits for each cell
    solution: bytes | None = None
    recipe: str | None = None
    box: tuple[int, int] = (0, 0)
    variant: str | None = None
    format: str | None = None
    separator: str = ""
    empty: str = ""
    box_assumed: bool = False
    layout_stated: bool = False

    @classmethod
    def of(cls, puzzle: _native.Puzzle) -> Parts:
        return cls(*_native.puzzle_parts(puzzle))

    def with_rules_of(
        self, like: _native.Puzzle, symbols: _native.Symbols | None = None
    ) -> _native.Puzzle:
        return _native.puzzle_of_parts(like, self, symbols)


def json_of(puzzle: _native.Puzzle) -> bytes:
    return _native.write_puzzle(puzzle, "json", "puzzle", None)[0]


# Pickles hold this state, so every later release must take it, and may only add to it.
def state_of(puzzle: _native.Puzzle) -> dict[str, Any]:
    """The library's JSON, and what that does not keep."""
    parts = Parts.of(puzzle)
    return {
        "json": json_of(puzzle).decode(),
        "symbols": ",".join(_native.puzzle_symbols(puzzle)),
        "solution": parts.solution,
        "recipe": parts.recipe,
        "box": parts.box,
        "variant": parts.variant,
        "format": parts.format,
        "separator": parts.separator,
        "empty": parts.empty,
        "box_assumed": parts.box_assumed,
        "layout_stated": parts.layout_stated,
    }


def puzzle_of(state: dict[str, Any]) -> _native.Puzzle:
    like = Parser().only_puzzle(state["json"].encode())
    parts = Parts.of(like)._replace(
        solution=state["solution"],
        recipe=state["recipe"],
        box=state["box"],
        variant=state["variant"],
        format=state["format"],
        separator=state["separator"],
        empty=state["empty"],
        box_assumed=state["box_assumed"],
        layout_stated=state["layout_stated"],
    )
    return parts.with_rules_of(like, symbols_of(state["symbols"]))
