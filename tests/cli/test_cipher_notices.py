"""What the cipher's commands say on standard error: that it is a toy, broken or slow."""

import re
from subprocess import DEVNULL, PIPE

import pytest

from .program import CHEAP, DECRYPT, ENCRYPT, KEY, output, run, running
from .reference import CHUNK

FORECAST = r"passdoku: [\d.]+ MB take about \d[\d.]* \w+ in {} mode; --mode hashed is fast"


@pytest.mark.parametrize(
    "call, broken",
    [
        (ENCRYPT, False),
        ((*ENCRYPT, "--mode=hashed", "--armor"), False),
        ((*ENCRYPT, "--mode=mask"), True),
        (("keystream", *KEY, "--bytes", 2 * CHUNK), True),
    ],
    ids=["whitened", "hashed", "mask", "keystream"],
)
def test_experimental_is_said_once_and_raw_masks_are_called_broken(call, broken):
    result = run(*call, "--size", 4, stdin=bytes(CHUNK + 1))
    assert (result.status, result.err.count("EXPERIMENTAL"), result.err.count("\n")) == (0, 1, 1)
    assert ("is broken: it gives the message away" in result.err) == broken


@pytest.mark.parametrize("mode", ["whitened", "hashed", "mask"])
@pytest.mark.parametrize("call", [DECRYPT, ("inspect",)], ids=lambda call: call[0])
def test_the_reader_of_a_file_in_mask_mode_is_warned(call, mode):
    result = run(*call, stdin=output(*ENCRYPT, "--size=4", "--mode", mode, stdin=b"x"))
    assert (result.status, "gives the message away" in result.err) == (0, mode == "mask")


def test_experimental_is_not_said_of_puzzles():
    result = run("generate", *KEY)
    assert (result.status, result.err) == (0, "") and b"EXPERIMENTAL" not in result.out


def remarks_before_the_passphrase(size, *options):
    """There is no terminal to ask on, so that is where it ends."""
    with open("plain", "wb") as plain:
        plain.truncate(size)
    *remarks, last = run("encrypt", *CHEAP, *options, "plain").remarks
    assert "--passphrase-file" in last
    return remarks


@pytest.mark.parametrize("mode", ["whitened", "mask"])
def test_a_long_wait_is_announced_at_the_start(mode):
    [remark] = remarks_before_the_passphrase(10**11, "--mode", mode)
    assert re.fullmatch(FORECAST.format(mode), remark)


def test_no_wait_is_announced_for_a_small_file_or_in_hashed_mode():
    assert remarks_before_the_passphrase(CHUNK + 1, "--size", 9) == []
    assert remarks_before_the_passphrase(10**11, "--mode=hashed") == []


@pytest.mark.slow
def test_an_endless_input_is_announced_once_it_has_brought_enough():
    with open("/dev/zero", "rb") as zeros:
        with running(*ENCRYPT, "--jobs=1", stdin=zeros, stdout=DEVNULL, stderr=PIPE) as process:
            notice, remark = (process.stderr.readline().decode().rstrip() for _ in range(2))
    assert "EXPERIMENTAL" in notice and re.fullmatch(FORECAST.format("whitened"), remark)
