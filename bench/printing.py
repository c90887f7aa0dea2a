"""Pages of puzzles and whole books, beside the same number of puzzles as text."""

from .harness import Bench

KEY = ["--key", "0" * 64]
SERIES = ["generate", *KEY, "--difficulty", "hard", "--count"]
PAGES = ["--per-page", "4", "--solutions", "--format", "pdf"]
PLAN = "title = Hard ones\npaper = a4\n[Hard]\ndifficulty = hard\nper-page = 4\ncount = {}\n"


def books(bench: Bench) -> None:
    print("Hard 9x9s as text, and as a PDF with four to a page and answers")
    plan = bench.scratch / "book.ini"
    for count in 100, 1000, 10000:
        plan.write_text(PLAN.format(count))
        text = bench.usage(*SERIES, count)
        for name, usage in {
            "text": text,
            "generate": bench.usage(*SERIES, count, *PAGES),
            "book": bench.usage("book", plan, *KEY),
        }.items():
            print(
                f"  {count:6} puzzles, {name:9}{usage.seconds:7.2f} s"
                f"{usage.seconds / text.seconds:5.1f}x text{usage.megabytes:6.1f} MB"
            )


PARTS = [books]
