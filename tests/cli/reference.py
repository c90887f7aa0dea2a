"""What to expect, from vectors/ and docs/format.md, without asking the command."""

import ctypes
import ctypes.util
import hashlib
import json
import random

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms

from .program import ROOT

CHUNK = 65536
TAG_SIZE = {"whitened": 32, "hashed": 16, "mask": 32}
FIRST_LINE = b"passdoku/1 EXPERIMENTAL toy cipher, not for real secrets\n"
BEGIN = b"-----BEGIN EXPERIMENTAL PASSDOKU FILE-----"
END = b"-----END EXPERIMENTAL PASSDOKU FILE-----"
PASSPHRASE = b"open sesame"


def suite(name):
    return json.loads((ROOT / "vectors" / f"{name}.json").read_bytes())


def vectors(name, result="valid"):
    groups = suite(name)["testGroups"]
    return [test for group in groups for test in group["tests"] if test["result"] == result]


def vector(name, comment):
    return next(test for test in vectors(name) if test["comment"] == comment)


def each_vector(name, result="valid", only=lambda test: True):
    """For the cipher's types, it includes the files of whitened mode."""
    files = [name, f"whitened_{name}"] if name in ("encrypt", "decrypt") else [name]
    chosen = [
        pytest.param(test, id=f"{file}{test['tcId']}")
        for file in files
        for test in filter(only, vectors(file, result))
    ]
    assert chosen, "an empty list would only skip the test"
    return pytest.mark.parametrize("case", chosen)


def given(test, name):
    """The bytes of an input of a vector, be it hex or a list of runs."""
    value = test["input"][name]
    runs = [value] if isinstance(value, str) else value
    return b"".join(bytes.fromhex(run) if isinstance(run, str) else bytes(run) for run in runs)


def key_options(test):
    """All options but the passphrase that the key of a vector needs."""
    options = ["--salt", given(test, "salt_text")]
    for name in "memory", "passes", "lanes":
        options += [f"--kdf-{name}", test["input"][f"kdf_{name}"]]
    return options


def noise(size):
    return random.Random(size).randbytes(size)


def xor(a, b):
    assert len(a) == len(b)
    return bytes(x ^ y for x, y in zip(a, b))


def to_bits(data):
    return "".join(f"{byte:08b}" for byte in data)


def from_bits(bits):
    return bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))


def blake(key, message):
    return hashlib.blake2b(message, key=key, digest_size=32).digest()


def key_check(key_hex):
    return blake(bytes.fromhex(key_hex), b"passdoku/1 check")[:2].hex()


def argon2id(passphrase, salt, memory=8, passes=1, lanes=1):
    """By libargon2, which the command does not use for one lane."""
    key, size = ctypes.create_string_buffer(32), ctypes.c_size_t
    library = ctypes.CDLL(ctypes.util.find_library("argon2"))
    status = library.argon2id_hash_raw(
        passes, memory, lanes, passphrase, size(len(passphrase)), salt, size(16), key, size(32)
    )
    assert status == 0
    return key.raw


def cheap_key(passphrase):
    """The line that `key` prints for a passphrase in NFC, with no salt and at the least cost."""
    salt = hashlib.blake2b(b"passdoku/1 salt ", digest_size=16).digest()
    return argon2id(passphrase, salt).hex().encode() + b"\n"


def position(index, final):
    return index.to_bytes(8, "little") + bytes([final])


class File:
    """A binary encrypted file, taken apart."""

    def __init__(self, stored, passphrase=PASSPHRASE):
        *lines, body = stored.split(b"\n", 8)
        self.passphrase = passphrase
        self.signed = b"\n".join(lines[:7]) + b"\n"
        self.fields = dict(line.decode().split("=") for line in lines[1:])
        self.mac = bytes.fromhex(self.fields["mac"])
        tag = TAG_SIZE[self.fields["mode"]]
        chunks = [body[at : at + CHUNK + tag] for at in range(0, len(body), CHUNK + tag)]
        self.chunks = [(chunk[:-tag], chunk[-tag:]) for chunk in chunks]
        self.ciphertext = b"".join(ciphertext for ciphertext, _ in self.chunks)

    @property
    def key(self):
        cost = (int(self.fields[f"kdf-{name}"]) for name in ("memory", "passes", "lanes"))
        return argon2id(self.passphrase, bytes.fromhex(self.fields["salt"]), *cost)


def subkey(key, use):
    return blake(key, f"passdoku/1 file use={use}".encode())


def whitened(key, number, mask):
    """A mask is a string of bits here."""
    block_key = blake(subkey(key, "whitened"), number.to_bytes(8, "little") + from_bits(mask))
    chacha = Cipher(algorithms.ChaCha20(block_key, bytes(16)), None).encryptor()
    return to_bits(chacha.update(bytes(len(mask) // 8 + 1)))[: len(mask)]


def tags(key, mac, chunks):
    """Those of mask and whitened mode."""
    return [
        blake(subkey(key, "chunk"), mac + position(index, index == len(chunks) - 1) + chunk)
        for index, chunk in enumerate(chunks)
    ]


def file_of_zeros(chunks, box):
    """A valid file in mask mode, made without the time that its puzzles take."""
    salt, zeros = bytes(16), [bytes(CHUNK)] * chunks
    fields = f"mode=mask box={box} kdf-memory=8 kdf-passes=1 kdf-lanes=1 salt={salt.hex()} "
    signed, key = FIRST_LINE + fields.replace(" ", "\n").encode(), argon2id(PASSPHRASE, salt)
    mac = blake(subkey(key, "header"), signed)
    body = b"".join(chunk + tag for chunk, tag in zip(zeros, tags(key, mac, zeros)))
    return signed + f"mac={mac.hex()}\n".encode() + body
