"""Checks every answer of solve and check."""

import subprocess
from pathlib import Path
from typing import Callable

from bench import sets

from .harness import build, corpus, passdoku, require

MOST = 1000  # more solutions than any puzzle of counts.txt has


def portable(puzzles: list[bytes], limit: int) -> list[list[bytes]]:
    """The solutions of the kernel that a processor without AVX2 runs."""
    command = [str(build / "bench/solving"), "portable", str(limit)]
    lines = subprocess.check_output(command, input=b"".join(puzzles)).decode().splitlines()
    return [list(map(bytes.fromhex, line.split())) for line in lines]


def require_solutions(where: str, found: list[bytes], puzzle: bytes, count: int) -> None:
    require(len(set(found)) == len(found) == count, f"{where} has not {count} solutions")
    require(all(sets.solves(grid, puzzle) for grid in found), f"{where} has a wrong solution")


def check_unique(path: Path) -> list[bytes]:
    puzzles = sets.read_lines(path.read_text())
    solutions = sets.read_lines(passdoku(0, "solve", path))
    verdicts = passdoku(0, "check", path).splitlines()
    answers = zip(puzzles, solutions, verdicts, portable(puzzles, 2), strict=True)
    for number, (puzzle, solution, verdict, others) in enumerate(answers, 1):
        require_solutions(f"puzzle {number}", [solution], puzzle, 1)
        require(verdict.startswith("unique "), f"puzzle {number} is called {verdict}")
        require(others == [solution], f"the portable kernel differs on puzzle {number}")
    return puzzles


def check_several(path: Path, read: Callable[[str], list[bytes]]) -> list[list[bytes]]:
    """Two solutions prove the verdict. Returns them."""
    puzzles = read(path.read_text())
    solutions = read(passdoku(0, "solve", "--limit", 2, path))
    pairs = [list(pair) for pair in zip(solutions[::2], solutions[1::2], strict=True)]
    verdicts = passdoku(1, "check", path).splitlines()
    for number, (puzzle, pair, verdict) in enumerate(zip(puzzles, pairs, verdicts, strict=True), 1):
        require_solutions(f"puzzle {number}", pair, puzzle, 2)
        require(verdict.startswith("multiple "), f"puzzle {number} is called {verdict}")
    return pairs


def check_multiple(path: Path) -> list[bytes]:
    puzzles = sets.read_lines(path.read_text())
    pairs = check_several(path, sets.read_lines)
    require(portable(puzzles, 2) == pairs, "the portable kernel differs")
    return puzzles


def check_large(path: Path) -> list[bytes]:
    return [first for first, _ in check_several(path, sets.read_csv)]


def check_counts(path: Path) -> list[bytes]:
    lines = path.read_text().splitlines()
    puzzles = sets.read_lines(path.read_text())
    counts = passdoku(1, "check", "--count", path).split()
    answers = zip(lines, puzzles, counts, portable(puzzles, MOST), strict=True)
    for number, (line, puzzle, count, others) in enumerate(answers, 1):
        text, published, *solution = line.rstrip(":").split(":")
        require(count == published, f"puzzle {number} has {published} solutions, not {count}")
        listed = sets.read_lines(passdoku(int(count == "0"), "solve", "--all", stdin=text))
        if count == "0":
            require(listed == [puzzle], f"puzzle {number} is not echoed")
            listed = []
        require_solutions(f"puzzle {number}", listed, puzzle, int(count))
        require(others == listed, f"the portable kernel differs on puzzle {number}")
        if solution:
            require(listed == sets.read_lines(solution[0]), f"puzzle {number} has another solution")
    return puzzles


def check_all() -> None:
    checks = {sets.nine_path(corpus, name): check_unique for name in sets.UNIQUE}
    checks[sets.nine_path(corpus, "multiple")] = check_multiple
    checks[sets.nine_path(corpus, "counts")] = check_counts
    checks |= {sets.large_path(corpus, name): check_large for name in sets.LARGE}
    for path, check in checks.items():
        require(path.is_file(), f"{path} is missing")
        print(f"{path}: ", end="", flush=True)
        checked = len(check(path))
        require(checked > 0, "no puzzles")
        print(f"{checked} right")
