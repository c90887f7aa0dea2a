"""Puzzles from a key."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from typing import Literal, SupportsIndex

from . import _arguments as check
from . import _native
from ._arguments import Sides, Source, Words
from ._key import Key
from ._puzzle import Puzzle
from ._puzzles import Puzzles, puzzles_of_cells, puzzles_of_handles
from ._recipe import Start, start_of
from ._records import Tier

Symmetry = Literal["none", "rotate180", "rotate90", "mirror", "diagonal"]
Base = Literal["mixed", "standard"]
Progress = Callable[[int, int], object]


def generate(
    key: Key,
    *,
    size: SupportsIndex | None = None,
    box: Sides | None = None,
    variant: Words | None = None,
    layout: Source | None = None,
    difficulty: Tier | None = None,
    symmetry: Symmetry | None = None,
    clues: SupportsIndex | None = None,
    minimal: bool = False,
    base: Base | None = None,
    number: SupportsIndex | None = None,
    date: str | datetime.date | None = None,
    recipe: str | None = None,
) -> Puzzle:
    """Make a puzzle with exactly one solution. By default it is number 1 of the plain 9x9s.

    size        the number of symbols, from 4 to 64
    box         the rows and columns of a box, such as "2x3" or (2, 3)
    variant     such as "killer", "diagonal,jigsaw" or a list of names
    layout      regions of your own: the text of a layout file, or its pathlib.Path
    difficulty  exactly this tier; without it, a puzzle is easy or medium
    symmetry    of the cells that have clues
    clues       exactly so many
    minimal     so that no clue can be spared
    base        "standard" gives every key the same solution
    number      which puzzle of the series, from 1 to 2**64 - 1
    date        instead, the puzzle of a day: a datetime.date, or "2027-01-31"
    recipe      instead of all but layout: a puzzle's recipe, or the text that was printed with it

    Any change of the key or the options gives a wholly different puzzle. Options that no puzzle
    can meet raise BadArgumentError, and those that the search gives up on NotFoundError. A printed
    recipe whose key check is not this key's raises WrongPassphraseError.
    """
    options = dict(size=size, box=box, variant=variant, difficulty=difficulty, symmetry=symmetry)
    start = start_of(
        key, recipe, number, date, layout, clues=clues, minimal=minimal, base=base, **options
    )
    return Puzzle._with(_handle=_native.generate(*start))


def generate_many(
    key: Key,
    count: SupportsIndex,
    *,
    size: SupportsIndex | None = None,
    box: Sides | None = None,
    variant: Words | None = None,
    layout: Source | None = None,
    difficulty: Tier | None = None,
    symmetry: Symmetry | None = None,
    clues: SupportsIndex | None = None,
    minimal: bool = False,
    base: Base | None = None,
    number: SupportsIndex | None = None,
    date: str | datetime.date | None = None,
    recipe: str | None = None,
    jobs: SupportsIndex | None = None,
    progress: Progress | None = None,
) -> Puzzles:
    """Make `count` puzzles with consecutive numbers or dates, on all cores.

    The options are those of generate(), where number, date or recipe gives the first puzzle. The
    recipe "passdoku/1 keystream box=7x7 number=1" gives those behind the toy cipher's masks.

    jobs      the number of threads, which never changes the result
    progress  is called with (done, count) up to 20 times a second, and at the end

    Ctrl+C, or an exception from progress, stops the work. A plain puzzle takes two bytes for each
    cell, and a third once the masks are asked for. A count that cannot fit raises NoMemoryError.
    """
    options = dict(size=size, box=box, variant=variant, difficulty=difficulty, symmetry=symmetry)
    start = start_of(
        key, recipe, number, date, layout, clues=clues, minimal=minimal, base=base, **options
    )
    count = check.integer("count", count, least=0, most=check.MAX_NUMBER)
    if progress is not None and not callable(progress):
        raise check.wrong_type("progress", "callable", progress)
    puzzles = _generate_many(start, count, check.jobs(jobs), progress)
    if progress is not None:
        progress(count, count)
    return puzzles


def _generate_many(start: Start, count: int, jobs: int, progress: Progress | None) -> Puzzles:
    cells, same_rules, _ = _native.recipe_facts(start.recipe)
    only_cells = same_rules and not start.dated and count > 0
    each = 3 * cells if only_cells else 20 * cells + 1200  # bytes; the second is a jigsaw's
    check.fit_in_memory(f"{count:,} puzzles", count * each)
    if not only_cells:
        return puzzles_of_handles(_native.generate_each(*start, count, jobs, progress), cells)

    made = _native.generate_cells(start.key, start.recipe, start.number, count, jobs, progress)
    return puzzles_of_cells(*made, range(start.number, start.number + count))
