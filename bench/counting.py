"""Counts of grids, canonical forms and comparisons, as whole runs of the command."""

import shlex
from pathlib import Path
from statistics import median

from . import sets
from .harness import ROUNDS, Bench

KEY = ("--key", "0" * 64)


def seconds(bench: Bench, *words: object) -> float:
    return median(bench.run(bench.build / "passdoku", *words).seconds for _ in range(ROUNDS))


def saved(bench: Bench, name: str, *words: object) -> Path:
    path = bench.scratch / name
    path.write_text(bench.passdoku(*words).output)
    return path


def counts(bench: Bench) -> None:
    print("Counting grids, in seconds on one core and on all")
    print("  targets at 3x3: 1 s for the total, 600 s for all")
    calls = ["3x3", "3x3 --up-to rotation", "3x3 --up-to all", "2x4 --up-to all"]
    for call in [*calls, "4x4 --estimate"]:
        words = ["count", "grids", "--box", *call.split()]
        one, many = seconds(bench, *words, "--jobs", 1), seconds(bench, *words)
        print(f"  {call:22}{one:7.2f}{many:7.2f}{one / many:5.1f}x")


def collections(bench: Bench) -> dict[str, Path]:
    generate = ("generate", *KEY, "--format", "line", "--count")
    found = {
        "generated": saved(bench, "puzzles", *generate, 200000),
        "full grids": saved(bench, "grids", *generate, 20000, "--show", "solution"),
    }
    if bench.corpus:  # the set is sorted by form, and a disguise takes that advantage away
        copies = [sets.nine_path(bench.corpus, "17-clue")] * 16
        shuffle = ("transform", "--shuffle", *KEY, "--format", "line")
        found["17-clue"] = saved(bench, "sparse", *shuffle, *copies)
    return found


def rates(bench: Bench, jobs: list[tuple[list[str], Path]]) -> list[float]:
    """Lines a second. The commands take turns, so that a slow spell hits all alike."""
    rounds = [
        [bench.run(*command, stdin=path).seconds for command, path in jobs]
        for _ in range(2 * ROUNDS)
    ]
    return [
        path.read_text().count("\n") / median(times) for (_, path), times in zip(jobs, zip(*rounds))
    ]


def forms(bench: Bench) -> None:
    print("Canonical forms of 9x9s, in puzzles a second on one core, with reading and writing")
    print("  targets: the peer's rate for puzzles, and 30,000 full grids")
    print(f"  {'':12}{'convert':>11}{'--unique':>11}{'canon':>11}{'peer':>11}")
    for name, path in collections(bench).items():
        jobs = [
            ([str(bench.build / "passdoku"), *words, "--jobs", "1"], path)
            for words in (["convert"], ["canon", "--unique"], ["canon"])
        ]
        if bench.minlex:
            if name == "full grids":  # one takes it a tenth of a second
                few = path.read_text().splitlines(keepends=True)[:5]
                (path := bench.scratch / "few").write_text("".join(few))
            jobs.append((shlex.split(bench.minlex), path))
        found = rates(bench, jobs)
        ratio = f"{found[2] / found[3]:9.2f}x" if bench.minlex else ""
        print(f"  {name:12}" + "".join(f"{rate:11,.0f}" for rate in found) + ratio)


def comparisons(bench: Bench) -> None:
    print("same on a grid and its disguise, in ms, and as a multiple of convert on both files")
    for size in 9, 16, 25, 49, 64:
        row = f"  {size:3}"
        for show in "puzzle", "solution":
            a = saved(bench, "a", "generate", *KEY, "--size", size, "--show", show)
            b = saved(bench, "b", "transform", a, "--shuffle", *KEY)
            same, plain = seconds(bench, "same", a, b), seconds(bench, "convert", a, b)
            row += f"  {show}{1e3 * same:5.0f}{same / plain:5.1f}x"
        print(row)


PARTS = [counts, forms, comparisons]
