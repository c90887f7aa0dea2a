"""Sections 7.2 and 7.4: whole files. EXPERIMENTAL and not for real secrets."""

import hmac
from collections.abc import Iterator
from io import BytesIO

from .armor import is_armor, unarmor
from .errors import Damaged, TooCostly, WrongPassphrase
from .header import Header, read_header
from .key import Cost, derive_key
from .modes import CHUNK_SIZE, MODES

DEFAULT_LIMIT = Cost(memory=1048576, passes=16, lanes=16)


def _cut(data: bytes, size: int) -> Iterator[tuple[int, bool, bytes]]:
    """Each piece's count, whether it is final, and its bytes. No data is one empty piece."""
    source = BytesIO(data)
    count, final = 0, False
    while not final:
        piece = source.read(size)
        final = source.tell() == len(data)
        yield count, final, piece
        count += 1


def encrypt(passphrase: bytes, header: Header, message: bytes) -> bytes:
    key = derive_key(passphrase, header.salt, header.cost)
    mode = MODES[header.mode](key, header)
    return header.spell(key) + b"".join(mode.seal(*chunk) for chunk in _cut(message, CHUNK_SIZE))


def decrypt(passphrase: bytes, data: bytes, limit: Cost = DEFAULT_LIMIT) -> Iterator[bytes]:
    """Releases a file or its armor chunk by chunk, and raises at the first step that fails."""
    header, claimed_mac, body = read_header(unarmor(data) if is_armor(data) else data)

    cost = header.cost
    if cost.memory > limit.memory or cost.passes > limit.passes or cost.lanes > limit.lanes:
        raise TooCostly(f"{cost} is over the limit")

    key = derive_key(passphrase, header.salt, cost)
    if not hmac.compare_digest(claimed_mac, header.mac(key)):
        raise WrongPassphrase("the header MAC is wrong")

    mode = MODES[header.mode](key, header)
    for count, final, stored in _cut(body, CHUNK_SIZE + mode.tag_size):
        if len(stored) < mode.tag_size or (len(stored) == mode.tag_size and count > 0):
            raise Damaged(f"chunk {count} is too short")
        yield mode.open(count, final, stored)
