"""The Python package's generate_many, beside the command."""

import sys
from statistics import median

from .harness import ROUNDS, Bench

KEY = "0" * 64
# The command writes a short format that holds the puzzle, to /dev/null.
WORKS: list[tuple[str, int, dict[str, object], str]] = [
    ("9x9", 200000, {}, "line"),
    ("hard 9x9", 5000, {"difficulty": "hard"}, "line"),
    ("killer", 4000, {"variant": "killer"}, "json"),
    ("49x49", 400, {"size": 49}, "csv"),
]
# Prints the seconds from the call to the last buffer, and the growth of the peak memory in KiB.
PROGRAM = """
import re, sys, time
sys.path.insert(0, {folder!r})
import passdoku

def peak():
    return int(re.search(r"VmHWM:(.*)kB", open("/proc/self/status").read())[1])

before, start = peak(), time.perf_counter()
puzzles = passdoku.generate_many(passdoku.Key(bytes.fromhex({key!r})), {count}, **{options!r})
buffers = puzzles.clues, puzzles.solutions, puzzles.masks
print(time.perf_counter() - start, peak() - before)
"""


def rates(bench: Bench) -> None:
    print(f"Puzzles a second on all cores, median of {ROUNDS} rounds (target: 90 %)")
    print(f"  {'':10}{'command':>9}{'Python':>9}{'share':>7}{'bytes each':>12}")
    folder = str(bench.build / "python")
    for name, count, options, form in WORKS:
        words = [f"--{option}={value}" for option, value in options.items()]
        command = ["generate", "--key", KEY, "--count", count, "--format", form, *words]
        program = PROGRAM.format(folder=folder, key=KEY, count=count, options=options)
        theirs, ours, sizes = [], [], []
        for _ in range(ROUNDS):
            theirs.append(count / bench.run(bench.build / "passdoku", *command).seconds)
            seconds, kib = bench.run(sys.executable, "-Bc", program, keep=True).output.split()
            ours.append(count / float(seconds))
            sizes.append(1024 * int(kib) / count)
        share = median(own / its for own, its in zip(ours, theirs))
        print(
            f"  {name:10}{median(theirs):9.0f}{median(ours):9.0f}{share:7.0%}{median(sizes):12.0f}"
        )


PARTS = [rates]
