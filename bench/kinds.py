"""Killers beside Solo's, and each other kind of constraint beside our hard killer."""

import json
from dataclasses import dataclass
from statistics import mean

from .harness import Bench
from .tiers import ENDLESS, NEAREST, SOLO, SOLO_LETTERS, peer

OTHERS = (
    "thermo arrow whisper renban sandwich kropki xv greater parity "
    "antiknight antiking nonconsecutive"
).split()
# Times have long tails, so a mean rests on at least so many puzzles and seconds.
PUZZLES, SECONDS = 200, 1
# One of Solo's extreme killers takes seconds.
SOLO_SECONDS = {"extreme": 60, "unreasonable": 30}


@dataclass
class Means:
    ms: float
    clues: float


def ours(bench: Bench, variant: str, tier: str) -> Means:
    """For a 9x9, by the whole command. Each run has another key and twice the puzzles."""
    words = ["generate", "--difficulty", tier, "--format", "json", "--jobs", 1]
    words += ["--variant", variant] if variant else []
    seconds, count = 0.0, PUZZLES
    clues: list[int] = []
    while seconds < SECONDS:
        run = bench.passdoku(*words, "--count", count, "--key", f"{count:064x}")
        clues += (json.loads(line)["clues"] for line in run.output.splitlines())
        seconds, count = seconds + run.seconds, 2 * count
    return Means(1000 * seconds / len(clues), mean(clues))


def solo_ms(level: str) -> float:
    # "a" turns off its symmetry, since ours have none.
    kind = f"3x3kad{SOLO_LETTERS[level]}"
    return 1000 * peer(SOLO_SECONDS.get(level, 10), SOLO, "--generate", ENDLESS, kind)


def race(killers: dict[str, Means]) -> None:
    print("A 9x9 killer, in ms on one core, and its clues; target: 10x")
    for tier, own in killers.items():
        levels = [NEAREST[tier][1]] + (["basic"] if tier == "medium" else [])
        peers = {level: solo_ms(level) for level in levels}
        ratios = (f"Solo {level} {its:.1f}: {its / own.ms:.0f}x" for level, its in peers.items())
        print(f"  {tier:8}{own.ms:7.2f} ({own.clues:4.1f})   {'; '.join(ratios)}")


def compare(bench: Bench, hard_killer: Means) -> None:
    print("A 9x9 as a multiple of the hard killer's time, and its clues; target: under 10x")
    print(f"  {'':15}" + "".join(f"{tier:>15}" for tier in NEAREST))
    for variant in [*OTHERS, ""]:
        row = (ours(bench, variant, tier) for tier in NEAREST)
        cells = (f"{own.ms / hard_killer.ms:7.2f}x ({own.clues:4.1f})" for own in row)
        print(f"  {variant or 'plain':15}{''.join(cells)}")


def kinds(bench: Bench) -> None:
    killers = {tier: ours(bench, "killer", tier) for tier in NEAREST}
    race(killers)
    compare(bench, killers["hard"])


PARTS = [kinds]
