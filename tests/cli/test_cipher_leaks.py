"""Attacks without the key, on files that `encrypt` wrote. Each works on mask mode alone."""

import random


import pytest

from .program import ENCRYPT, output
from .reference import File, from_bits, to_bits

each_case = pytest.mark.parametrize(
    "mode, leaks", [((), False), (("--mode=mask",), True)], ids=["default", "mask"]
)


def ciphertext(message, *options):
    return File(output(*ENCRYPT, *options, stdin=message)).ciphertext


@each_case
def test_a_vote_on_the_bits_of_a_tile(mode, leaks):
    """A 9x9 mask is mostly zeros. By chance alone, over 300 are right less than once in 10^23."""
    colours, area = random.Random(1).choices("01", k=400), 101
    picture = from_bits("".join(colour * area for colour in colours))
    bits = to_bits(ciphertext(picture, "--size", 9, *mode))
    votes = ["01"[2 * bits.count("1", at, at + area) > area] for at in range(0, 400 * area, area)]
    right = sum(vote == colour for vote, colour in zip(votes, colours))
    assert right > 390 if leaks else 100 < right < 300


@each_case
def test_equal_blocks_show_where_masks_repeat(mode, leaks):
    """A block has 16 bits at size 4, so 4,096 random ones have 3,971 values, give or take 11."""
    stored = ciphertext(bytes(2 * 4096), "--size", 4, *mode)
    values = len(set(zip(stored[::2], stored[1::2])))
    assert values < 1000 if leaks else values > 3850
