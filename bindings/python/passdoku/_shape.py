"""The options that say what a grid looks like: size, box, layout and symbols."""

from __future__ import annotations

from typing import NamedTuple, SupportsIndex

from . import _arguments as check
from . import _native
from ._arguments import Sides, Source, Words
from ._errors import BadArgumentError


class Shape(NamedTuple):
    box: tuple[int, int]  # zeros if there is a layout, or no option gives one
    layout: _native.Layout | None


def box_of(size: SupportsIndex | None, box: Sides | None) -> tuple[int, int]:
    text = None if box is None else check.sides("box", box)
    return _native.choose_box(check.integer_or_zero("size", size), text)


def shape_of(size: SupportsIndex | None, box: Sides | None, layout: Source | None) -> Shape:
    if layout is None:
        return Shape(box_of(size, box), None)
    check.exclude("layout", box=box)
    wanted = check.integer_or_zero("size", size)
    with check.contents("layout", layout) as text:
        handle, symbols = _native.read_layout(text, wanted)
        if wanted not in (0, symbols):
            raise BadArgumentError(f"the layout has {symbols} symbols, but size is {wanted}")
    return Shape((0, 0), handle)


def symbols_of(symbols: Words | None) -> _native.Symbols | None:
    return None if symbols is None else _native.parse_symbols(check.words("symbols", symbols))
