"""Section 7.1: the header of an encrypted file."""

import re
from dataclasses import dataclass

from .box import NUMBER, Box, parse_box
from .errors import Damaged, Refused
from .key import Cost
from .recipe import keyed_hash, seed

FIRST_LINE = "passdoku/1 EXPERIMENTAL toy cipher, not for real secrets"

_SPELLING = re.compile(
    (
        f"{FIRST_LINE}\n"
        "mode=(whitened|hashed|mask)\n"
        f"box=({NUMBER}x{NUMBER})\n"
        f"kdf-memory=({NUMBER})\n"
        f"kdf-passes=({NUMBER})\n"
        f"kdf-lanes=({NUMBER})\n"
        "salt=([0-9a-f]{32})\n"
        "mac=([0-9a-f]{64})\n"
    ).encode("ascii")
)


def subkey(key: bytes, use: str) -> bytes:
    return seed(key, f"passdoku/1 file use={use}")


@dataclass(frozen=True)
class Header:
    mode: str
    box: Box
    cost: Cost
    salt: bytes

    def mac(self, key: bytes) -> bytes:
        # There is one valid spelling, so these are also the very bytes that a reader saw.
        return keyed_hash(subkey(key, "header"), self._seven_lines())

    def spell(self, key: bytes) -> bytes:
        return self._seven_lines() + f"mac={self.mac(key).hex()}\n".encode("ascii")

    def _seven_lines(self) -> bytes:
        return (
            f"{FIRST_LINE}\n"
            f"mode={self.mode}\n"
            f"box={self.box}\n"
            f"kdf-memory={self.cost.memory}\n"
            f"kdf-passes={self.cost.passes}\n"
            f"kdf-lanes={self.cost.lanes}\n"
            f"salt={self.salt.hex()}\n"
        ).encode("ascii")


def read_header(file: bytes) -> tuple[Header, bytes, bytes]:
    """The header, the MAC that it claims, and the rest of the file."""
    match = _SPELLING.match(file)
    if not match:
        raise Damaged("the header is misspelled")
    mode, box, memory, passes, lanes, salt, mac = (part.decode() for part in match.groups())
    try:
        cost = Cost(int(memory), int(passes), int(lanes))
        header = Header(mode, parse_box(box), cost, bytes.fromhex(salt))
    except Refused as error:
        raise Damaged(str(error)) from error
    return header, bytes.fromhex(mac), file.removeprefix(match[0])
