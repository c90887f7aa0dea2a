from pathlib import Path

import pytest

from .program import ENCRYPT, PHRASE, error, output, run, text
from .reference import CHUNK, FIRST_LINE, PASSPHRASE, File
from .reference import each_vector, from_bits, given, noise, to_bits, xor
from .sudoku import generate, kept, read_fields, read_grid

MESSAGE = b"Meet me at dawn by the bridge.\n"  # 248 bits: three blocks of 81, and 5 bits

each_xor_mode = pytest.mark.parametrize("mode", ["whitened", "mask"])


def encrypt(message, *options):
    Path("stored").write_bytes(output(*ENCRYPT, *options, stdin=message))
    return File(Path("stored").read_bytes())


def inspect_block(number):
    return text("inspect", "stored", *PHRASE, "--block", number)


@each_vector("encrypt")
@pytest.mark.parametrize("armor", ["no", "yes"])
def test_the_header_needs_no_passphrase(case, armor):
    stored = bytes.fromhex(case["output"]["file"])
    shown = text("inspect", stdin=case["output"]["armor"].encode() if armor == "yes" else stored)
    expected = File(stored).fields | {"armor": armor, "authenticated": "no", "chunks": "1"}
    expected["bytes"] = str(len(given(case, "plaintext")))
    assert expected.items() <= read_fields(shown).items()
    assert shown.startswith(FIRST_LINE.decode())


@each_vector("encrypt", only=lambda case: case["input"]["plaintext"])
def test_blocks_show_the_published_masks(case):
    stored = bytes.fromhex(case["output"]["file"])
    for number, mask in enumerate(case["output"]["masks"], 1):
        shown = text("inspect", "--key", case["output"]["key"], "--block", number, stdin=stored)
        assert read_fields(shown)["mask"] == mask == from_bits(kept(read_grid(shown))).hex()
        after = case["output"].get("whitened_masks")
        assert read_fields(shown).get("whitened") == (after and after[number - 1])


def assert_block(file, message, number, cells):
    shown = inspect_block(number)
    fields, part = read_fields(shown), slice((number - 1) * cells, number * cells)
    assert fields["recipe"] == f"passdoku/1 keystream box={file.fields['box']} number={number}"
    [made] = generate("--key", file.key.hex(), "--recipe", fields["recipe"])
    assert (read_grid(shown), fields["mask"]) == (made["puzzle"], made["mask"])
    assert fields["ciphertext"] == from_bits(to_bits(file.ciphertext)[part]).hex()
    assert fields["plaintext"] == from_bits(to_bits(message)[part]).hex()
    return fields


def assert_masked(fields, mode):
    bits = int(fields["bits"].split(",")[0])
    mask, ciphertext, plaintext = (
        bytes.fromhex(fields[name]) for name in (mode, "ciphertext", "plaintext")
    )
    assert xor(ciphertext, plaintext) == from_bits(to_bits(mask)[:bits])


@pytest.mark.parametrize(
    "number, as_text", [(1, "Meet me at"), (2, "dawn by t"), (3, "e bridge."), (4, "")]
)
@each_xor_mode
def test_a_block_shows_its_puzzle_mask_ciphertext_and_plaintext(mode, number, as_text):
    fields = assert_block(encrypt(MESSAGE, "--size", 9, "--mode", mode), MESSAGE, number, 81)
    assert_masked(fields, mode)
    assert (fields["blocks"], fields["as text"]) == ("4", as_text)


@each_xor_mode
def test_a_block_across_two_chunks(mode):
    message, number = noise(CHUNK + 100), 8 * CHUNK // 36 + 1
    fields = assert_block(encrypt(message, "--size", 6, "--mode", mode), message, number, 36)
    assert_masked(fields, mode)
    assert (fields["bits"], fields["chunks"]) == (f"36, from bit {8 * CHUNK - 20}", "2")


def test_hashed_mode_has_one_block_and_says_that_it_is_no_xor():
    fields = assert_block(encrypt(MESSAGE, "--size", 9, "--mode", "hashed"), MESSAGE, 1, 81)
    assert fields["blocks"] == "1" and "hashed" in fields["note"]


@pytest.mark.parametrize(
    "mode, message, blocks",
    [("whitened", MESSAGE, 4), ("mask", MESSAGE, 4), ("mask", b"", 0), ("hashed", MESSAGE, 1)],
)
def test_a_block_past_the_end_is_refused(mode, message, blocks):
    encrypt(message, "--size", 9, "--mode", mode)
    result = run("inspect", "stored", *PHRASE, "--block", blocks + 1)
    assert result.status == 2 and f"no block {blocks + 1}; it has {blocks}" in result.err
    assert b"plaintext" not in result.out


def test_control_characters_of_a_message_do_not_reach_the_screen():
    encrypt(b"\x1b[2J\xff\nab", "--size", 8)
    assert read_fields(inspect_block(1))["as text"] == ".[2J..ab"


def test_each_way_to_give_the_secret_authenticates():
    key = encrypt(MESSAGE, "--size", 9).key.hex()
    for secret in PHRASE, ("--passphrase", PASSPHRASE), ("--key", key):
        fields = read_fields(text("inspect", "stored", *secret))
        assert fields["authenticated"] == "yes" and "plaintext" not in fields


def test_a_block_asks_for_the_passphrase(terminal):
    encrypt(MESSAGE, "--size", 9)
    terminal.start("inspect", "stored", "--block", 1).answer(PASSPHRASE + b"\r")
    assert terminal.finish().success().decode() == inspect_block(1)


def test_a_wrong_passphrase_shows_nothing():
    encrypt(MESSAGE, "--size", 9)
    call = ("inspect", "stored", "--block", 1, "--passphrase", "wrong")
    assert "wrong passphrase" in error(*call, status=1)


@pytest.mark.parametrize("mode", ["whitened", "hashed", "mask"])
def test_no_block_is_shown_of_a_file_that_is_damaged_further_on(mode):
    stored = output(*ENCRYPT, "--size", 4, "--mode", mode, stdin=noise(CHUNK + 100))
    result = run("inspect", *PHRASE, "--block", 1, stdin=stored[:-1])
    assert result.status == 1 and "chunk 2" in result.err
    assert b"plaintext" not in result.out and b"authenticated" not in result.out


def test_a_costly_header_can_be_read():
    stored = output(*ENCRYPT).replace(b"kdf-passes=1\n", b"kdf-passes=4294967295\n")
    assert read_fields(text("inspect", stdin=stored))["kdf-passes"] == "4294967295"


def test_another_kind_of_file_is_refused():
    assert "not an encrypted" in error("inspect", "phrase", status=1)
