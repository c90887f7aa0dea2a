"""Section 7.3: one chunk in each mode. EXPERIMENTAL and not for real secrets."""

import hmac

from nacl.bindings import (
    crypto_aead_xchacha20poly1305_ietf_decrypt,
    crypto_aead_xchacha20poly1305_ietf_encrypt,
)
from nacl.exceptions import CryptoError

from .dig import pack
from .errors import Damaged
from .header import Header, subkey
from .keystream import keystream, keystream_mask
from .recipe import keyed_hash
from .whiten import whitened_mask

CHUNK_SIZE = 65536


def _position(count: int, final: bool) -> bytes:
    return count.to_bytes(8, "little") + bytes([final])


class MaskMode:
    tag_size = 32
    _mask_of = staticmethod(keystream_mask)

    def __init__(self, key: bytes, header: Header) -> None:
        self._key = key
        self._box = header.box
        self._header_mac = header.mac(key)

    def seal(self, count: int, final: bool, plaintext: bytes) -> bytes:
        ciphertext = self._xor(count, plaintext)
        return ciphertext + self._tag(count, final, ciphertext)

    def open(self, count: int, final: bool, stored: bytes) -> bytes:
        split = len(stored) - self.tag_size
        ciphertext, tag = stored[:split], stored[split:]
        if not hmac.compare_digest(tag, self._tag(count, final, ciphertext)):
            raise Damaged(f"the tag of chunk {count} is wrong")
        return self._xor(count, ciphertext)

    def _xor(self, count: int, text: bytes) -> bytes:
        pad = keystream(self._mask_of, self._key, self._box, count * CHUNK_SIZE, len(text))
        return bytes(a ^ b for a, b in zip(text, pad))

    def _tag(self, count: int, final: bool, ciphertext: bytes) -> bytes:
        message = self._header_mac + _position(count, final) + ciphertext
        return keyed_hash(subkey(self._key, "chunk"), message)


class WhitenedMode(MaskMode):
    _mask_of = staticmethod(whitened_mask)


class HashedMode:
    tag_size = 16

    def __init__(self, key: bytes, header: Header) -> None:
        mask = pack(keystream_mask(key, header.box, 1))
        self.cipher_key = keyed_hash(subkey(key, "hashed"), mask)
        self._header_mac = header.mac(key)

    def seal(self, count: int, final: bool, plaintext: bytes) -> bytes:
        return crypto_aead_xchacha20poly1305_ietf_encrypt(
            plaintext, self._header_mac, self._nonce(count, final), self.cipher_key
        )

    def open(self, count: int, final: bool, stored: bytes) -> bytes:
        try:
            return crypto_aead_xchacha20poly1305_ietf_decrypt(
                stored, self._header_mac, self._nonce(count, final), self.cipher_key
            )
        except CryptoError as error:
            raise Damaged(f"the tag of chunk {count} is wrong") from error

    @staticmethod
    def _nonce(count: int, final: bool) -> bytes:
        return _position(count, final) + bytes(15)


MODES: dict[str, type[MaskMode] | type[HashedMode]] = {
    "mask": MaskMode,
    "whitened": WhitenedMode,
    "hashed": HashedMode,
}
