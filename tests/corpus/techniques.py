"""Runs HoDoKu's regression library, whose header explains its format and its codes."""

import re
import subprocess
from collections import Counter
from typing import Callable, NamedTuple

from bench import sets

from .harness import build, corpus, require

Step = frozenset[str]  # of candidates that go, such as "436", or of one that is placed, "=436"


def exactly(steps: set[Step], expected: Step) -> bool:
    return expected in steps


def jointly(steps: set[Step], expected: Step) -> bool:
    """HoDoKu's step is several of ours at once."""
    return expected == Step().union(*(step for step in steps if step <= expected))


def or_more(steps: set[Step], expected: Step) -> bool:
    """Our loops strike candidates in their own cells too."""
    return any(step >= expected for step in steps)


def or_by_filling(steps: set[Step], expected: Step) -> bool:
    """HoDoKu strikes a cell's other candidates where we fill it."""
    cells = {candidate[1:] for candidate in expected}
    placed = {one[1:] for step in steps for one in step if one.startswith("=")} - expected
    return exactly(steps, expected) or any({candidate[1:]} == cells for candidate in placed)


class Match(NamedTuple):
    """Which of our techniques must find the steps of one code, and how."""

    name: str
    techniques: list[str]
    finds: Callable[[set[Step], Step], bool] = exactly


def same(name: str, finds: Callable[[set[Step], Step], bool] = exactly) -> Match:
    return Match(name, [name], finds)


MATCHES = {
    "0000": same("last cell"),
    "0002": Match("hidden single", ["hidden single", "hidden single in a line", "last cell"]),
    "0003": same("naked single"),
    "0100": same("pointing"),
    "0101": same("claiming"),
    "0110": Match("locked pair", ["naked pair"], jointly),
    "0111": Match("locked triple", ["naked triple"], jointly),
    "0200": same("naked pair"),
    "0201": same("naked triple"),
    "0202": same("naked quad"),
    "0210": same("hidden pair"),
    "0211": same("hidden triple"),
    "0212": same("hidden quad"),
    "0300": same("X-wing"),
    "0301": same("swordfish"),
    "0302": same("jellyfish"),
    "0310": same("finned X-wing"),
    "0311": same("finned swordfish"),
    "0312": same("finned jellyfish"),
    "0320": Match("sashimi X-wing", ["finned X-wing"]),
    "0321": Match("sashimi swordfish", ["finned swordfish"]),
    "0322": Match("sashimi jellyfish", ["finned jellyfish"]),
    "03111": Match("Siamese swordfish", ["finned swordfish"], jointly),
    "03211": Match("Siamese swordfish", ["finned swordfish"], jointly),
    "03121": Match("Siamese jellyfish", ["finned jellyfish"], jointly),
    "03221": Match("Siamese jellyfish", ["finned jellyfish"], jointly),
    "0400": same("skyscraper"),
    "0401": same("two-string kite"),
    "0402": Match("empty rectangle", ["empty rectangle", "turbot fish"]),
    "0403": Match("turbot fish", ["turbot fish", "skyscraper", "two-string kite"]),
    "0404": Match("dual kite", ["two-string kite"], jointly),
    "0405": Match("dual empty rectangle", ["empty rectangle", "turbot fish"], jointly),
    "0600-1": same("unique rectangle type 1"),
    "0601-1": same("unique rectangle type 2"),
    "0602-1": same("unique rectangle type 3", jointly),
    "0603-1": same("unique rectangle type 4"),
    "0604-1": Match("unique rectangle type 5", ["unique rectangle type 2"]),
    "0610": same("BUG type 1", or_by_filling),
    "0701": same("X-chain"),
    "0702": same("XY-chain"),
    "0703": Match("remote pairs", ["XY-chain"], jointly),
    "0706": Match("continuous nice loop", ["alternating inference loop"], or_more),
    "0707": Match("discontinuous nice loop", ["alternating inference chain"], or_by_filling),
    "0708": same("alternating inference chain"),
    "0800": same("XY-wing"),
    "0801": same("XYZ-wing"),
    "0803": same("W-wing"),
}

NOT_OURS = {
    "Franken and mutant fish": r"03[3-6].*",
    "colouring": r"05..",
    "unique rectangles that lack candidates": r"060[0-4]-2",
    "unique rectangles of type 6, hidden or avoidable": r"060[5-8]-.",
    "grouped chains": r"07(09|10|11)-.",
    "almost locked sets and Sue de Coq": r"09.*|1101",
    "templates": r"12..",
}


class Case(NamedTuple):
    line: int
    code: str
    grid: str  # as bench/techniques.c reads it
    expected: Step

    @property
    def forbidden(self) -> bool:
        return self.code.endswith("-x")

    @property
    def match(self) -> Match | None:
        return MATCHES.get(self.code) or MATCHES.get(self.code.split("-")[0])


def read_case(number: int, line: str) -> Case:
    code, _, cells, struck, gone, placed = line.split(":")[1:7]
    grid = " ".join([cells.replace("+", "").replace(".", "0"), *struck.split()])
    return Case(number, code, grid, frozenset(gone.split() + [f"={one}" for one in placed.split()]))


def steps_found(questions: list[str]) -> list[set[Step]]:
    command, text = build / "bench/techniques", "".join(f"{line}\n" for line in questions)
    answers = subprocess.check_output(command, input=text, text=True).splitlines()
    return [{frozenset(step.split()) for step in line.split(";")[:-1]} for line in answers]


def run_cases(cases: list[Case]) -> None:
    ours = [(case, case.match) for case in cases if case.match]
    questions = [f"{name}:{case.grid}" for case, match in ours for name in match.techniques]
    answers = iter(steps_found(questions))
    totals, passed, failures = Counter[str](), Counter[str](), []
    for case, match in ours:
        steps = {step for _ in match.techniques for step in next(answers)}
        totals[match.name] += 1
        right = not steps if case.forbidden else match.finds(steps, case.expected)
        if right:
            passed[match.name] += 1
        else:
            failures.append(case.line)
    print(f"{passed.total()} of {totals.total()} passed, ", end="")
    print(f"among them {sum(case.forbidden for case, _ in ours)} where nothing may be found")
    for name, total in totals.items():
        print(f"  {passed[name]:3} of {total:3}  {name}")
    require(bool(ours), "no cases")
    require(not failures, f"the cases in lines {failures}")


def list_skipped(cases: list[Case]) -> None:
    codes = [case.code for case in cases if not case.match]
    for name, pattern in NOT_OURS.items():
        these = [code for code in codes if re.fullmatch(pattern, code)]
        print(f"  {len(these):3} skipped  {name}: {' '.join(sorted(set(these)))}")
        codes = [code for code in codes if code not in these]
    require(not codes, f"the codes {sorted(set(codes))} are neither run nor known to be skipped")


def check_all() -> None:
    path = sets.nine_path(corpus, "techniques")
    require(path.is_file(), f"{path} is missing")
    lines = enumerate(path.read_text(encoding="latin-1").splitlines(), 1)
    cases = [read_case(number, line) for number, line in lines if line.startswith(":")]
    print(f"{path}: ", end="", flush=True)
    run_cases(cases)
    list_skipped(cases)
