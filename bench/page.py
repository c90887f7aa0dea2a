"""The page in Chromium, beside the command."""

import os
import subprocess
from statistics import median

from .harness import ROUNDS, Bench

PASSPHRASE = "only a benchmark"
DIGS = 20


def in_page(bench: Bench, size: int, number: int) -> dict[str, float]:
    output = subprocess.check_output(
        ["node", "bench/page.js", str(size), str(number), PASSPHRASE],
        env={**os.environ, "PASSDOKU_BUILD": str(bench.build)},
        text=True,
    )
    return {name: float(value) for name, value in map(str.split, output.splitlines())}


def in_command(bench: Bench, size: int, number: int) -> dict[str, float]:
    making = ["generate", "--size", size, "--number", number, "--jobs", 1]
    return {
        "whole": bench.passdoku(*making, "--passphrase", PASSPHRASE).seconds,
        "generate": bench.passdoku(*making, "--key", "0" * 64, "--count", DIGS).seconds / DIGS,
    }


def puzzles(bench: Bench) -> None:
    print("The first puzzle of a freshly opened page, beside the command")
    for size in 49, 64:
        runs = [
            (in_page(bench, size, n + 1), in_command(bench, size, n + 1)) for n in range(ROUNDS)
        ]
        for name, what in ("whole", "passphrase to screen"), ("generate", "key to puzzle"):
            page, command = (median(run[side][name] for run in runs) for side in (0, 1))
            print(
                f"  {size:2}x{size:<3}{what:21}{page * 1e3:7.1f} ms{page / command:6.1f}x"
                f" the command's {command * 1e3:.1f} ms"
            )
        longest = max(page["task"] for page, _ in runs)
        frame = f"{longest * 1e3:7.1f} ms" if longest else "   under 50 ms"
        print(f"  {size:2}x{size:<3}{'longest frame':21}{frame}")


PARTS = [puzzles]
