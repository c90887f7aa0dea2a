"""inspect --show-key, and inspect's JSON."""

import json
from pathlib import Path

import pytest

from .program import KEY, PHRASE, error, output, run, text
from .reference import FIRST_LINE, PASSPHRASE, from_bits, given, to_bits, vector, xor
from .sudoku import read_fields
from .test_inspect import MESSAGE, each_xor_mode, encrypt


def test_the_key_is_the_published_one():
    case = vector("encrypt", "four blocks")
    call = ("inspect", "--show-key", "--passphrase", given(case, "passphrase"))
    shown = text(*call, stdin=bytes.fromhex(case["output"]["file"]))
    assert shown.splitlines()[-1].split() == ["key:", case["output"]["key"]]


@each_xor_mode
def test_the_key_opens_the_file_and_makes_its_keystream(mode):
    file = encrypt(MESSAGE, "--box", "3x2", "--mode", mode)
    shown = json.loads(output("inspect", "stored", *PHRASE, "--show-key", "--format=json"))
    key = ("--key", shown["key"])
    again = read_fields(text("inspect", "stored", *key))
    assert again["authenticated"] == "yes" and "key" not in again
    design = ("--design", shown["mode"], "--box", shown["box"], "--bytes", shown["bytes"])
    assert bytes.fromhex(text("keystream", *key, *design)) == xor(file.ciphertext, MESSAGE)


def test_it_asks_for_the_passphrase_and_keeps_the_key_private(terminal):
    key = encrypt(MESSAGE, "--size", 4).key
    terminal.start("inspect", "stored", "--show-key", "--format=json", "-o", "key.json")
    terminal.answer(PASSPHRASE + b"\r").finish().success()
    assert json.loads(Path("key.json").read_text())["key"] == key.hex()
    assert Path("key.json").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "secret, why", [(("--passphrase", "wrong"), "wrong passphrase"), (KEY, "--show-key prints")]
)
def test_a_wrong_secret_shows_no_key(secret, why):
    encrypt(MESSAGE, "--size", 4)
    assert why in error("inspect", "stored", "--show-key", *secret, status=1)


def test_a_damaged_file_shows_no_key_and_no_half_of_an_object():
    encrypt(MESSAGE, "--size", 4)
    call, cut = ("inspect", *PHRASE, "--show-key"), Path("stored").read_bytes()[:-1]
    result = run(*call, stdin=cut)
    assert result.status == 1 and b"salt:" in result.out and b"key:" not in result.out
    assert "chunk 1" in error(*call, "--format=json", stdin=cut, status=1)


def test_json_has_the_header_and_a_block():
    case = vector("whitened_encrypt", "four blocks")
    known, stored = case["output"], bytes.fromhex(case["output"]["file"])
    message, second = given(case, "plaintext"), slice(81, 162)
    call = ("inspect", "--key", known["key"], "--block", 2, "--format=json")
    assert json.loads(output(*call, stdin=stored)) == {
        "format": FIRST_LINE.decode().strip(),
        **{name: case["input"][name] for name in case["input"].keys() - {"passphrase"}},
        "size": 9,
        "mac": known["header_mac"],
        "armor": False,
        "bytes": len(message),
        "chunks": 1,
        "blocks": 4,
        "authenticated": True,
        "recipe": "passdoku/1 keystream box=3x3 number=2",
        "block": 2,
        "bits": 81,
        "first_bit": 81,
        "mask": known["masks"][1],
        "whitened": known["whitened_masks"][1],
        "ciphertext": from_bits(to_bits(stored[-32 - len(message) :])[second]).hex(),
        "plaintext": from_bits(to_bits(message)[second]).hex(),
    }
