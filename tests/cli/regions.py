"""Checks that know only a list of regions, and the variants' regions, built anew from their rules.

A spot is (layer, row, column), from 0. A grid is a flat list, 0 for empty.
"""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from itertools import islice, product

from .program import text
from .samples import lines, objects

# ---- The checker ----


def has_repeat(grid, regions):
    filled = ([grid[cell] for cell in region if grid[cell]] for region in regions)
    return any(len(set(symbols)) < len(symbols) for symbols in filled)


def is_solved(grid, regions, n):
    return all(1 <= symbol <= n for symbol in grid) and not has_repeat(grid, regions)


def solutions(puzzle, regions, n, limit=2):
    """Each guess is among the symbols of a cell, or the places of a symbol in a full region."""
    holders = [[] for _ in puzzle]
    for number, region in enumerate(regions):
        for cell in region:
            holders[cell].append(number)
    symbols = range(1, n + 1)
    # An exact cover: (cell, symbol) uses up that cell, and that symbol in each region of the cell.
    uses = {
        (cell, symbol): [cell, *((number, symbol) for number in numbers)]
        for cell, numbers in enumerate(holders)
        for symbol in symbols
    }
    users = {}
    for choice, things in uses.items():
        for thing in things:
            users.setdefault(thing, set()).add(choice)
    full = [number for number, region in enumerate(regions) if len(region) == n]

    def search(choices, grid, left, needs):
        while choices:
            for choice in choices:
                if choice not in left[choice[0]]:
                    return
                grid[choice[0]] = choice[1]
                for thing in uses[choice]:
                    needs.discard(thing)
                    for rival in list(left[thing]):
                        for other in uses[rival]:
                            left[other].discard(rival)
            choices = {choice for need in needs if len(left[need]) == 1 for choice in left[need]}
        if not needs:
            yield grid
        for choice in min((left[need] for need in needs), key=len, default=()):
            copy = {thing: set(rest) for thing, rest in left.items()}
            yield from search([choice], list(grid), copy, set(needs))

    clues = [(cell, symbol) for cell, symbol in enumerate(puzzle) if symbol]
    needs = {*range(len(puzzle)), *product(full, symbols)}
    return list(islice(search(clues, list(puzzle), users, needs), limit))


def assert_sound(made):
    """A generated puzzle has one solution under its own regions, and that is the one it gives."""
    puzzle, solution, regions, n = (made[key] for key in ("puzzle", "solution", "regions", "size"))
    assert is_solved(solution, regions, n)
    assert solutions(puzzle, regions, n) == [solution]
    assert made["clues"] == sum(map(bool, puzzle)) < len(puzzle)


def assert_explained(made, explained):
    """The steps lead to the solution, and none expects every symbol in a short region."""
    grid, solution, regions = list(made["puzzle"]), made["solution"], made["regions"]
    for step in explained["steps"]:
        assert step["placements"] or step["eliminations"]
        assert all(solution[one["cell"]] != one["symbol"] for one in step["eliminations"]), step
        if re.match("hidden|last cell|pointing|claiming|.*fish|.*X-wing", step["technique"]):
            assert {len(regions[number]) for number in step["regions"]} == {made["size"]}, step
        for one in step["placements"]:
            assert not grid[one["cell"]]
            grid[one["cell"]] = one["symbol"]
    assert grid == solution


# ---- Layouts in JSON ----


def spot_named(name):
    parts = re.fullmatch(r"(?:g(\d+))?r(\d+)c(\d+)", name).groups()
    return tuple(int(part or 1) - 1 for part in parts)


def spots_of(made):
    if "cells" in made:
        return [spot_named(name) for name in made["cells"]]
    return sorted(block(0, 0, 0, made["size"], made["size"]))


def regions_of(made):
    """As a set of sets of spots."""
    spots = spots_of(made)
    return {frozenset(spots[cell] for cell in region) for region in made["regions"]}


def assert_reads_back(shown, made, *options):
    """`solve` finds these puzzles, their regions and their solutions in the text."""
    solved = objects(text("solve", "--format=json", *options, stdin=shown))
    for one, original in zip(solved, made, strict=True):
        assert (one["puzzle"], one["solution"]) == (original["puzzle"], original["solution"])
        assert regions_of(one) == regions_of(original)


def as_json(made):
    return lines(*map(json.dumps, made))


def answers_to(command, made):
    return objects(text(command, "--format=json", stdin=as_json(made)))


# ---- The variants ----


def block(layer, top, left, rows, columns):
    return frozenset(product([layer], range(top, top + rows), range(left, left + columns)))


def origins(names, h, w):
    """The first spot of each grid."""
    n = h * w
    down, right = n - h, n - w
    if "twin" in names:
        return [(0, 0, 0), (0, down, right)]
    if "samurai" in names:
        return [(0, down, right), *product([0], (0, 2 * down), (0, 2 * right))]
    return [(layer, 0, 0) for layer in range(n if "cube" in names else 1)]


