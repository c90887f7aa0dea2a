"""Section 1: from a passphrase to a key."""

import hashlib
import unicodedata
from dataclasses import dataclass

from argon2.low_level import Type, hash_secret_raw  # type: ignore[import]

from .errors import Refused

MAX_TEXT_BYTES = 4096


@dataclass(frozen=True)
class Cost:
    memory: int = 65536  # KiB
    passes: int = 3
    lanes: int = 1

    def __post_init__(self) -> None:
        if not (
            1 <= self.passes < 2**32
            and 1 <= self.lanes < 2**24
            and 8 * self.lanes <= self.memory < 2**32
        ):
            raise Refused(f"{self} is not valid")


def normalize(raw: bytes) -> bytes:
    """A passphrase or salt text in NFC."""
    try:
        text = raw.decode("utf-8")
    except UnicodeDecodeError as error:
        raise Refused("the text is not valid UTF-8") from error
    if any(char in "\0\n\r" for char in text):
        raise Refused("the text holds a NUL or a line ending")
    if any(unicodedata.category(char) == "Cn" for char in text):
        raise Refused("the text holds a noncharacter or an unassigned code point")
    normal = unicodedata.normalize("NFC", text).encode("utf-8")
    if len(normal) > MAX_TEXT_BYTES:
        raise Refused("the text is too long")
    return normal


def salt_of_text(salt_text: bytes) -> bytes:
    return hashlib.blake2b(b"passdoku/1 salt " + normalize(salt_text), digest_size=16).digest()


def derive_key(passphrase: bytes, salt: bytes, cost: Cost) -> bytes:
    if not passphrase:
        raise Refused("the passphrase is empty")
    key: bytes = hash_secret_raw(
        secret=normalize(passphrase),
        salt=salt,
        time_cost=cost.passes,
        memory_cost=cost.memory,
        parallelism=cost.lanes,
        hash_len=32,
        type=Type.ID,
        version=0x13,
    )
    return key
