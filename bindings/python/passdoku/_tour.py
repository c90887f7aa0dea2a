"""Knight's tours."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal, SupportsIndex

from . import _arguments as check
from . import _native
from ._arguments import Source
from ._errors import BadArgumentError, LossWarning, NoTourError
from ._immutable import Immutable
from ._key import Key, checked_key
from ._notebook import Picture
from ._records import TourVerdict
from ._route import NO_SQUARE, Board, Route, Square, board_of, read_route, route_of

MAX_SQUARES_IN_NOTEBOOK = 100 * 100


class Tour(Immutable, Picture):
    """A knight's route, from tour() or read_tour(). One that was read may not be whole.

    Two are equal if they visit the same squares of the same board in the same order. str(tour) has
    each move's number on its square. Jupyter shows the picture of up to 10,000 squares.
    """

    _route: Route
    _recipe: str | None = None
    _settings: _native.KeySettings = ("", None, (0, 0, 0))

    def __init__(self, *_: Any) -> None:
        raise TypeError("a Tour comes from passdoku.tour() or passdoku.read_tour()")

    @property
    def rows(self) -> int:
        """The height of its board."""
        return self._route.board[0]

    @property
    def columns(self) -> int:
        """The width of its board."""
        return self._route.board[1]

    @cached_property
    def squares(self) -> tuple[int, ...]:
        """The squares in the order of the moves. They count row by row, from 0 at the top left."""
        return tuple(self._route.squares)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Their names: "e4" as in chess, or "r5c5" on a board of over 26 columns."""
        return tuple(_native.square_name(self._route.board, square) for square in self.squares)

    @cached_property
    def closed(self) -> bool:
        """Whether it is whole, and ends a knight's move from its start."""
        return self.check(closed=True).valid

    @property
    def recipe(self) -> str | None:
        """The line that makes a key's tour again, or None for any other."""
        return self._recipe

    def check(self, *, closed: bool = False) -> TourVerdict:
        """Tell whether it visits every square, and if asked, whether it is closed."""
        try:
            _native.check_tour(self._route, check.flag("closed", closed))
        except NoTourError as error:
            return TourVerdict(False, str(error))
        return TourVerdict(True, None)

    def write(self, format: Literal["grid", "csv", "moves", "json"] = "grid") -> str:
        """Return it as the text of a file. Only "moves" holds a route that is not whole."""
        name = check.text("format", format)
        return _native.write_tour(self._route, self._recipe, self._settings, name).decode()

    def svg(self) -> str:
        """Draw a whole tour. Without fonts or pango, raise CannotDrawError."""
        return _native.draw_tour(self._route, self._recipe, self._settings).decode()

    def _fits_notebook(self) -> bool:
        return self.rows * self.columns <= MAX_SQUARES_IN_NOTEBOOK

    def __str__(self) -> str:
        return self.write("grid" if self.check() else "moves").rstrip("\n")

    def __repr__(self) -> str:
        kind = "closed" if self.closed else "open" if self.check() else "not whole"
        return f"<Tour of {self.rows}x{self.columns}, {kind}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tour):
            return NotImplemented
        return self._route == other._route

    def __hash__(self) -> int:
        return hash(self._route)

    # Pickles hold this state, so every later release must take it, and may only add to it.
    def __getstate__(self) -> dict[str, Any]:
        return {
            "board": self._route.board,
            "squares": self._route.squares.tolist(),
            "recipe": self._recipe,
            "key_settings": self._settings,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        route = Route.of(state["board"], state["squares"])
        vars(self).update(_route=route, _recipe=state["recipe"], _settings=state["key_settings"])


def tour(
    board: Board | None = None,
    *,
    closed: bool = False,
    start: Square | None = None,
    route: Source | Iterable[Square] | None = None,
    key: Key | None = None,
    number: SupportsIndex | None = None,
    recipe: str | None = None,
) -> Tour:
    """Find a knight's tour, finish one, or make that of a key.

    board   8 (the default), "5x6" or (5, 6), up to 2000 rows and columns
    closed  it must end a knight's move from its start
    start   a square such as "e4", or its index; by default a1, or the key's choice
    route   moves to begin with, as a text such as "a1 b3 c5" or a list of squares. If no tour
            begins so, it loses moves from its end, and a LossWarning says how many.
    key     the tour is drawn from this key, and is the same for ever
    number  which of the key's tours, from 1
    recipe  with only a key: a tour's recipe, or the text that was printed with it

    If the board or the start has no such tour, NoTourError says why.
    """
    closed = check.flag("closed", closed)
    if key is None:
        if number is not None or recipe is not None:
            raise BadArgumentError(f"{'number' if recipe is None else 'recipe'} needs a key")
        return _finish(route_of(board, start, route), closed)

    checked_key(key)
    check.exclude("key", route=route)
    if recipe is None:
        line = _recipe_of(route_of(board, start, None), closed, 1 if number is None else number)
    else:
        check.exclude("recipe", board=board, closed=closed, start=start, number=number)
        line = _native.line_of_text(key._handle, check.text("recipe", recipe))
    made = Route(*_native.generate_tour(key._handle, line))
    return Tour._with(_route=made, _recipe=line, _settings=key._settings)


def _finish(route: Route, closed: bool) -> Tour:
    finished, lost = _native.finish_route(route, closed)
    if lost:
        message = f"took back {lost} move{'s' * (lost > 1)} to finish the route"
        warnings.warn(message, LossWarning, stacklevel=3)
    return Tour._with(_route=Route(*finished))


def _recipe_of(route: Route, closed: bool, number: SupportsIndex) -> str:
    start = route.squares[0] if route.packed else NO_SQUARE
    return _native.spell_tour_recipe(route.board, check.number("number", number), closed, start)


def read_tour(source: Source, *, board: Board | None = None) -> Tour:
    """Read a route from a str, bytes or a pathlib.Path: a list of squares, a table or JSON.

    Without `board`, that is the one that the route shows, or else 8x8. An illegal move raises
    NoTourError. Whether the route is a whole tour is for its check() to tell.
    """
    return Tour._with(_route=read_route("source", source, board_of(board), whole=True))
