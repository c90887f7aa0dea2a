"""From a passphrase to a key."""

from __future__ import annotations

import hmac
from typing import NoReturn, SupportsIndex

from . import _arguments as check
from . import _native
from ._arguments import Data
from ._errors import BadArgumentError, KeyWarning, warn_at_no_caller
from ._immutable import Immutable

KEY_SIZE = 32


class Key(Immutable):
    """A secret of 32 bytes, which stands for numbered series of puzzles and tours.

    passdoku.key() derives one from a passphrase. bytes(key) gives the secret, and Key(secret) the
    key again. That one makes the same puzzles, but they no longer name the salt and the cost.
    Nothing else shows the secret: a Key does not pickle, and wipes its memory when it goes.
    """

    _handle: _native.Key
    _settings: _native.KeySettings

    def __init__(self, secret: bytes | bytearray | memoryview) -> None:
        if isinstance(secret, str):
            raise TypeError(
                "a Key is made of 32 bytes; for a passphrase call passdoku.key(), and for a key in "
                "hex digits call bytes.fromhex() first"
            )
        secret = check.data("secret", secret)
        if len(secret) != KEY_SIZE:
            raise BadArgumentError(f"a key has {KEY_SIZE} bytes, not {len(secret)}")
        handle = _native.key_of_bytes(secret)
        vars(self).update(_handle=handle, _settings=_native.key_settings(handle, "", (0, 0, 0)))

    @property
    def check(self) -> str:
        """Four hex digits, printed with each puzzle, that reveal a mistyped passphrase."""
        return self._settings[0]

    def __bytes__(self) -> bytes:
        return _native.key_bytes(self._handle)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Key):
            return NotImplemented
        return hmac.compare_digest(bytes(self), bytes(other))

    def __hash__(self) -> int:
        return hash(self.check)

    def __repr__(self) -> str:
        return f"<Key with check {self.check}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "a Key is not pickled, since the pickle would hold the secret; call passdoku.key() in "
            "each process, or send bytes(key) and call passdoku.Key() on that"
        )


def key(
    passphrase: Data,
    *,
    salt: str = "",
    kdf_memory: SupportsIndex | None = None,
    kdf_passes: SupportsIndex | None = None,
    kdf_lanes: SupportsIndex | None = None,
) -> Key:
    """Derive the key of a passphrase, which is a str or its UTF-8.

    Each salt gives another key. So does each cost of Argon2id, which by default takes 65536 KiB of
    memory, 3 passes and 1 lane. That is slow on purpose, and Ctrl+C waits for it, so keep the key.
    A character that is easily overlooked, such as a space at the end, gives a KeyWarning.
    Anyone with a puzzle can test guesses of its passphrase: use one that guards nothing else.
    """
    salt = check.text("salt", salt)
    cost = check.cost("kdf_", kdf_memory, kdf_passes, kdf_lanes)
    handle = _native.derive_key(checked_passphrase(passphrase), salt, cost)
    return Key._with(_handle=handle, _settings=_native.key_settings(handle, salt, cost))


def checked_passphrase(passphrase: Data) -> bytes:
    text = check.data("passphrase", passphrase)
    if warning := _native.passphrase_warning(text):
        warn_at_no_caller(warning, KeyWarning)
    return text


def checked_key(value: Key) -> Key:
    if not isinstance(value, Key):
        raise check.wrong_type("key", "a Key from passdoku.key(passphrase)", value)
    return value