def kinds_of(variant, h, w):
    """The regions by their kind. A jigsaw has its pieces in place of those of the kind "box"."""
    names, n, found = variant.split(","), h * w, {}
    for layer, top, left in origins(names, h, w):
        for r, c in product(range(n), repeat=2):
            if "corners" in names and not (h <= r < n - h or w <= c < n - w):
                continue
            keys = [("row", r), ("column", c), ("box", r // h, c // w)]
            if "diagonal" in names:
                keys += [("diagonal", side) for side in (0, 1) if c == (r, n - 1 - r)[side]]
            if "windoku" in names and r % 4 and c % 4:
                keys.append(("window", r // 4, c // 4))
            if "disjoint" in names:
                keys.append(("group", r % h, c % w))
            for key in keys:
                found.setdefault((*key, layer, top, left), set()).add((layer, top + r, left + c))
            if "cube" in names:
                found.setdefault(("pillar", r, c), set()).add((layer, r, c))
    kinds = defaultdict(set)
    for (kind, *_), spots in found.items():
        kinds[kind].add(frozenset(spots))
    return kinds


def variant_regions(variant, h, w):
    return set().union(*kinds_of(variant, h, w).values())


def pieces_of(made, variant, h, w):
    """Its boxes or jigsaw pieces: whatever regions it has besides those of the other kinds."""
    kinds = kinds_of(variant, h, w)
    boxes = kinds.pop("box")
    return regions_of(made) - (set().union(*kinds.values()) - boxes)


def is_connected(spots):
    left = set(spots)
    found = [left.pop()]
    for g, r, c in found:
        near = left & {(g, r - 1, c), (g, r + 1, c), (g, r, c - 1), (g, r, c + 1)}
        left -= near
        found += near
    return not left


def is_partition(pieces, spots):
    return Counter(spot for piece in pieces for spot in piece) == Counter(spots)


SYMMETRIES = {
    "rotate180": lambda r, c, bottom, right: (bottom - r, right - c),
    "rotate90": lambda r, c, bottom, right: (c, bottom - r),
    "mirror": lambda r, c, bottom, right: (r, right - c),
    "diagonal": lambda r, c, bottom, right: (c, r),
}


def has_symmetry(made, symmetry):
    spots = spots_of(made)
    _, bottom, right = map(max, zip(*spots))
    clues = {spot for spot, symbol in zip(spots, made["puzzle"], strict=True) if symbol}
    return clues == {(g, *SYMMETRIES[symmetry](r, c, bottom, right)) for g, r, c in clues}


# ---- The grid format ----


def on_screen(line):
    """With a wide character twice, so that an index is a column of the terminal."""
    return "".join(one * (1 + (unicodedata.east_asian_width(one) == "W")) for one in line)


class Drawing:
    """One drawn puzzle with the given spots, read as the eye would: by where things stand."""

    def __init__(self, shown, spots):
        self.lines = [on_screen(line) for line in shown.splitlines() if not line.startswith("#")]
        words = [
            (y, found)
            for y, line in enumerate(self.lines)
            for found in re.finditer(r"(?:([(\[{]) *)?([^-+|()\[\]{} ]+)", line)
        ]
        self.words, self.brackets, self.places = {}, {}, {}
        for spot, (y, found) in zip(spots, words, strict=True):
            self.words[spot], self.brackets[spot] = found[2], found[1]
            self.places[spot] = y, found.end() - 1  # symbols stand at the right

    def is_aligned(self):
        """Each column of cells, and each upright border, is straight."""
        ends = {(spot[2], x) for spot, (_, x) in self.places.items()}
        bars = [
            (y, bar.start())
            for y, line in enumerate(self.lines)
            for bar in re.finditer(r"\|", line)
        ]
        return len(ends) == len(dict(ends)) and all(
            self.lines[y + step][x : x + 1] in ("|", "+") for y, x in bars for step in (-1, 1)
        )

    def has_border(self, spot, next_spot):
        (top, left), (bottom, right) = self.places[spot], self.places[next_spot]
        if top == bottom:
            return "|" in self.lines[top][left:right]
        return any(line[left : left + 1] == "-" for line in self.lines[top:bottom])

    def has_borders_of(self, pieces):
        """Two neighbours have a border between them just if they lie in different pieces."""
        owner = {spot: piece for piece in pieces for spot in piece}
        return all(
            self.has_border((g, r, c), other) == (owner[g, r, c] != owner[other])
            for g, r, c in self.places
            for other in ((g, r, c + 1), (g, r + 1, c))
            if other in self.places
        )

    def marked(self, brackets):
        return {spot for spot, bracket in self.brackets.items() if bracket and bracket in brackets}

    def grid(self, symbols=None):
        if symbols:
            words = [".", *map(on_screen, symbols)]
            return [words.index(word) for word in self.words.values()]
        return [int(word.replace(".", "0")) for word in self.words.values()]
