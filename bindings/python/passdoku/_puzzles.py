"""Many puzzles of one recipe, as tables of their cells."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from functools import cached_property
from typing import Any, SupportsIndex, TypedDict, overload

from . import _native
from ._immutable import Immutable
from ._parts import Parts
from ._puzzle import Puzzle

_MASK_OF_CLUE = bytes([0] + [1] * 255)


class State(TypedDict):
    """Pickles hold this, so every later release must take it, and may only add to it."""

    cells: int  # of one puzzle
    clues: bytes
    solutions: bytes
    each: list[Puzzle] | range  # the puzzles, or just their numbers
    like: Puzzle | None  # with numbers, a puzzle that has the rules and the recipe of them all


def _table(data: bytes, cells: int) -> memoryview:
    """A memoryview can be sliced to no rows, but not cast to them."""
    rows = len(data) // cells
    return memoryview(data or bytes(cells)).cast("B", (rows or 1, cells))[:rows]


class Puzzles(Immutable, Sequence[Puzzle]):
    """What generate_many() returns: a sequence of Puzzle, which slices and pickles.

    clues, solutions and masks are read-only buffers of uint8, with a row for each puzzle and a
    column for each cell. numpy.asarray() takes them without a copy, and of the sequence itself it
    takes the clues. Without NumPy, index them as [puzzle, cell], or call their tolist() or
    tobytes(). A slice shares the memory of the whole.
    """

    _cells: int
    _clues: memoryview
    _solutions: memoryview
    _each: list[Puzzle] | range
    _like: Puzzle | None

    def __init__(self, *_: Any) -> None:
        raise TypeError("Puzzles come from passdoku.generate_many()")

    @property
    def clues(self) -> memoryview:
        """The symbol in each cell, or 0 if it is empty."""
        return self._clues[:]  # a view of its own, which the caller may release

    @property
    def solutions(self) -> memoryview:
        """The symbol that solves each cell."""
        return self._solutions[:]

    @property
    def masks(self) -> memoryview:
        """1 for each cell that has a clue, and 0 for the others."""
        return self._masks[:]

    @cached_property
    def _masks(self) -> memoryview:
        return _table(self._clues.tobytes().translate(_MASK_OF_CLUE), self._cells)

    @property
    def __array_interface__(self) -> dict[str, object]:
        """Or else NumPy would make an array of Puzzle objects."""
        clues = self.clues
        data = clues if clues.c_contiguous and clues else clues.tobytes()
        return {"version": 3, "shape": clues.shape, "typestr": "|u1", "data": data}

    def __len__(self) -> int:
        return len(self._each)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Puzzle:
        ...

    @overload
    def __getitem__(self, index: slice) -> Puzzles:
        ...

    def __getitem__(self, index: SupportsIndex | slice) -> Puzzle | Puzzles:
        if isinstance(index, slice):
            tables = {"_clues": self._clues[index], "_solutions": self._solutions[index]}
            return self._with(
                **tables, _cells=self._cells, _each=self._each[index], _like=self._like
            )
        row = operator.index(index)
        if not -len(self) <= row < len(self):
            raise IndexError(f"there are only {len(self)} puzzles")
        item = self._each[row]
        return item if isinstance(item, Puzzle) else self._puzzle(row % len(self), item)

    def _puzzle(self, row: int, number: int) -> Puzzle:
        assert self._like
        parts = Parts(
            clues=self._clues[row : row + 1].tobytes(),
            solution=self._solutions[row : row + 1].tobytes(),
            recipe=_native.recipe_line(self._recipe, number),
        )
        return Puzzle._with(_handle=parts.with_rules_of(self._like._handle))

    @cached_property
    def _recipe(self) -> _native.Recipe:
        assert self._like and self._like.recipe
        return _native.parse_recipe(self._like.recipe)[0]

    def __repr__(self) -> str:
        return f"<Puzzles: {len(self):,} of {self._cells} cells>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzles):
            return NotImplemented
        if len(self) != len(other) or self._clues.tobytes() != other._clues.tobytes():
            return False
        same_rules = self._like and other._like  # then the first puzzle tells for all
        return all(self[i] == other[i] for i in range(len(self))[: 1 if same_rules else None])

    def __hash__(self) -> int:
        return hash(self._clues.tobytes())

    def __getstate__(self) -> State:
        clues, solutions = self._clues.tobytes(), self._solutions.tobytes()
        return State(
            cells=self._cells, clues=clues, solutions=solutions, each=self._each, like=self._like
        )

    def __setstate__(self, state: State) -> None:
        vars(self).update(
            _cells=state["cells"],
            _clues=_table(state["clues"], state["cells"]),
            _solutions=_table(state["solutions"], state["cells"]),
            _each=state["each"],
            _like=state["like"],
        )


def _of_state(state: State) -> Puzzles:
    puzzles = Puzzles._with()
    puzzles.__setstate__(state)
    return puzzles


def puzzles_of_cells(
    clues: bytes, solutions: bytes, first: _native.Puzzle, numbers: range
) -> Puzzles:
    cells, like = len(clues) // len(numbers), Puzzle._with(_handle=first)
    return _of_state(State(cells=cells, clues=clues, solutions=solutions, each=numbers, like=like))


def puzzles_of_handles(handles: list[_native.Puzzle], cells: int) -> Puzzles:
    each = [Puzzle._with(_handle=handle) for handle in handles]
    clues = b"".join(puzzle._parts.clues for puzzle in each)
    solutions = b"".join(puzzle._parts.solution or b"" for puzzle in each)
    return _of_state(State(cells=cells, clues=clues, solutions=solutions, each=each, like=None))
