import dataclasses
import json
import random

import passdoku
import pytest
from passdoku import BadArgumentError

from .support import AMBIGUOUS, EXTREME, IMPOSSIBLE, KEY, SMALL, brute_force, command


def test_solutions_are_those_of_brute_force():
    chance, verdicts = random.Random(2), set()
    for number in range(1, 81):
        variant = chance.choice(["", "diagonal"])
        full = passdoku.generate(KEY, size=4, variant=variant, number=number).solution
        clues = [symbol * (chance.random() < 0.3) for symbol in full]
        clues[chance.randrange(16)] = chance.randrange(5)
        puzzle = passdoku.Puzzle(clues, variant=variant)
        expected = sorted(brute_force(clues, puzzle.regions, 4))

        assert sorted(puzzle.solutions(1000)) == expected
        assert puzzle.count(1000) == len(expected)
        assert puzzle.count(2) == len(puzzle.solutions(2)) == min(len(expected), 2)
        verdict = puzzle.check()
        assert verdict.verdict == ["none", "unique", "multiple"][min(len(expected), 2)]
        assert bool(verdict) == (len(expected) == 1)
        assert not verdict or puzzle.solve() == expected[0]
        assert puzzle.solution is None
        verdicts.add(verdict.verdict)
    assert len(verdicts) == 3


@pytest.mark.parametrize("line", [AMBIGUOUS, IMPOSSIBLE])
def test_without_one_solution_the_reason_is_given(line):
    puzzle = passdoku.read(line)
    verdict = puzzle.check()
    assert dataclasses.asdict(verdict) == json.loads(command("grade", stdin=line, format="json"))
    for call in puzzle.solve, puzzle.grade, lambda: puzzle.write(show="solution"):
        with pytest.raises(BadArgumentError) as caught:
            call()
        assert str(caught.value).endswith(verdict.reason)


def as_the_command_spells(value):
    """It leaves out what is absent."""
    if isinstance(value, dict):
        return {
            name.rstrip("_"): as_the_command_spells(each)
            for name, each in value.items()
            if each not in (None, [])
        }
    return list(map(as_the_command_spells, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("variant", [None, "killer", "sandwich"])
def test_steps_and_grades_are_those_of_the_command(variant):
    options = {"size": 6, "variant": variant, "difficulty": "expert"}
    puzzle = passdoku.generate(KEY, **options) if variant else passdoku.read(EXTREME)
    expected = json.loads(command("explain", stdin=puzzle.write("json"), format="json"))
    steps = json.loads(json.dumps([dataclasses.asdict(step) for step in puzzle.steps()]))
    assert as_the_command_spells(steps) == as_the_command_spells(expected["steps"])
    assert dataclasses.asdict(puzzle.grade()) == expected["grade"]


def test_steps_lead_to_the_solution_and_a_hint_to_a_cell():
    puzzle = passdoku.generate(KEY, size=6, variant="killer", difficulty="hard")
    steps, cells = puzzle.steps(), list(puzzle.clues)
    for step in steps:
        assert all(puzzle.solution[each.cell] != each.symbol for each in step.eliminations)
        for each in step.placements:
            cells[each.cell] = each.symbol
    assert tuple(cells) == puzzle.solution
    first = next(index for index, step in enumerate(steps) if step.placements)
    assert first > 0 and puzzle.hint() == steps[: first + 1]
    assert len(set(steps)) == len(steps) and str(steps[0]) == steps[0].text


def test_a_full_grid_has_no_steps_and_an_impossible_one_is_refused():
    full = passdoku.Puzzle(passdoku.read(SMALL).solve())
    assert full.steps() == full.hint() == []
    assert full.grade() == passdoku.Grade(0.0, "easy", None, True)
    with pytest.raises(BadArgumentError, match="no solution, because row 1"):
        passdoku.read(IMPOSSIBLE).steps()
