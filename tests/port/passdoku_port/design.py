"""Section 13: designs. EXPERIMENTAL and not for real secrets."""

import re
from collections.abc import Iterator
from itertools import chain, count, islice, repeat

from .box import NUMBER, Box
from .chacha import chacha_bits
from .errors import Refused
from .keystream import keystream_mask
from .puzzle import make_puzzle
from .recipe import Recipe, seed
from .whiten import whiten

Block = tuple[bool, ...]
Series = Iterator[Block]

SOURCES = {("mask", "standard"), ("mask", "mixed"), ("chacha20", "standard")}
MOST_STEPS = 8


def parse_design(name: str) -> tuple[str, list[str]]:
    """The source and the steps."""
    steps = name.split(",")
    source = steps.pop(0) if steps[0] in ("mask", "chacha20") else "mask"
    if len(steps) > MOST_STEPS:
        raise Refused(f"{name!r} has over {MOST_STEPS} steps")
    return source, steps


def design_blocks(key: bytes, box: Box, source: str, base: str, steps: list[str]) -> Series:
    if (source, base) not in SOURCES:
        raise Refused(f"the source {source} has no base {base}")
    series: Series = (_source_block(key, box, source, base, number) for number in count(1))
    for step in steps:
        xor = re.fullmatch(f"xor:({NUMBER})", step)
        if xor and 2 <= int(xor[1]) <= 64:
            series = _xor(series, int(xor[1]))
        elif step == "repeat":
            series = _repeat(series)
        elif step == "neumann":
            series = _neumann(series, box.n**2)
        elif step == "whitened":
            series = (whiten(key, number, block) for number, block in enumerate(series, 1))
        else:
            raise Refused(f"{step!r} is not a step")
    return series


def _source_block(key: bytes, box: Box, source: str, base: str, number: int) -> Block:
    if source == "chacha20":
        return chacha_bits(seed(key, f"passdoku/1 design use=chacha20 number={number}"), box.n**2)
    if base == "standard":
        return keystream_mask(key, box, number)
    mixed_key = seed(key, "passdoku/1 design use=mixed")
    return tuple(make_puzzle(mixed_key, Recipe("sudoku", box, number, "mixed")).mask)


def _repeat(series: Series) -> Series:
    yield from repeat(next(series))


def _xor(series: Series, k: int) -> Series:
    while True:
        yield tuple(sum(bits) % 2 == 1 for bits in zip(*islice(series, k)))


def _neumann(series: Series, size: int) -> Series:
    pairs = _cut(chain.from_iterable(series), 2)
    return _cut((first for first, second in pairs if first != second), size)


def _cut(bits: Iterator[bool], size: int) -> Series:
    while True:
        yield tuple(islice(bits, size))
