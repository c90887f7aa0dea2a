"""Terms: boxes and sizes."""

import re
from dataclasses import dataclass
from math import isqrt

from .errors import Refused

# No number in text may be 0 or reach 2**64, which has 20 digits.
NUMBER = "[1-9][0-9]{0,19}"


@dataclass(frozen=True)
class Box:
    h: int
    w: int

    def __str__(self) -> str:
        return f"{self.h}x{self.w}"

    @property
    def n(self) -> int:
        return self.h * self.w


def parse_box(text: str) -> Box:
    match = re.fullmatch(f"({NUMBER})x({NUMBER})", text)
    if not match:
        raise Refused(f"{text!r} is not a box")
    box = Box(int(match[1]), int(match[2]))
    if box.h < 2 or box.w < 2 or box.n > 64:
        raise Refused(f"{box} is not a valid box")
    return box


def box_of_size(n: int) -> Box:
    """It has one row if the size is prime, as in section 9.2."""
    h = max(h for h in range(1, isqrt(n) + 1) if n % h == 0)
    return Box(h, n // h)


def parse_layout_box(text: str) -> Box:
    """Section 9.2: only the box that a size stands for."""
    for n in range(4, 65):
        if text == str(box := box_of_size(n)):
            return box
    raise Refused(f"{text!r} is not the box of a size")
