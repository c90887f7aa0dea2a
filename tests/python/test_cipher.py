import random
from array import array

import passdoku
import pytest

from .support import CHEAP, KEY, PASSPHRASE, command, keyed_command

pytestmark = pytest.mark.filterwarnings("ignore::passdoku.ExperimentalWarning")

SMALL = {"size": 4, **CHEAP}


@pytest.fixture
def phrase(tmp_path):
    path = tmp_path / "phrase"
    path.write_text(PASSPHRASE)
    return path


@pytest.mark.parametrize(
    "options",
    [{}, {"box": "2x3"}, {"size": 9, "design": "xor:2,neumann", "base": "mixed"}],
    ids=str,
)
def test_a_keystream_is_that_of_the_command(options):
    expected = keyed_command("keystream", bytes=400, **options)
    assert passdoku.keystream(KEY, 400, **options).hex() == expected.strip()
    assert passdoku.keystream(KEY, 0, **options) == b""


@pytest.mark.parametrize(
    "length, options",
    [
        (700, {}),
        (0, {"armor": True}),
        (200000, {"mode": "hashed"}),
        (9, {"mode": "mask", "box": "2x3"}),
    ],
    ids=str,
)
def test_the_command_and_the_package_read_each_others_files(phrase, length, options):
    message = random.Random(3).randbytes(length)
    theirs = command("encrypt", stdin=message, passphrase_file=phrase, **CHEAP, **options)
    ours = passdoku.encrypt(message, PASSPHRASE, **CHEAP, **options)
    assert passdoku.decrypt(theirs, PASSPHRASE) == passdoku.decrypt(ours, PASSPHRASE) == message
    assert len(ours) == len(theirs) and ours[:80] == theirs[:80] and ours != theirs
    assert not message or command("decrypt", stdin=ours, passphrase_file=phrase) == message


def test_text_is_taken_as_utf8():
    armored = passdoku.encrypt("Café\0!", PASSPHRASE.encode(), armor=True, **SMALL).decode("ascii")
    assert passdoku.decrypt(armored, PASSPHRASE) == "Café\0!".encode()


def test_any_buffer_of_bytes_is_a_message():
    assert passdoku.decrypt(passdoku.encrypt(array("B", b"hi"), "x", **SMALL), "x") == b"hi"


def test_nothing_is_returned_unless_all_is_authentic():
    whole = passdoku.encrypt(bytes(200000), PASSPHRASE, mode="hashed", **SMALL)
    for damaged in whole[:-1], whole[:-1] + bytes([whole[-1] ^ 1]), whole + b"x", b"", b"hello":
        with pytest.raises(passdoku.DamagedError):
            passdoku.decrypt(damaged, PASSPHRASE)
    with pytest.raises(passdoku.WrongPassphraseError):
        passdoku.decrypt(whole, "tea for too")


def test_the_cost_of_a_file_has_a_limit():
    with pytest.warns(passdoku.KeyWarning, match="max_kdf_"):
        costly = passdoku.encrypt(b"x", PASSPHRASE, size=4, kdf_memory=16, kdf_passes=17)
    for limit in {}, {"max_kdf_passes": 17, "max_kdf_memory": 8}:
        with pytest.raises(passdoku.TooCostlyError, match="max_kdf_passes"):
            passdoku.decrypt(costly, PASSPHRASE, **limit)
    assert passdoku.decrypt(costly, PASSPHRASE, max_kdf_passes=17) == b"x"


def test_each_function_says_that_it_is_experimental():
    with pytest.warns(passdoku.ExperimentalWarning, match="EXPERIMENTAL") as caught:
        passdoku.decrypt(passdoku.encrypt(b"", "x", mode="mask", **SMALL), "x")
        passdoku.keystream(KEY, 1, size=4)
    assert len(caught) == 3
    assert __file__ not in [each.filename for each in caught]  # its line has the passphrase
    assert "broken" in str(caught[0].message)
    for function in passdoku.encrypt, passdoku.decrypt, passdoku.keystream:
        assert function.__doc__.startswith("EXPERIMENTAL")
