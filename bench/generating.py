"""The dig, Argon2id, the cipher and the lab."""

import shlex
import subprocess
from pathlib import Path
from statistics import median

from .harness import CHEAP_KDF, ROUNDS, Bench

GIGABYTE = 10**9


def zeros(bench: Bench, size: int) -> Path:
    path = bench.scratch / f"zeros-{size}"
    with path.open("wb") as file:
        file.truncate(size)
    return path


def digs(bench: Bench) -> None:
    print(f"The dig on one core, median of {ROUNDS} rounds; both digs give the same bits")
    print(f"  {'size':>5} {'dig ms':>10} {'plain ms':>10} {'ratio':>7}")
    for side, count in [(3, 1000), (4, 200), (5, 30), (6, 6), (7, 3), (8, 1)]:
        rounds, peer = [], []
        for number in range(ROUNDS):
            rounds.append(bench.measure("generating", "dig", side, count, number))
            if side == 7 and bench.yardstick:
                peer.append(float(subprocess.check_output(shlex.split(bench.yardstick))))
        fast, plain = (1000 * median(r[name] for r in rounds) for name in ("dig", "plain"))
        note = "  target: 10x" if side == 7 else ""
        print(f"  {side * side:5} {fast:10.3f} {plain:10.3f} {plain / fast:6.1f}x{note}")
        if peer:
            print(
                f"        the yardstick takes {median(peer):.0f} ms: {median(peer) / fast:.1f}x"
                f" the dig and {median(peer) / plain:.2f}x the plain dig"
            )


def argon2id(bench: Bench) -> None:
    rounds = [bench.measure("generating", "argon2id") for _ in range(ROUNDS)]
    ours, theirs = (1000 * median(r[name] for r in rounds) for name in ("passdoku", "libargon2"))
    print("Argon2id at the default cost")
    print(f"  {ours:.0f} ms, {theirs / ours:.2f}x as fast as libargon2's {theirs:.0f} ms")


def cores(bench: Bench) -> None:
    print("The command on one core, and on all")
    message = zeros(bench, 32768)
    works = [
        ("generate 9x9", 20000, "puzzles", ["generate", "--count", "20000"]),
        ("generate 49x49", 96, "puzzles", ["generate", "--count", "96", "--size", "49"]),
        ("encrypt, mask mode", 32768, "bytes", ["encrypt", str(message)]),
    ]
    for name, amount, unit, words in works:
        on_one, on_all = [], []
        for _ in range(ROUNDS):
            on_one.append(bench.keyed(*words, *CHEAP_KDF, "--jobs", 1).seconds)
            on_all.append(bench.keyed(*words, *CHEAP_KDF).seconds)
        one, every = median(on_one), median(on_all)
        print(
            f"  {name:20}{amount / one:8.0f} and {amount / every:6.0f} {unit}/s: {one / every:.2f}x"
        )


def large_file(bench: Bench) -> None:
    print("Hashed mode at the default cost, of which Argon2id takes 67 MB")
    usage = {}
    for size in (1000, GIGABYTE):
        message, file = zeros(bench, size), bench.scratch / f"file-{size}"
        bench.keyed("encrypt", "--mode", "hashed", message, "-o", file)
        usage["encrypt", size] = bench.keyed("encrypt", "--mode", "hashed", message)
        usage["decrypt", size] = bench.keyed("decrypt", file)
    bare = bench.measure("generating", "cipher", GIGABYTE)["cipher"]
    for command in ("encrypt", "decrypt"):
        small, large = usage[command, 1000], usage[command, GIGABYTE]
        print(
            f"  {command} 1 GB: {large.megabytes:.1f} MB (target: under 100),"
            f" {large.megabytes / small.megabytes:.2f}x that of 1 kB;"
            f" {large.seconds:.2f} s, {bare / large.seconds:.0%} of the bare cipher's rate"
        )


def lab(bench: Bench) -> None:
    whole = bench.keyed("lab", "all", "--format", "html")
    masks = bench.keyed("keystream", "--bytes", 625000)
    print("The lab's page on all cores, beside the keystream that `lab stats` alone needs")
    print(
        f"  {whole.seconds:.0f} s (target: under 120 on two cores) and {whole.megabytes:.0f} MB:"
        f" {whole.seconds / masks.seconds:.1f}x that keystream's {masks.seconds:.0f} s"
    )


PARTS = [digs, argon2id, cores, large_file, lab]
