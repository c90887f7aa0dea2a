"""Checks of arguments, so that C cuts none short. No message shows a value: it may be secret."""

from __future__ import annotations

import operator
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import SupportsIndex, Union

from ._errors import BadArgumentError, Error, NoMemoryError

Data = Union[str, bytes, bytearray, memoryview]
Source = Union[Data, "os.PathLike[str]"]
Words = Union[str, Iterable[str]]
Sides = Union[str, tuple[SupportsIndex, SupportsIndex]]  # rows and columns

MAX_INT = 2**31 - 1
MAX_NUMBER = 2**64 - 1
MAX_JOBS = 256

_SURROGATE = re.compile("[\ud800-\udfff]")
_FILE_NAME = re.compile(r".{1,255}\.[A-Za-z]{2,10}")


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def integer(name: str, value: SupportsIndex, least: int = 1, most: int = MAX_INT) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, "an integer", value)
    whole = operator.index(value)
    if not least <= whole <= most:
        bound = f"at least {least}" if whole < least else f"at most {most}"
        raise BadArgumentError(f"{name} must be {bound}")
    return whole


def number(name: str, value: SupportsIndex) -> int:
    return integer(name, value, most=MAX_NUMBER)


def integer_or_zero(name: str, value: SupportsIndex | None, most: int = MAX_INT) -> int:
    """The library takes 0 for its default."""
    return 0 if value is None else integer(name, value, most=most)


def jobs(value: SupportsIndex | None) -> int:
    return integer_or_zero("jobs", value, MAX_JOBS)


def cost(prefix: str, *values: SupportsIndex | None) -> tuple[int, ...]:
    """Of Argon2id: its memory, passes and lanes."""
    names = ("memory", "passes", "lanes")
    return tuple(integer_or_zero(prefix + name, value) for name, value in zip(names, values))


def flag(name: str, value: bool) -> bool:
    if value not in (False, True):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def _encodable(name: str, value: str) -> str:
    if not value.isascii() and _SURROGATE.search(value):
        raise BadArgumentError(f"{name} has a lone surrogate")
    return value


def text(name: str, value: str) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    if "\0" in value:
        raise BadArgumentError(f"{name} has a NUL")
    return _encodable(name, value)


def text_or_none(name: str, value: str | None) -> str | None:
    return None if value is None else text(name, value)


def is_list(value: object) -> bool:
    """Whether it has items in an order of the caller's choosing."""
    return isinstance(value, Iterable) and not isinstance(value, (str, Mapping, Set))


def words(name: str, value: Words | None) -> str:
    """A list as the command takes it, with commas."""
    if value is None:
        return ""
    if isinstance(value, str):
        return text(name, value)
    if not is_list(value):
        raise wrong_type(name, "a str or a list of them", value)
    items = [text(f"each item of {name}", item) for item in value]
    if any("," in item for item in items):
        raise BadArgumentError(f"an item of {name} has a comma")
    return ",".join(items)


def sides(name: str, value: Sides) -> str:
    """Rows and columns as the command takes them."""
    if isinstance(value, str):
        return text(name, value)
    if not isinstance(value, (tuple, list)) or len(value) != 2:
        raise wrong_type(name, 'rows and columns, such as "3x4" or (3, 4)', value)
    return "x".join(str(integer(f"each side of {name}", side)) for side in value)


def data(name: str, value: Data) -> bytes:
    """The library is told its length, so it may hold a NUL. Wider items would be misread."""
    if isinstance(value, str):
        return _encodable(name, value).encode()
    with suppress(TypeError), memoryview(value) as view:
        if view.itemsize == 1:
            return bytes(value) if isinstance(value, bytes) else view.tobytes()
    raise wrong_type(name, "a str or a buffer of bytes", value)


@contextmanager
def contents(name: str, source: Source) -> Iterator[bytes]:
    """Gives the bytes of a text or a file. An error in the block gets the name of that file."""
    if not isinstance(source, (str, bytes, bytearray, memoryview, os.PathLike)):
        raise wrong_type(name, "a str, bytes or a pathlib.Path", source)
    if isinstance(source, str):
        text(name, source)  # with a NUL, the library would take it for UTF-16
    whole = Path(source).read_bytes() if isinstance(source, os.PathLike) else data(name, source)
    try:
        yield whole
    except Error as error:
        if isinstance(source, os.PathLike):
            joint = ", " if str(error).startswith("line ") else ": "
            error.args = (f"{os.fspath(source)}{joint}{error}",)
        elif isinstance(source, str) and _FILE_NAME.fullmatch(source):
            error.args = (f"{error}; if {name} names a file, give it as a pathlib.Path",)
        raise


def exclude(name: str, **others: object) -> None:
    """Refuses the first of the other options that is given."""
    for other, value in others.items():
        if value is not None and value is not False:
            raise BadArgumentError(f"{name} does not go with {other}; leave one out")


def fit_in_memory(what: str, size: int) -> None:
    """Linux grants memory that it does not have, and later ends the process."""
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    if size > memory:
        raise NoMemoryError(
            f"{what} would take {size / 2**30:,.1f} GiB of memory, "
            f"but this machine has {memory / 2**30:,.1f} GiB"
        )
