"""Sections 14.3 and 14.5: which puzzles each chapter gets, and in which order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count

from ..errors import GaveUp
from ..layout import Layout
from ..puzzle import Puzzle, make_puzzle
from ..recipe import Recipe
from ..tiers import TIERS
from .chapter import Chapter, stages
from .fingerprint import fingerprint
from .score import tier_and_score


class BookFails(GaveUp):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(f"too many numbers are missing or repeats, up to {recipe}")
        self.recipe = recipe


@dataclass(frozen=True)
class Pick:
    stage: int
    recipe: Recipe
    puzzle: Puzzle
    fingerprint: int
    tier: str
    score: int


@dataclass(frozen=True)
class FilledChapter:
    first: int
    turns: list[int]
    missing: int
    repeats: int
    picks: list[Pick]


class _Series:
    """The numbers of one recipe in one chapter."""

    def __init__(self, key: bytes, recipe: Recipe, users: Layout | None) -> None:
        self.key, self.recipe, self.users = key, recipe, users
        self.made = self.missing = 0

    def next_puzzle(self) -> tuple[Recipe, Puzzle]:
        while True:
            recipe = replace(self.recipe, number=self.recipe.number + self.made + self.missing)
            try:
                puzzle = make_puzzle(self.key, recipe, self.users)
            except GaveUp as error:
                self.missing += 1
                if self.missing >= 4 * (self.made + 1):
                    raise BookFails(recipe) from error
            else:
                self.made += 1
                return recipe, puzzle


def fill_book(key: bytes, chapters: Iterable[Chapter]) -> list[FilledChapter]:
    had: set[int] = set()  # the fingerprints of the book's puzzles
    return [_fill_chapter(key, chapter, had) for chapter in chapters]


def _fill_chapter(key: bytes, chapter: Chapter, had: set[int]) -> FilledChapter:
    recipes = stages(chapter)
    each = len(recipes) // (len(chapter.difficulties) or 1)
    turns = [stage for i in _turns(each) for stage in range(i, len(recipes), each)]
    series = {recipe: _Series(key, recipe, chapter.layout) for recipe in recipes}
    picks = []
    for k in range(chapter.count):
        stage = turns[k % len(turns)]
        picks.append(_pick(stage, series[recipes[stage]], had))
    picks.sort(key=lambda x: (x.stage, TIERS.index(x.tier), x.score, x.recipe.number))
    missing = sum(each.missing for each in series.values())
    repeats = sum(each.made for each in series.values()) - len(picks)
    return FilledChapter(chapter.first, turns, missing, repeats, picks)


def _pick(stage: int, series: _Series, had: set[int]) -> Pick:
    for _ in range(200 + len(had)):
        recipe, puzzle = series.next_puzzle()
        if (found := fingerprint(puzzle)) not in had:
            had.add(found)
            return Pick(stage, recipe, puzzle, found, *tier_and_score(puzzle))
    raise BookFails(recipe)


def _turns(m: int) -> list[int]:
    turns: list[int] = []
    fractions = _fractions()
    while len(turns) < m:
        if (stage := int(next(fractions) * (m - 1))) not in turns:
            turns.append(stage)
    return turns


def _fractions() -> Iterator[Fraction]:
    yield from (Fraction(0), Fraction(1))
    for i in count(1):
        yield Fraction(int(f"{i:b}"[::-1], 2), 2 ** i.bit_length())
