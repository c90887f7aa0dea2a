"""Compares the grades of rated.txt with the ratings that Sukaku Explainer gave it."""

import json
import time
from bisect import bisect_left, bisect_right
from statistics import correlation

from bench import sets

from .harness import corpus, passdoku, require

LEAST_FINISHED = 0.99
LEAST_CORRELATION = 0.8


def ranks(values: list[float]) -> list[float]:
    """From 1. Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, one) + 1 + bisect_right(ordered, one)) / 2 for one in values]


def check_all() -> None:
    path = sets.nine_path(corpus, "rated")
    theirs = [float(line.split()[2]) for line in path.read_text().splitlines()]
    start = time.perf_counter()
    lines = passdoku((0, 3), "grade", "--format=json", "--jobs=1", path).splitlines()
    rate = len(lines) / (time.perf_counter() - start)

    grades = [json.loads(line)["grade"] for line in lines]
    ours = [grade["rating"] for grade in grades]
    finished = sum(grade["finished"] for grade in grades) / len(grades)
    equal = sum(one == other for one, other in zip(ours, theirs, strict=True)) / len(grades)
    spearman = correlation(ranks(ours), ranks(theirs))
    print(f"{path}: {len(grades)} graded, {rate:.0f} a second on one core")
    print(f"  {finished:.1%} explained to the end")
    print(f"  rank correlation {spearman:.3f}; {equal:.1%} have the very same rating")
    require(finished >= LEAST_FINISHED, f"under {LEAST_FINISHED:.0%} are explained to the end")
    require(spearman >= LEAST_CORRELATION, f"the correlation is under {LEAST_CORRELATION}")
