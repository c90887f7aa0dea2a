"""Section 7.5: a file as text."""

import base64
import binascii
import re

from .errors import Damaged

BEGIN = "-----BEGIN EXPERIMENTAL PASSDOKU FILE-----"
END = "-----END EXPERIMENTAL PASSDOKU FILE-----"
BLANKS = " \t\r\n"
BYTE_ORDER_MARKS = {b"\xef\xbb\xbf": "utf-8", b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}


def armor(file: bytes) -> bytes:
    lines = [BEGIN, *re.findall(".{1,64}", base64.b64encode(file).decode("ascii")), END]
    return "".join(line + "\n" for line in lines).encode("ascii")


def is_armor(data: bytes) -> bool:
    return len(data) > 0 and data[0] in b"-\xef\xfe\xff" + BLANKS.encode("ascii")


def unarmor(data: bytes) -> bytes:
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        raise Damaged("the armor is not text") from error
    begin, end = _without_blanks(BEGIN), _without_blanks(END)
    match = re.fullmatch(f"{begin}([A-Za-z0-9+/=]*){end}", _without_blanks(text))
    if not match:
        raise Damaged("the armor is not base64 between a begin line and an end line")
    encoded = match[1].encode("ascii")
    try:
        file = base64.b64decode(encoded)
    except binascii.Error as error:
        raise Damaged("the base64 is cut short") from error
    # Python forgives stray padding and unused bits. Only the one right spelling comes back alike.
    if base64.b64encode(file) != encoded:
        raise Damaged("the base64 has stray padding or unused bits that are set")
    return file


def _without_blanks(text: str) -> str:
    return re.sub(f"[{BLANKS}]", "", text)


def _decode(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.removeprefix(mark).decode(encoding)
    return data.decode("ascii")
