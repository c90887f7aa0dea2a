"""Runs experiments, and reads what docs/lab.md promises of them."""

import json
import re
from functools import cache

from .program import CHEAP, ROOT, output
from .reference import to_bits

EXPERIMENTS = "density stats distinguish leak reuse avalanche guess".split()
ZERO_KEY = ("--key", "00" * 32)


def call(experiment, *options):
    cost = CHEAP if experiment in ("guess", "all") else ()
    return ("lab", experiment, *cost, *options)


def read_json(shown):
    def refuse(word):
        raise AssertionError(f"{word} is not JSON")

    assert shown.endswith(b"\n") and shown.count(b"\n") == 1
    return json.loads(shown.decode(), parse_constant=refuse)


@cache
def report(experiment, size, samples, *options):
    """Tests share these, so they must not change them. The size may be a box, or None."""
    shape = () if size is None else ("--box" if isinstance(size, str) else "--size", size)
    options = (*shape, "--samples", samples, "--format=json", *options)
    return read_json(output(*call(experiment, *options)))


def stats_of(data, *options):
    data = data.encode() if isinstance(data, str) else data
    return read_json(output("lab", "stats", "-", "--format=json", *options, stdin=data))


def rows(found, table):
    """By their first member."""
    return {next(iter(row.values())): row for row in found["tables"][table]}


def column(found, table, member):
    return [row[member] for row in found["tables"][table]]


def keystream(box, bits):
    options = ("--box", box, "--bytes", (bits + 7) // 8, "--format=raw")
    return to_bits(output("keystream", *ZERO_KEY, *options))[:bits]


def documented(second_heading):
    """The rows of the table in docs/lab.md that has this heading over its second column."""
    page = (ROOT / "docs" / "lab.md").read_text(encoding="utf-8")
    table = re.search(rf"^\|[^|]*\| {second_heading} \|.*\n.*\n((\|.*\n)+)", page, re.MULTILINE)[1]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()]


def limits(experiment):
    """The default number of samples, the fewest for a verdict, and the most."""
    row = next(row for row in documented("`--samples` counts") if row[0] == f"`{experiment}`")
    numbers = (re.match(r"\d+", cell.replace(",", "")) for cell in row[2:])
    return [number and int(number[0]) for number in numbers]
