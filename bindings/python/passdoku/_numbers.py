"""A puzzle from plain numbers. They go to the parser as JSON, since it knows sizes and shapes."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from itertools import chain
from typing import Any, SupportsIndex, Union

from . import _arguments as check
from . import _native
from ._errors import BadArgumentError
from ._parser import Parser
from ._parts import Parts
from ._records import Constraint

Numbers = Iterable[Union[SupportsIndex, "Numbers"]]

MAX_SYMBOL = 64
MAX_DEPTH = 3  # layers, rows and columns


def _flatten(clues: Numbers) -> tuple[list[int], tuple[int, ...]]:
    """Returns the cells, and the length at each depth."""
    if not check.is_list(clues):
        raise check.wrong_type("clues", "a list or array of numbers (read() takes text)", clues)
    items: list[Any] = [clues]
    shape: tuple[int, ...] = ()
    while len(shape) < MAX_DEPTH and items and all(map(check.is_list, items)):
        lists = [item.tolist() if hasattr(item, "tolist") else list(item) for item in items]
        if len(set(map(len, lists))) > 1:
            raise BadArgumentError("the rows of clues differ in length")
        shape += (len(lists[0]),)
        items = list(chain.from_iterable(lists))
    return [check.integer("each clue", item, 0, MAX_SYMBOL) for item in items], shape


def _check_shape(shape: tuple[int, ...], puzzle: _native.Puzzle) -> None:
    """Or else 16 puzzles of 81 cells would pass for one of 36 by 36."""
    layers, rows, columns = _native.puzzle_extent(puzzle)
    if len(shape) > 1 and shape not in ((layers, rows, columns), (layers * rows, columns)):
        raise BadArgumentError(f"clues has the shape {shape}, which is not that of one puzzle")


def _rule(constraint: Constraint) -> dict[str, Any]:
    if not isinstance(constraint, Constraint):
        raise check.wrong_type("each constraint", "a Constraint", constraint)
    rule: dict[str, Any] = {"kind": check.text("kind", constraint.kind)}
    if cells := [check.integer("each cell", cell, least=0) for cell in constraint.cells]:
        rule["cells"] = cells
    if constraint.sum is not None:
        rule["sum"] = check.integer("sum", constraint.sum, least=0)
    return rule


def puzzle_of_numbers(
    parser: Parser, clues: Numbers, constraints: Iterable[Constraint]
) -> _native.Puzzle:
    if not isinstance(constraints, Iterable):
        raise check.wrong_type("constraints", "a list", constraints)
    cells, shape = _flatten(clues)
    record: dict[str, object] = {"puzzle": cells}
    if rules := [_rule(constraint) for constraint in constraints]:
        record["constraints"] = rules
    try:
        like = parser.only_puzzle(json.dumps(record).encode())
    except BadArgumentError as error:
        raise BadArgumentError(re.sub("^line 1[:,] ", "", str(error))) from None
    _check_shape(shape, like)
    return Parts(Parts.of(like).clues).with_rules_of(like, parser.symbols)  # it has no format


def cells_of_numbers(like: _native.Puzzle, clues: Numbers) -> bytes:
    """The clues of another puzzle on the same layout."""
    cells, shape = _flatten(clues)
    _check_shape(shape, like)
    if len(cells) != (wanted := len(Parts.of(like).clues)):
        raise BadArgumentError(f"clues has {len(cells)} cells, but the puzzle has {wanted}")
    return bytes(cells)
