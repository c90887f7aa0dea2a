"""A damaged file ends with status 1, releases no unauthenticated byte and leaves no file."""

import base64
import os
import random
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from .program import DECRYPT, ENCRYPT, error, output, run, snapshot
from .reference import BEGIN, CHUNK, END, blake, each_vector, given, noise, vector

# A failed tag cannot tell its causes apart, so a message may list several.
MESSAGES = {
    "WrongPassphrase": "wrong passphrase",
    "ChangedHeader": "header was changed",
    "UnknownVersion": "another release",
    "ChangedFirstLine": "header|first line",
    "UnknownMode": "header",
    "InvalidBox": "header",
    "InvalidCost": "header",
    "HeaderSpelling": "header|line endings",
    "TooCostly": "--no-kdf-limit",
    "DamagedArmor": "armor|first line",
    "ChangedChunk": r"chunk \d was changed",
    "ReorderedChunks": "moved",
    "MissingChunk": "missing|moved",
    "Truncated": "truncated|empty",
    "TrailingBytes": "trailing bytes",
    "EmptyChunk": "too short",
}


def assert_released(result, case):
    assert len(result.out) == case["output"]["released_bytes"]
    assert blake(b"", result.out).hex() == case["output"]["released_blake2b"]


@each_vector("decrypt")
def test_published_valid_files(case):
    Path("phrase").write_bytes(given(case, "passphrase"))
    result = run(*DECRYPT, stdin=given(case, "file"))
    result.success()
    assert_released(result, case)


@each_vector("decrypt", "invalid")
def test_published_invalid_files(case):
    Path("phrase").write_bytes(given(case, "passphrase"))
    Path("stored").write_bytes(given(case, "file"))
    result = run(*DECRYPT, "stored")
    assert result.status == 1
    assert re.match(f"passdoku: stored: .*({MESSAGES[case['flags'][0]]})", result.remarks[-1])
    assert_released(result, case)
    assert run(*DECRYPT, "stored", "-o", "out") == (1, b"", result.err)
    assert snapshot().keys() == {"phrase", "stored"}


@pytest.fixture(params=["whitened", "mask", "hashed", "armor"])
def stored(request):
    """A short published file, so that every run damages the same bytes."""
    name = "whitened_encrypt" if request.param == "whitened" else "encrypt"
    case = vector(name, "a short message" if request.param == "hashed" else "four blocks")
    Path("phrase").write_bytes(given(case, "passphrase"))
    if request.param == "armor":
        whole = case["output"]["armor"].encode()
    else:
        whole = bytes.fromhex(case["output"]["file"])
    assert output(*DECRYPT, stdin=whole) == given(case, "plaintext")
    return whole


def assert_refused(*files):
    """With -o, where the place of the damage matters little, it tries each eighth."""

    def refuse(index, damaged):
        error(*DECRYPT, stdin=damaged, status=1)
        if index % 8 == 0:
            error(*DECRYPT, "-o", "out", stdin=damaged, status=1)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(refuse, range(len(files)), files))
    assert os.listdir() == ["phrase"]


def test_a_changed_bit_in_every_byte(stored):
    choose = random.Random(1)
    flipped = (bytes([byte ^ 1 << choose.randrange(8)]) for byte in stored)
    assert_refused(*(stored[:at] + byte + stored[at + 1 :] for at, byte in enumerate(flipped)))


def test_truncation_at_every_length(stored):
    # Armor may lose its last line ending.
    assert_refused(*(stored[:size] for size in range(len(stored) - stored.startswith(BEGIN))))


def test_trailing_bytes(stored):
    assert_refused(*(stored + extra for extra in [b"\0", b"x", b"=", bytes(CHUNK), stored]))


@pytest.mark.parametrize("mode", ["whitened", "hashed", "mask"])
def test_a_chunk_from_another_file_under_the_same_passphrase(mode):
    one, other = (output(*ENCRYPT, "--size=4", "--mode", mode, stdin=b"same") for _ in range(2))
    body = one.split(b"\n", 8)[8]
    assert_refused(other[: -len(body)] + body)


def test_armor_inside_armor():
    assert_refused(BEGIN + base64.b64encode(output(*ENCRYPT, "--armor")) + END)


@pytest.mark.parametrize("content", [b"Dear Bob,\n", noise(3000)], ids=["text", "noise"])
def test_another_kind_of_file_is_called_that(content):
    assert "not an encrypted" in error(*DECRYPT, stdin=content, status=1)


def test_damage_in_the_last_chunk_keeps_the_file_that_force_would_replace():
    Path("stored").write_bytes(output(*ENCRYPT, "--mode=hashed", stdin=noise(3 * CHUNK))[:-1])
    Path("out").write_bytes(b"old")
    before = snapshot()
    assert "chunk 3" in error(*DECRYPT, "stored", "-o", "out", "--force", status=1)
    assert snapshot() == before
