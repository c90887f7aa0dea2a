"""Books, beside the same puzzles as text."""

from .harness import Bench

SERIES = ["generate", "--key", "0" * 64, "--difficulty", "hard", "--count"]
BOOK = ["--per-page", "4", "--solutions", "--format", "pdf"]


def books(bench: Bench) -> None:
    print("A book of hard 9x9s, four to a page with answers, beside the same puzzles as text")
    for count in 100, 1000, 10000:
        plain, book = bench.usage(*SERIES, count), bench.usage(*SERIES, count, *BOOK)
        print(
            f"  {count:6} puzzles{book.seconds:7.2f} s{book.seconds / plain.seconds:5.1f}x text"
            f"{book.megabytes:6.1f} MB, text {plain.megabytes:.1f} MB"
        )


PARTS = [books]
