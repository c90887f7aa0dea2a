"""One puzzle: what it has, its solutions and steps, its text and its picture."""

from __future__ import annotations

import json
import warnings
from array import array
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal, SupportsIndex

from . import _arguments as check
from . import _native
from ._arguments import Sides, Source, Words
from ._errors import LossWarning
from ._immutable import Immutable
from ._notebook import Picture
from ._numbers import Numbers, cells_of_numbers, puzzle_of_numbers
from ._parser import Parser
from ._parts import Parts, json_of, puzzle_of, state_of
from ._records import Constraint, Grade, Step, Verdict, constraint_of, step_of
from ._shape import symbols_of

Show = Literal["puzzle", "solution", "mask"]
Format = Literal[
    "grid",
    "csv",
    "flat",
    "line",
    "sdk",
    "ss",
    "solo",
    "link",
    "json",
    "opensudoku",
    "hex",
    "fpuzzles",
    "sudokupad",
]


class Puzzle(Immutable, Picture):
    """A sudoku of any size and variant, whether or not it can be solved.

    generate() and read() make puzzles. Puzzle(clues) makes one of integers: a flat list, a list of
    rows or a NumPy array, with 0 for an empty cell. Its options are those of read(), and any cages,
    lines or dots. To check an answer under a puzzle's own rules, see with_clues().

    Two puzzles are equal if they have the same clues, pencil marks, regions and constraints.
    str(puzzle) is its grid, and Jupyter shows its picture. A pickle keeps all of it, the solution
    too, and opens in every later release.
    """

    _handle: _native.Puzzle

    def __init__(
        self,
        clues: Numbers,
        *,
        size: SupportsIndex | None = None,
        box: Sides | None = None,
        variant: Words | None = None,
        layout: Source | None = None,
        symbols: Words | None = None,
        constraints: Iterable[Constraint] = (),
    ) -> None:
        parser = Parser(size, box, variant, layout, symbols)
        vars(self)["_handle"] = puzzle_of_numbers(parser, clues, constraints)

    # ---- Cells ----

    @cached_property
    def _parts(self) -> Parts:
        return Parts.of(self._handle)

    @cached_property
    def clues(self) -> tuple[int, ...]:
        """The symbol in each cell, row by row, or 0 if it is empty."""
        return tuple(self._parts.clues)

    @cached_property
    def solution(self) -> tuple[int, ...] | None:
        """The symbol of each cell if the puzzle was generated, and else None; see solve()."""
        return None if self._parts.solution is None else tuple(self._parts.solution)

    @cached_property
    def mask(self) -> tuple[int, ...]:
        """1 for each cell that has a clue, and 0 for the others."""
        return tuple(1 if clue else 0 for clue in self.clues)

    @cached_property
    def marks(self) -> tuple[tuple[int, ...], ...] | None:
        """The pencil marks of each cell, of which a clue has none; or None if it has no marks."""
        if self._parts.marks is None:
            return None
        symbols = range(1, self.size + 1)
        return tuple(
            () if clue else tuple(symbol for symbol in symbols if bits >> (symbol - 1) & 1)
            for clue, bits in zip(self.clues, array("Q", self._parts.marks))
        )

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The name of each cell, such as "r4c7", as steps and reasons have it."""
        return tuple(_native.puzzle_names(self._handle))

    @cached_property
    def symbols(self) -> tuple[str, ...]:
        """The texts that stand for the symbols 1, 2 and so on."""
        return tuple(_native.puzzle_symbols(self._handle))

    def with_clues(self, clues: Numbers) -> Puzzle:
        """Make a puzzle under the same rules, such as a player's position or a solver's answer.

        It keeps the symbols and any pencil marks, but has no solution, recipe or title.
        """
        marks = self._parts.marks
        if marks:  # a cell whose clue is taken away may hold any symbol
            cells = zip(self.clues, array("Q", marks))
            marks = array(
                "Q", (2**self.size - 1 if old else bits for old, bits in cells)
            ).tobytes()
        parts = Parts(cells_of_numbers(self._handle, clues), marks)
        symbols = symbols_of(self.symbols)
        return self._with(_handle=_native.puzzle_with_cells(self._handle, parts, symbols))

    # ---- Rules ----

    @property
    def size(self) -> int:
        """The number of symbols. A plain sudoku has so many rows and columns."""
        rows, columns = self._parts.box
        return rows * columns

    @property
    def box(self) -> str:
        """The rows and columns of its boxes, such as "2x3"."""
        rows, columns = self._parts.box
        return f"{rows}x{columns}"

    @property
    def variant(self) -> str | None:
        """Its variants, such as "diagonal,killer": "" if it is plain, None for your own layout."""
        return _native.puzzle_variant(self._handle)

    @cached_property
    def regions(self) -> tuple[tuple[int, ...], ...]:
        """The cells of each row, column, box or other group in which no symbol repeats."""
        return tuple(tuple(array("i", cells)) for cells in _native.puzzle_regions(self._handle))

    @cached_property
    def constraints(self) -> tuple[Constraint, ...]:
        """Its cages, lines, dots and other rules besides the regions."""
        return tuple(map(constraint_of, json.loads(json_of(self._handle)).get("constraints", ())))

    @property
    def rules(self) -> str:
        """All its rules, in sentences."""
        return _native.puzzle_rules(self._handle)

    # ---- Where it is from ----

    @property
    def recipe(self) -> str | None:
        """The line that makes it again with its key, or that its file claims; or None."""
        return self._parts.recipe

    @property
    def title(self) -> str | None:
        """The title that its file gives it, the date of a daily puzzle, or None."""
        return _native.puzzle_title_and_id(self._handle)[0]

    @property
    def id(self) -> str | None:
        """The id that its file gives it, or None."""
        return _native.puzzle_title_and_id(self._handle)[1]

    # ---- Solving ----

    def check(self) -> Verdict:
        """Tell whether it has no solution, one or several, and why. That is true only for one."""
        return Verdict(*_native.diagnose(self._handle))

    def solve(self) -> tuple[int, ...]:
        """Search for its one solution. If it has none or several, BadArgumentError says why."""
        return tuple(_native.unique_solution(self._handle))

    def solutions(self, limit: SupportsIndex) -> list[tuple[int, ...]]:
        """List up to `limit` solutions. Their order may change between releases."""
        found = _native.list_solutions(self._handle, check.number("limit", limit))
        cells = len(self.clues)
        return [tuple(found[start : start + cells]) for start in range(0, len(found), cells)]

    def count(self, limit: SupportsIndex) -> int:
        """Count its solutions, up to `limit`."""
        return _native.count_solutions(self._handle, check.number("limit", limit))

    def grade(self) -> Grade:
        """Tell how hard it is. Unless it has exactly one solution, BadArgumentError says why."""
        return Grade(**json.loads(_native.grade_json(self._handle)))

    def steps(self) -> list[Step]:
        """Solve it as a person would, always by the easiest step.

        The steps end when the grid is full, or when no technique applies. With several solutions,
        they hold in all. With none, BadArgumentError says why. They may improve between releases.
        """
        return self._steps(only_hint=False)

    def hint(self) -> list[Step]:
        """List the steps up to the first that fills a cell, or as far as they go."""
        return self._steps(only_hint=True)

    def _steps(self, only_hint: bool) -> list[Step]:
        lines = _native.steps_json(self._handle, only_hint).splitlines()
        return [step_of(json.loads(line)) for line in lines]

    # ---- Text and pictures ----

    def write(
        self,
        format: Format | None = None,
        *,
        show: Show = "puzzle",
        symbols: Words | None = None,
    ) -> str:
        """Return it as the text of a file: by default as it was read, or else as a grid.

        show="solution" solves it if need be. "json" always has the mask, and the solution of a
        generated puzzle. `symbols`, such as "WORD" or a list, serves grid, csv, flat, line, sdk
        and ss. "hex" is the mask. A LossWarning names what the format leaves out, and a format
        that cannot hold the puzzle or its symbols raises BadArgumentError.
        """
        text, loss = self._write(format, show, symbols)
        if loss:
            warnings.warn(loss, LossWarning, stacklevel=2)
        return text

    def loss(self, format: Format) -> str:
        """Tell in words what that format would leave out, or return "" if it holds everything."""
        return self._write(format)[1]

    def _write(
        self, format: Format | None, show: Show = "puzzle", symbols: Words | None = None
    ) -> tuple[str, str]:
        name = check.text_or_none("format", format)
        text, loss = _native.write_puzzle(
            self._handle, name, check.text("show", show), symbols_of(symbols)
        )
        return text.decode(), loss

    def svg(self, show: Show = "puzzle") -> str:
        """Draw it, with its rules and recipe. Without fonts or pango, raise CannotDrawError."""
        tier = "none" if check.text("show", show) == "mask" else self._tier_shown
        picture, untitled = _native.draw_puzzle(self._handle, show, tier)
        if untitled:
            message = "its title is left out, since no font on this machine can set it"
            warnings.warn(message, LossWarning, stacklevel=2)
        return picture.decode()

    @cached_property
    def _tier_shown(self) -> str:
        """Only a generated puzzle is known to have one solution, and so a tier."""
        if not (self._parts.solution and self.recipe):
            return "none"
        _, _, tier = _native.recipe_facts(_native.parse_recipe(self.recipe)[0])
        return tier or self.grade().tier

    # ---- Python's protocols ----

    def __str__(self) -> str:
        return self._write("grid")[0].rstrip("\n")

    def __repr__(self) -> str:
        variant = "own layout" if self.variant is None else self.variant
        clues = sum(self.mask)
        facts = (f"size {self.size}", variant, f"{clues} clue{'s' * (clues != 1)}")
        return f"<Puzzle of {', '.join(filter(None, facts))}>"

    @cached_property
    def _value(self) -> object:
        """The order in which a file lists the regions and constraints does not count."""
        regions = frozenset(frozenset(cells) for cells in self.regions)
        return self.size, self.names, self.marks, regions, frozenset(self.constraints)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self._parts.clues == other._parts.clues and self._value == other._value

    def __hash__(self) -> int:
        # A killer may have no clues at all.
        return hash((self._parts.clues, frozenset(self.constraints)))

    def __getstate__(self) -> dict[str, Any]:
        return state_of(self._handle)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self)["_handle"] = puzzle_of(state)
