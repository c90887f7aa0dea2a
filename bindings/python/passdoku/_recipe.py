"""From the options of generate() to a recipe and its first number."""

from __future__ import annotations

import datetime
from typing import Any, NamedTuple, SupportsIndex

from . import _arguments as check
from . import _native
from ._arguments import Sides, Source, Words
from ._key import Key, checked_key
from ._shape import shape_of


class Start(NamedTuple):
    key: _native.Key
    recipe: _native.Recipe
    number: int
    dated: bool


def _number_of_date(date: str | datetime.date) -> int:
    if isinstance(date, datetime.datetime):  # its day depends on a time zone
        raise TypeError("date must be a day, not a datetime; call its .date()")
    if isinstance(date, datetime.date):
        return _native.parse_date(date.isoformat())
    if not isinstance(date, str):
        raise check.wrong_type("date", 'a datetime.date or a str such as "2027-01-31"', date)
    return _native.parse_date(check.text("date", date))


def _of_options(
    layout: Source | None,
    size: SupportsIndex | None,
    box: Sides | None,
    variant: Words | None,
    difficulty: str | None,
    symmetry: str | None,
    clues: SupportsIndex | None,
    minimal: bool,
    base: str | None,
) -> _native.Recipe:
    shape = shape_of(size, box, layout)
    return _native.new_recipe(
        shape.box,
        check.words("variant", variant),
        shape.layout,
        check.text_or_none("difficulty", difficulty),
        check.text_or_none("symmetry", symmetry),
        check.integer_or_zero("clues", clues),
        check.flag("minimal", minimal),
        check.text_or_none("base", base),
    )


def _of_text(key: Key, text: str, layout: Source | None) -> tuple[_native.Recipe, int]:
    line = _native.line_of_text(key._handle, check.text("recipe", text))
    recipe, number = _native.parse_recipe(line)
    _native.set_layout(recipe, shape_of(None, None, layout).layout)
    return recipe, number


def start_of(
    key: Key,
    text: str | None,
    number: SupportsIndex | None,
    date: str | datetime.date | None,
    layout: Source | None,
    **options: Any,
) -> Start:
    checked_key(key)
    if text is not None:
        check.exclude("recipe", number=number, date=date, **options)
        recipe, first = _of_text(key, text, layout)
    elif date is not None:
        check.exclude("date", number=number)
        recipe, first = _of_options(layout, **options), _number_of_date(date)
    else:
        first = 1 if number is None else check.number("number", number)
        recipe = _of_options(layout, **options)
    _native.set_key_settings(recipe, key._settings)
    return Start(key._handle, recipe, first, date is not None)
