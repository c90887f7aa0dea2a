"""Puzzles from text."""

from __future__ import annotations

from typing import SupportsIndex

from . import _arguments as check
from ._arguments import Sides, Source, Words
from ._errors import BadArgumentError
from ._parser import Parser
from ._puzzle import Puzzle


def read(
    source: Source,
    *,
    size: SupportsIndex | None = None,
    box: Sides | None = None,
    variant: Words | None = None,
    layout: Source | None = None,
    symbols: Words | None = None,
) -> Puzzle:
    """Read the one puzzle in a str, in the bytes of a file, or in the file at a pathlib.Path.

    A str is the text itself, and never the name of a file. For lists and arrays, see Puzzle.
    The format is recognised: a line, a grid, CSV, JSON, a link, or another program's file.

    The options tell what a text may not show, and a puzzle that contradicts them is refused.
    size, box, variant and layout are those of generate(). symbols is "WORD", "0-F" or a list.
    """
    parser = Parser(size, box, variant, layout, symbols)
    if isinstance(source, (list, tuple)) or hasattr(source, "__array_interface__"):
        raise check.wrong_type("source", "a str, bytes or Path (Puzzle() takes numbers)", source)
    with check.contents("source", source) as text:
        try:
            return Puzzle._with(_handle=parser.only_puzzle(text))
        except BadArgumentError as error:
            if str(error).endswith("a second puzzle"):
                error.args = (f"{error}; use read_all()",)
            raise


def read_all(
    source: Source,
    *,
    size: SupportsIndex | None = None,
    box: Sides | None = None,
    variant: Words | None = None,
    layout: Source | None = None,
    symbols: Words | None = None,
) -> list[Puzzle]:
    """Read all the puzzles in a text or file, as read() does one.

    None is skipped: the first that cannot be read raises BadArgumentError, with its line.
    """
    parser = Parser(size, box, variant, layout, symbols)
    with check.contents("source", source) as text:
        return [Puzzle._with(_handle=handle) for handle in parser.all_puzzles(text)]
