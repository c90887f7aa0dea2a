"""The search for unknown bytes in one 49x49 block, beside a dig and beside trying them all."""

from statistics import median

from .harness import ROUNDS, Bench

MOST_DIGS = 1000
ALPHABETS = {"digits": (48, 57), "letters": (97, 122), "printable": (32, 126), "any": (0, 255)}
# The alphabet, how far apart the unknown bytes are, and how many there are.
CASES = [
    ("digits", 1, (4, 6, 10, 16, 20, 24, 30)),
    ("digits", 9, (16, 24, 30)),
    ("letters", 1, (8, 12)),
    ("printable", 1, (4, 8)),
    ("any", 1, (5,)),
]


def _cost(digs: float) -> str:
    return f">{MOST_DIGS}" if digs >= MOST_DIGS else f"{digs:.1f}"


def reach(bench: Bench) -> None:
    print(f"Listing all that fit, in digs, under {ROUNDS} keys; target: 6 digits in {MOST_DIGS}")
    print("  'found' counts the keys whose true bytes were listed in time; trying all is estimated")
    print(f"  {'unknown':22}{'median':>8}{'worst':>8}{'found':>7}{'fit':>9}{'trying all':>12}")
    for name, stride, counts in CASES:
        low, high = ALPHABETS[name]
        for count in counts:
            words = count, stride, low, high, MOST_DIGS
            runs = [bench.measure("cracking", *words, key) for key in range(1, ROUNDS + 1)]
            digs = [run["search"] / run["dig"] for run in runs]
            found = sum(run["until_true"] > 0 for run in runs)
            fits = [int(run["masks"]) for run in runs if run["finished"]]
            plain = median(run["try"] / run["dig"] for run in runs) * (high - low + 1) ** count
            label = f"{count} {name}{', apart' if stride > 1 else ''}"
            spread = f"{min(fits)}-{max(fits)}" if fits else "?"
            print(
                f"  {label:22}{_cost(median(digs)):>8}{_cost(max(digs)):>8}"
                f"{found:7}{spread:>9}{plain:12.0e}"
            )


PARTS = [reach]
