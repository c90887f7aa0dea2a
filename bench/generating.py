"""The dig, Argon2id, the cipher and the lab."""

from pathlib import Path
from statistics import median, quantiles

from .harness import CHEAP_KDF, ROUNDS, Bench, Usage

GIGABYTE = 10**9


def zeros(bench: Bench, size: int) -> Path:
    path = bench.scratch / f"zeros-{size}"
    with path.open("ab") as file:  # if it is there, it stays in the page cache
        file.truncate(size)
    return path


def digs(bench: Bench) -> None:
    print(f"The dig on one core, in ms, median of {ROUNDS} rounds; both digs give the same bits")
    print(f"  {'size':>5}{'dig':>10}{'us a cell':>11}{'plain':>10}{'ratio':>8}")
    for side, count in [(3, 1000), (4, 200), (5, 30), (6, 8), (7, 4), (8, 2)]:
        rounds, peer = [], []
        for number in range(ROUNDS):
            rounds.append(bench.measure("generating", "dig", side, count, number))
            if side in bench.yardsticks:
                peer.append(bench.yardstick_ms(side))
        fast, plain = (1000 * median(r[name] for r in rounds) for name in ("dig", "plain"))
        per_cell = 1000 * fast / side**4
        print(f"  {side**2:5}{fast:10.3f}{per_cell:11.2f}{plain:10.3f}{plain / fast:7.1f}x")
        if peer:
            its = median(peer)
            print(
                f"        the yardstick takes {its:.0f}: {its / plain:.2f}x the plain dig, and"
                f" {its / fast:.1f}x the dig (target: 40x, and no less at 64)"
            )


def argon2id(bench: Bench) -> None:
    rounds = [bench.measure("generating", "argon2id") for _ in range(ROUNDS)]
    ours, theirs = (1000 * median(r[name] for r in rounds) for name in ("passdoku", "libargon2"))
    print("Argon2id at the default cost")
    print(f"  {ours:.0f} ms, {theirs / ours:.2f}x as fast as libargon2's {theirs:.0f} ms")


def cores(bench: Bench) -> None:
    print("The command on one core, and on all (target: 1.8x on two)")
    message = zeros(bench, 65536)
    works = [
        ("generate 9x9", 40000, "puzzles", ["generate", "--count", "40000"]),
        ("generate 49x49", 200, "puzzles", ["generate", "--count", "200", "--size", "49"]),
        ("encrypt, whitened", 65536, "bytes", ["encrypt", str(message)]),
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


def whitening(bench: Bench) -> None:
    """Many short pairs, since the machine's speed drifts by more than the modes differ."""
    print("Whitened mode's rate as a share of mask mode's, on one core (target: 95 % at size 49)")
    for size, kib in (49, 8), (16, 16), (9, 128), (4, 64):
        encrypt = ["encrypt", zeros(bench, 1024 * kib), "--size", size, *CHEAP_KDF, "--jobs", 1]
        shares = []
        for pair in range(61):
            modes = ("whitened", "mask") if pair % 2 else ("mask", "whitened")
            times = {mode: bench.keyed(*encrypt, "--mode", mode).seconds for mode in modes}
            shares.append(times["mask"] / times["whitened"])
        low, middle, high = quantiles(shares)
        print(f"  size {size:2}: {middle:.1%}, with quartiles {low:.1%} and {high:.1%}")


def qqwing(bench: Bench) -> None:
    print("Default 9x9 puzzles from a key, by the whole command on one core (target: 300x)")
    for form, option in [("grid", "--readable"), ("line", "--one-line")]:
        ours, theirs = [], []
        for key in range(ROUNDS):
            words = ["--key", f"{key:064x}", "--count", 40000, "--format", form, "--jobs", 1]
            ours.append(bench.usage("generate", *words).seconds / 40000)
            theirs.append(bench.run("qqwing", "--generate", 400, option).seconds / 400)
        own, its = 1000 * median(ours), 1000 * median(theirs)
        print(f"  as a {form}: {own:.4f} ms each, qqwing {its:.2f}: {its / own:.0f}x")


def hashed_mode(bench: Bench, cost: list[str]) -> None:
    def usages(size: int) -> dict[str, Usage]:
        encrypt = ["encrypt", "--mode", "hashed", *cost, zeros(bench, size)]
        file = bench.scratch / f"file-{size}"
        if not file.exists():
            bench.keyed(*encrypt, "-o", file)
        return {
            "encrypt": bench.keyed(*encrypt, "--jobs", 1),
            "decrypt": bench.keyed("decrypt", file, "--jobs", 1),
        }

    small, rounds, bares = usages(1000), [], []
    for _ in range(ROUNDS):
        rounds.append(usages(GIGABYTE))
        bares.append(bench.measure("generating", "cipher", GIGABYTE)["cipher"])
    for command, little in small.items():
        seconds = median(usage[command].seconds for usage in rounds)
        megabytes = max(usage[command].megabytes for usage in rounds)
        print(
            f"    {command}: {seconds:.2f} s, {median(bares) / seconds:.0%} of the bare cipher's"
            f" rate; {megabytes:.1f} MB, {megabytes / little.megabytes:.2f}x that of 1 kB"
        )
    for file in bench.scratch.glob("file-*"):
        file.unlink()


def large_file(bench: Bench) -> None:
    print("Hashed mode on 1 GB and one core (targets: 80 %, and under 100 MB)")
    print("  with Argon2id at its default cost")
    hashed_mode(bench, [])
    print("  with Argon2id at its least cost")
    hashed_mode(bench, CHEAP_KDF)


def lab(bench: Bench) -> None:
    whole = bench.keyed("lab", "all", "--format", "html")
    masks = bench.keyed("keystream", "--bytes", 625000)
    print("The lab's page on all cores, beside the keystream that `lab stats` alone needs")
    print(
        f"  {whole.seconds:.0f} s (target: under 120 on two cores) and {whole.megabytes:.0f} MB:"
        f" {whole.seconds / masks.seconds:.1f}x that keystream's {masks.seconds:.0f} s"
    )


PARTS = [digs, argon2id, cores, whitening, qqwing, large_file, lab]
