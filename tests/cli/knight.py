"""Knight's tours, checked independently. A square is (row, column), from 0 at the top left."""

import json
import re
from typing import NamedTuple

from .program import output, run

NOTICE = "passdoku: this is a text along a knight's tour: a puzzle, and no protection"


def is_move(one, other):
    return abs((one[0] - other[0]) * (one[1] - other[1])) == 2


class Board(NamedTuple):
    rows: int
    columns: int

    def __str__(self):
        return f"{self.rows}x{self.columns}"

    @property
    def squares(self):
        return [(row, column) for row in range(self.rows) for column in range(self.columns)]

    def name(self, square):
        row, column = square
        if self.columns > 26:
            return f"r{row + 1}c{column + 1}"
        return f"{chr(ord('a') + column)}{self.rows - row}"

    def square(self, name):
        if found := re.fullmatch(r"r(\d+)c(\d+)", name):
            return int(found[1]) - 1, int(found[2]) - 1
        return self.rows - int(name[1:]), ord(name[0]) - ord("a")

    def free_moves(self, route):
        return [to for to in self.squares if is_move(route[-1], to) and to not in route]

    def in_rows(self, cells):
        assert len(cells) == self.rows * self.columns
        return [cells[at : at + self.columns] for at in range(0, len(cells), self.columns)]


class Tour:
    """Only a true tour can be made."""

    def __init__(self, board, route):
        assert sorted(route) == board.squares
        assert all(map(is_move, route, route[1:]))
        self.board, self.route = board, route
        self.closed = is_move(route[-1], route[0])
        self.names = [board.name(square) for square in route]
        number = {square: move for move, square in enumerate(route, 1)}
        self.table = board.in_rows([number[square] for square in board.squares])
        kind = "closed" if self.closed else "open"
        self.summary = f"{kind} tour of {board}, from {self.names[0]} to {self.names[-1]}"

    @classmethod
    def of_names(cls, board, names):
        return cls(board, [board.square(name) for name in names])

    @classmethod
    def of_json(cls, made):
        tour = cls.of_names(Board(made["rows"], made["columns"]), made["moves"])
        assert made["moves"] == tour.names and made["numbers"] == sum(tour.table, [])
        assert (made["start"], made["end"]) == (tour.names[0], tour.names[-1])
        assert made["closed"] is tour.closed
        return tour

    def along(self, table):
        return [table[row][column] for row, column in self.route]


def tours(*options, **how):
    lines = output("tour", *options, "--format=json", **how).splitlines()
    return [Tour.of_json(json.loads(line)) for line in lines]


def tour(*options, **how):
    [only] = tours(*options, **how)
    return only


def grid_rows(grid):
    """The cells of a grid, without its comments and labels."""
    return [row.split() for row in re.findall(r"^ *r?\d+ *\| (.*)", grid, re.MULTILINE)]


def hide(words, *options):
    """The output of a run that must say that it protects nothing, and no more."""
    result = run("tour", f"--hide={words}", *options)
    assert (result.status, result.remarks) == (0, [NOTICE])
    return result.out
