"""The solver beside qqwing, tdoku, CaDiCaL and the dig."""

import os
import random
from pathlib import Path
from statistics import median

from . import sets
from .harness import CHEAP_KDF, ROUNDS, Bench

SPARSE_GRIDS = 50


def require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise SystemExit(otherwise)


def kernels(bench: Bench) -> None:
    if not bench.corpus:
        print("No CORPUS is named, so the public sets and their peers are left out")
        return
    print(f"9x9 on one core, up to two solutions: microseconds a puzzle, median of {ROUNDS} rounds")
    print(f"  {'set':16}{'kernel':>9}{'portable':>9}{'tdoku':>9}  tdoku/kernel (target: 1x)")
    peer = [bench.tdoku.resolve()] if bench.tdoku else []
    for name in [*sets.UNIQUE, "multiple", "counts"]:
        puzzles = sets.read_lines(sets.nine_path(bench.corpus, name).read_text())
        rounds = [
            bench.measure("solving", "nine", *peer, stdin=b"".join(puzzles)) for _ in range(ROUNDS)
        ]
        time = {engine: 1e6 * median(r[engine] for r in rounds) for engine in rounds[0]}
        beside = f"{time['tdoku']:9.2f}{time['tdoku'] / time['kernel']:7.2f}x" if peer else ""
        print(f"  {name:16}{time['kernel']:9.2f}{time['portable']:9.2f}{beside}")


def race_qqwing(bench: Bench, path: Path) -> tuple[float, float]:
    """Our seconds and qqwing's."""
    count = len(sets.read_lines(path.read_text()))
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(bench.passdoku("solve", "--jobs", 1, path))
        theirs.append(
            bench.run("qqwing", "--solve", "--count-solutions", "--one-line", stdin=path, keep=True)
        )
        solutions = sets.read_lines(ours[-1].output)
        require(len(solutions) == count, "a solution is missing")
        require(solutions == sets.read_lines(theirs[-1].output), "qqwing disagrees")
    return median(run.seconds for run in ours), median(run.seconds for run in theirs)


def qqwing(bench: Bench) -> None:
    if not bench.corpus:
        return
    path, solved = sets.nine_path(bench.corpus, "top1465"), bench.scratch / "solved"
    solved.write_text(bench.passdoku("solve", path).output.splitlines(keepends=True)[0])
    ours, theirs = race_qqwing(bench, path)
    our_start, their_start = race_qqwing(bench, solved)
    print("top1465 through the commands on one core, beside qqwing (target: 100x)")
    for name, fast, slow in [
        ("from start to end", ours, theirs),
        ("less the time for one full grid", ours - our_start, theirs - their_start),
    ]:
        print(f"  {name:32}{1000 * fast:6.1f} ms, qqwing {1000 * slow:.0f}: {slow / fast:.0f}x")


def cadical(bench: Bench) -> None:
    if not bench.corpus:
        return
    path = sets.large_path(bench.corpus, "25x25-45-percent")
    puzzles = sets.read_csv(path.read_text())
    runs = [bench.passdoku("solve", "--limit", 1, "--jobs", 1, path) for _ in range(ROUNDS)]
    solutions = sets.read_csv(runs[0].output)
    require(len(solutions) == len(puzzles), "a solution is missing")
    theirs = []
    for puzzle, solution in zip(puzzles, solutions):
        [(found, seconds)] = bench.measure("solving", "cadical", 5, stdin=puzzle).items()
        require(sets.solves(solution, puzzle), "a solution is wrong")
        require(sets.solves(bytes.fromhex(found), puzzle), "a solution of CaDiCaL's is wrong")
        theirs.append(seconds)
    ours = median(run.seconds for run in runs)
    print("25x25 at 45 %, a solution each: the whole command beside CaDiCaL's solving alone")
    print(
        f"  all {len(puzzles)} in {ours:.2f} s, CaDiCaL {sum(theirs):.2f} s"
        f" (median {median(theirs):.2f}): {sum(theirs) / ours:.1f}x (target: 1x)"
    )


def generated(bench: Bench) -> None:
    print("Large grids on one core, in ms: the check of a generated puzzle beside its dig, and the")
    print(f"slowest `solve` of an empty grid, and of {SPARSE_GRIDS} with as many clues as symbols")
    print(f"  {'size':>5}{'dig':>8}{'check':>8}{'dig/check':>11}{'empty':>8}{'sparse':>8}")
    for side, digs in [(5, 20), (6, 6), (7, 3), (8, 1)]:
        rounds = [bench.measure("solving", "check", side, digs, number) for number in range(ROUNDS)]
        dig, check = (1000 * median(r[name] for r in rounds) for name in ("dig", "check"))
        empty, sparse = (1000 * time_sparse(bench, side * side, clues) for clues in (0, side**2))
        note = "  target: dig/check over 1x" if side == 7 else ""
        print(
            f"  {side * side:5}{dig:8.2f}{check:8.2f}{dig / check:10.1f}x{empty:8.0f}{sparse:8.0f}"
            f"{note}"
        )


def time_sparse(bench: Bench, n: int, clues: int) -> float:
    """Each clue has a symbol of its own, so none clash, and no known grid holds them."""
    path, times = bench.scratch / "sparse.csv", []
    for seed in range(SPARSE_GRIDS if clues else ROUNDS):
        puzzle = bytearray(n * n)
        for symbol, cell in enumerate(random.Random(seed).sample(range(n * n), clues), 1):
            puzzle[cell] = symbol
        rows = (puzzle[start : start + n] for start in range(0, n * n, n))
        path.write_text("".join(",".join(str(s or "") for s in row) + "\n" for row in rows))
        run = bench.passdoku("solve", "--jobs", 1, path)
        require(sets.solves(sets.read_csv(run.output)[0], bytes(puzzle)), "a solution is wrong")
        times.append(run.seconds)
    return max(times)


def batch(bench: Bench) -> None:
    few, many = bench.scratch / "few", bench.scratch / "many"
    bench.keyed("generate", "--count", 1000, "--format", "line", "-o", few, *CHEAP_KDF)
    with many.open("wb") as file:
        file.writelines([few.read_bytes()] * 10_000)
        os.fsync(file.fileno())  # or writing it back would take a share of the cores
    small = bench.usage("solve", few)
    on_one, on_all = [], []
    for _ in range(3):
        on_one.append(bench.usage("solve", "--jobs", 1, many))
        on_all.append(bench.usage("solve", many))
    many.unlink()
    one, every = (median(run.seconds for run in runs) for runs in (on_one, on_all))
    megabytes = max(run.megabytes for run in on_all)
    print("`solve` on ten million generated 9x9")
    print(
        f"  {megabytes:.1f} MB, {megabytes / small.megabytes:.2f}x the"
        f" {small.megabytes:.1f} MB of a thousand"
    )
    print(
        f"  {one:.1f} s on one core, {every:.1f} s on all: {one / every:.2f}x (target: 1.8x on two)"
    )


PARTS = [kernels, qqwing, cadical, generated, batch]
