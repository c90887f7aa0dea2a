"""The EXPERIMENTAL toy cipher, whose keystream is made of sudokus' masks."""

from __future__ import annotations

from typing import Literal, SupportsIndex

from . import _arguments as check
from . import _native
from ._arguments import Data, Sides
from ._errors import ExperimentalWarning, KeyWarning, warn_at_no_caller
from ._key import Key, checked_key, checked_passphrase
from ._shape import box_of


def _warn(broken: bool = False) -> None:
    detail = ", and its mask mode is broken: it gives the message away" if broken else ""
    message = f"this is an EXPERIMENTAL toy cipher{detail}; use age for real secrets"
    warn_at_no_caller(message, ExperimentalWarning)


def keystream(
    key: Key,
    length: SupportsIndex,
    *,
    size: SupportsIndex | None = None,
    box: Sides | None = None,
    design: str | None = None,
    base: Literal["mixed", "standard"] | None = None,
    jobs: SupportsIndex | None = None,
) -> bytes:
    """EXPERIMENTAL, for study and not for real secrets: return `length` bytes of a keystream.

    By default these are the masks of a key's 49x49 puzzles, joined, with a bit for each cell and
    the highest first. That keystream is broken.

    size, box  of the puzzles
    design     steps that make another keystream of the masks, such as "xor:2,neumann"
    base       "mixed" digs each mask from a solution of its own
    jobs       the number of threads; by default one for each core
    """
    _warn()
    length = check.integer("length", length, least=0, most=check.MAX_NUMBER)
    check.fit_in_memory("this keystream", 2 * length)  # as it is written, and as bytes
    return _native.keystream(
        checked_key(key)._handle,
        length,
        box_of(size, box),
        check.text_or_none("design", design),
        check.text_or_none("base", base),
        check.jobs(jobs),
    )


def encrypt(
    data: Data,
    passphrase: Data,
    *,
    mode: Literal["whitened", "hashed", "mask"] = "whitened",
    size: SupportsIndex | None = None,
    box: Sides | None = None,
    armor: bool = False,
    kdf_memory: SupportsIndex | None = None,
    kdf_passes: SupportsIndex | None = None,
    kdf_lanes: SupportsIndex | None = None,
    jobs: SupportsIndex | None = None,
) -> bytes:
    """EXPERIMENTAL, and not for real secrets: encrypt bytes, or a str as UTF-8, with a toy cipher.

    The result is a file as `passdoku encrypt` writes it, under a fresh random salt.

    mode       "whitened" digs a puzzle for each block, at tens of kilobytes a second. "hashed"
               digs just one, for large messages. "mask" is broken, and gives the message away.
    size, box  of the puzzles; by default 49x49
    armor      the result is ASCII text, though still of the type bytes
    kdf_...    the cost of Argon2id, as for key()
    jobs       the number of threads; by default one for each core
    """
    _warn(broken=check.text("mode", mode).lower() == "mask")
    cost = check.cost("kdf_", kdf_memory, kdf_passes, kdf_lanes)
    if _native.exceeds_default_limit(cost):
        warn_at_no_caller("at this cost, decrypt() will need its max_kdf_ options", KeyWarning)
    return _native.encrypt_bytes(
        check.data("data", data),
        checked_passphrase(passphrase),
        mode,
        box_of(size, box),
        check.flag("armor", armor),
        cost,
        check.jobs(jobs),
    )


def decrypt(
    data: Data,
    passphrase: Data,
    *,
    max_kdf_memory: SupportsIndex | None = None,
    max_kdf_passes: SupportsIndex | None = None,
    max_kdf_lanes: SupportsIndex | None = None,
    jobs: SupportsIndex | None = None,
) -> bytes:
    """EXPERIMENTAL, and not for real secrets: decrypt a file of the toy cipher, armored or not.

    It returns the message only if all of it is authentic, and else raises WrongPassphraseError or
    DamagedError. A file that asks Argon2id for more than the limits raises TooCostlyError. By
    default, these are 1048576 KiB of memory, 16 passes and 16 lanes.
    """
    _warn()
    return _native.decrypt_bytes(
        check.data("data", data),
        checked_passphrase(passphrase),
        check.cost("max_kdf_", max_kdf_memory, max_kdf_passes, max_kdf_lanes),
        check.jobs(jobs),
    )
