"""Knight's tours, beside one plain pass of Warnsdorff's rule."""

from statistics import median

from .harness import ROUNDS, Bench

SIDES = (100, 200, 500, 1000, 2000)
KINDS = ("closed", "open", "keyed", "keyed-open")


def times(bench: Bench) -> None:
    print("A tour, in ns a square on one core, and as a multiple of one Warnsdorff pass")
    print("  targets at 1000: closed 3x, keyed 50x")
    print(f"  {'side':>5}{'pass':>7}" + "".join(f"{kind:>14}" for kind in KINDS))
    for side in SIDES:
        squares = side * side
        runs = [
            bench.measure("touring", side, max(10**6 // squares, 1), i) for i in range(ROUNDS)
        ]
        each = {name: median(run[name] for run in runs) for name in runs[0]}
        plain = 1e9 * each["pass"] / squares
        costs = (1e9 * each[kind] / squares for kind in KINDS)
        cells = "".join(f"{cost:8.0f}{cost / plain:5.1f}x" for cost in costs)
        reach = each["visited"] / squares
        print(f"  {side:5}{plain:7.1f}{cells}   the pass visits {reach:.1%}")


def memory(bench: Bench) -> None:
    print("The command's peak memory for a closed tour as CSV, beyond that for 8x8")
    keys: list[list[str]] = [[], ["--key", "0" * 64]]
    for key in keys:
        words = ["tour", "--closed", "--format", "csv", *key, "--board"]
        least = bench.usage(*words, 8).megabytes
        print(f"  {'with a key' if key else 'without a key'}: 8x8 takes {least:.1f} MB")
        for side in SIDES:
            usage = bench.usage(*words, side)
            extra = usage.megabytes - least
            each = 1e6 * extra / side**2
            print(f"  {side:5}{extra:7.1f} MB {each:5.0f} bytes a square {usage.seconds:6.2f} s")


def counts(bench: Bench) -> None:
    print("Counting tours, in seconds on one core and on all")
    for board, kind in [("6x8", "closed"), ("7x8", "closed"), ("7x7", "open"), ("8x8", "closed")]:
        words = ["count", "tours", "--board", board, *(["--closed"] if kind == "closed" else [])]
        one, many = bench.usage(*words, "--jobs", 1), bench.usage(*words)
        print(
            f"  {board} {kind:7}{one.seconds:7.2f}{many.seconds:7.2f}"
            f"{one.seconds / many.seconds:5.1f}x {many.megabytes:6.0f} MB"
        )


PARTS = [times, memory, counts]
