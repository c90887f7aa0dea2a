"""Variants, beside the plain sudoku and Solo."""

from statistics import median

from .harness import ROUNDS, Bench
from .tiers import ENDLESS, SOLO, peer


def ours(bench: Bench, size: int, variant: str, count: int) -> float:
    """The ms for a puzzle, by the whole command. Each round has another key."""
    words = ["generate", "--size", size, "--count", count, "--jobs", 1]
    words += ["--variant", variant] if variant else []
    runs = [bench.passdoku(*words, "--key", f"{key:064x}") for key in range(ROUNDS)]
    return 1000 * median(run.seconds for run in runs) / count


def nines(bench: Bench) -> None:
    print("A variant of size 9, in ms on one core")
    plain = ours(bench, 9, "", 10000)
    print(f"  {'plain':34}{plain:7.2f}")
    for variant, count, target in [
        ("diagonal", 4000, 10),
        ("windoku", 2000, 10),
        ("disjoint", 2000, 10),
        ("jigsaw", 1000, 10),
        ("corners", 4000, 10),
        ("twin", 1000, 10),
        ("diagonal,jigsaw", 200, 10),
        ("diagonal,disjoint,jigsaw,windoku", 100, 10),
        ("samurai", 200, 100),
        ("cube", 50, 100),
    ]:
        own = ours(bench, 9, variant, count)
        print(f"  {variant:34}{own:7.2f} {own / plain:5.0f}x plain; target: {target} ms")


def large(bench: Bench) -> None:
    plain, diagonal = (ours(bench, 49, variant, 20) for variant in ("", "diagonal"))
    print(f"  a diagonal 49x49: {diagonal:.0f} ms, {diagonal / plain:.1f}x plain; target: 5x")


def races(bench: Bench) -> None:
    print("Beside Solo's two lowest levels; basic is the nearer to ours; target: 10x")
    for size, variant, count, kind, seconds in [
        (9, "diagonal", 4000, "3x3x", 5),
        (9, "jigsaw", 1000, "9j", 5),
        (16, "diagonal", 300, "4x4x", 10),
        (16, "jigsaw", 200, "16j", 20),
    ]:
        own = ours(bench, size, variant, count)
        levels = {
            level: 1000 * peer(seconds, SOLO, "--generate", ENDLESS, f"{kind}ad{level[0]}")
            for level in ("trivial", "basic")
        }
        ratios = (f"{level} {its:.1f}: {its / own:.0f}x" for level, its in levels.items())
        print(f"  {size:2} {variant:9}{own:7.2f}   {'; '.join(ratios)}")


PARTS = [nines, large, races]
