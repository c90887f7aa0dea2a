"""Puzzles of each difficulty, beside qqwing, Solo and the yardstick."""

import os
import shutil
import subprocess
from statistics import median

from .harness import ROUNDS, Bench

SOLO = shutil.which("sgt-solo", path=f"{os.environ['PATH']}:/usr/games") or "sgt-solo"
SOLO_LETTERS = {
    "trivial": "t",
    "basic": "b",
    "intermediate": "i",
    "advanced": "a",
    "extreme": "e",
    "unreasonable": "u",
}
# The levels of qqwing and of Solo whose rules are nearest to each tier's.
NEAREST = {
    "easy": ("easy", "trivial"),
    "medium": ("intermediate", "intermediate"),
    "hard": ("intermediate", "advanced"),
    "expert": ("expert", "extreme"),
    "extreme": ("expert", "unreasonable"),
}
ENDLESS = 10**9


def ours(bench: Bench, side: int, tier: str, count: int) -> float:
    """The seconds for a puzzle, by the whole command. Each round has another key."""
    words = ["generate", "--size", side * side, "--difficulty", tier, "--count", count, "--jobs", 1]
    runs = [bench.passdoku(*words, "--key", f"{key:064x}") for key in range(ROUNDS)]
    return median(run.seconds for run in runs) / count


def peer(seconds: int, *command: object) -> float:
    """The same, from the lines that it prints in time. The puzzle under way counts as done."""
    words = ["timeout", seconds, "stdbuf", "-oL", *command]
    done = subprocess.run(list(map(str, words)), capture_output=True)
    if done.returncode != 124:
        raise SystemExit(f"{command} gave {done.returncode}\n{done.stderr.decode()}")
    return seconds / (done.stdout.count(b"\n") + 1)


def solo(seconds: int, side: int, level: str) -> float:
    # "a" turns off its symmetry, since ours have none.
    return peer(seconds, SOLO, "--generate", ENDLESS, f"{side}x{side}ad{SOLO_LETTERS[level]}")


def race(bench: Bench, side: int, counts: list[int], seconds: int, target: int) -> None:
    print(f"  {side * side}x{side * side}; a peer has {seconds} s; target: {target}x")
    for tier, count in zip(NEAREST, counts):
        own, (qqwing_level, solo_level) = ours(bench, side, tier, count), NEAREST[tier]
        peers = {f"Solo {solo_level}": solo(seconds, side, solo_level)}
        if tier == "easy":
            peers["Solo basic"] = solo(seconds, side, "basic")
        if side == 3:
            peers[f"qqwing {qqwing_level}"] = peer(
                seconds, "qqwing", "--generate", ENDLESS, "--difficulty", qqwing_level, "--one-line"
            )
        ratios = (f"{name} {1000 * its:.1f}: {its / own:.0f}x" for name, its in peers.items())
        print(f"    {tier:8}{1000 * own:8.2f}   {'; '.join(ratios)}")


def races(bench: Bench) -> None:
    print("A puzzle of each tier, in ms on one core")
    race(bench, 3, [5000, 2000, 500, 500, 1000], 5, 10)
    race(bench, 4, [1000, 300, 150, 40, 15], 15, 10)
    race(bench, 5, [200, 50, 30, 15], 30, 100)


def large(bench: Bench) -> None:
    own = 1000 * ours(bench, 7, "hard", 4)
    print(f"  a hard 49x49: {own:.0f} ms")
    if 7 in bench.yardsticks:
        its = median(bench.yardstick_ms(7) for _ in range(ROUNDS))
        print(f"    {own / its:.2f}x the yardstick's dig of {its:.0f} ms; target: under 2")


PARTS = [races, large]
