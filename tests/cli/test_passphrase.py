"""The ways in which other tools lock people out, for each way of giving a passphrase."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path

import pytest

from .program import CHEAP, DECRYPT, ENCRYPT, PHRASE, error, output, run
from .reference import cheap_key, each_vector, given, key_options

ENCODINGS = [
    (b"", "utf-8"),
    (BOM_UTF8, "utf-8"),
    (BOM_UTF16_LE, "utf-16-le"),
    (BOM_UTF16_BE, "utf-16-be"),
]
REFUSALS = {
    "Empty": "empty",
    "InvalidUtf8": "invalid UTF-8",
    "Nul": "NUL",
    "SeveralLines": "several lines",
    "Unassigned": "unassigned",
    "TooLong": "4096 bytes",
    "InvalidCost": "8 KiB",
}


def key_of_file(content, *options):
    Path("phrase").write_bytes(content)
    return run("key", *PHRASE, *(options or CHEAP))


@pytest.fixture(params=["file", "stdin", "argument", "prompt"])
def key_of(request, terminal):
    """Runs `key` on a passphrase."""
    return {
        "file": lambda phrase: key_of_file(phrase + b"\n"),
        "stdin": lambda phrase: run("key", *CHEAP, "--passphrase-file", "-", stdin=phrase),
        "argument": lambda phrase: run("key", *CHEAP, "--passphrase", phrase),
        "prompt": lambda phrase: terminal.start("key", *CHEAP).answer(phrase + b"\r").finish(),
    }[request.param]


@each_vector("key")
def test_published_keys(case):
    # The file gets a byte order mark of its own, so that one in the passphrase is kept.
    result = key_of_file(BOM_UTF8 + given(case, "passphrase"), *key_options(case))
    assert (result.status, result.out.decode()) == (0, case["output"]["key"] + "\n")


@each_vector("key", "invalid")
def test_published_refusals(case):
    message = key_of_file(given(case, "passphrase"), *key_options(case)).error()
    assert REFUSALS[case["flags"][0]] in message


@pytest.mark.parametrize(
    "typed, normal",
    [
        ("gr\u00fcn", "gr\u00fcn"),
        ("gru\u0308n", "gr\u00fcn"),
        ("\u1112\u1161\u11ab\u1100\u1173\u11af", "\ud55c\uae00"),
        ("-Case  and\ttabs \ufb01", "-Case  and\ttabs \ufb01"),
        ("x" * 4095 + "y", "x" * 4095 + "y"),
        ("\u1112\u1161\u11ab" * 1365 + "y", "\ud55c" * 1365 + "y"),
    ],
    ids=["composed", "decomposed", "Hangul", "kept as it is", "4096 bytes", "4096 bytes in NFC"],
)
def test_the_key_is_that_of_the_normal_form(key_of, typed, normal):
    assert key_of(typed.encode()).success() == cheap_key(normal.encode())


@pytest.mark.parametrize("phrase", [" pw", "pw ", "pw\t", "pw\u00a0", " "])
def test_a_space_at_either_end_counts_with_a_warning(key_of, phrase):
    result = key_of(phrase.encode())
    assert (result.status, result.out) == (0, cheap_key(phrase.encode()))
    [warning] = result.remarks
    assert "warning" in warning and "space" in warning


@pytest.mark.parametrize(
    "phrase, flag",
    [
        pytest.param(b"", "Empty", id="empty"),
        pytest.param(b"hunter\xfc", "InvalidUtf8", id="Latin-1"),
        pytest.param(b"hunter\xe2\x82", "InvalidUtf8", id="half a character"),
        pytest.param(b"hunter\xf4\x90\x80\x80", "InvalidUtf8", id="past Unicode"),
        pytest.param("hunter\U00050000".encode(), "Unassigned", id="empty plane"),
        pytest.param("hunter\uffff".encode(), "Unassigned", id="noncharacter"),
        pytest.param(b"hunter\ntwo", "SeveralLines", id="LF"),
        pytest.param(b"hunter\r\ntwo", "SeveralLines", id="CRLF"),
        pytest.param(b"hunter".ljust(4097, b"x"), "TooLong", id="4097 bytes"),
        pytest.param("\u20ac".encode() * 1366, "TooLong", id="1366 characters"),
        pytest.param("\u0958".encode() * 683, "TooLong", id="grows in NFC"),
        pytest.param("\u20ac".encode() * 25000, "TooLong", id="75000 bytes"),
    ],
)
def test_a_bad_passphrase_is_refused_by_name_and_not_repeated(key_of, phrase, flag):
    message = key_of(phrase).error()
    assert REFUSALS[flag] in message and "hunter" not in message


@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
@pytest.mark.parametrize("mark, encoding", ENCODINGS)
def test_a_file_may_be_saved_in_any_usual_way(mark, encoding, ending):
    # U+010A and U+0A0A hold the byte of LF in UTF-16, and the key needs a surrogate pair.
    phrase = "gr\u00fcn \U0001f511 \u010a\u0a0a"
    content = mark + (phrase + ending).encode(encoding)
    assert key_of_file(content).success() == cheap_key(phrase.encode())


@pytest.mark.parametrize("mark, encoding", ENCODINGS)
def test_the_limit_does_not_count_how_a_file_was_saved(mark, encoding):
    longest, too_long = (mark + ("x" * size + "\r\n").encode(encoding) for size in (4096, 4097))
    assert key_of_file(longest).success() == cheap_key(b"x" * 4096)
    assert "4096 bytes" in key_of_file(too_long).error()


@pytest.mark.parametrize(
    "content, why",
    [
        (b"pw\n\n", "several lines"),
        (b"pw\r\n\r\n", "several lines"),
        (b"\npw", "several lines"),
        (b"pw\r", "several lines"),
        (b"pw\0", "NUL"),
        ("pw".encode("utf-16-le"), "NUL"),
        (BOM_UTF8 + b"\r\n", "empty"),
        (BOM_UTF16_LE, "empty"),
        (BOM_UTF16_LE + b"p\0w", "invalid UTF-16"),
        (BOM_UTF16_LE + b"p\0\x3d\xd8", "invalid UTF-16"),
        (BOM_UTF16_BE + b"\xd8\x3d\0p", "invalid UTF-16"),
        (BOM_UTF16_BE + b"\xdd\x11", "invalid UTF-16"),
    ],
)
def test_a_bad_file_is_named_and_not_repaired(content, why):
    message = key_of_file(content).error()
    assert message.startswith("passdoku: phrase: ") and why in message


def test_only_one_byte_order_mark_is_dropped():
    result = key_of_file(BOM_UTF8 * 2 + b"pw")
    assert (result.status, result.out) == (0, cheap_key(BOM_UTF8 + b"pw"))
    [warning] = result.remarks
    assert "byte order mark" in warning


@pytest.mark.parametrize(
    "path, why", [("missing", "No such file"), (".", "directory"), ("/dev/zero", "4096 bytes")]
)
def test_what_is_no_passphrase_file_is_refused(path, why):
    message = error("key", "--passphrase-file", path)
    assert message.startswith(f"passdoku: {path}: ") and why in message


@pytest.mark.parametrize(
    "salt, why",
    [(b"a\nb", "several lines"), (b"\xef\xbf\xbf", "unassigned"), (b"x" * 4097, "4096 bytes")],
    ids=["lines", "unassigned", "long"],
)
def test_a_salt_is_held_to_the_same_rules(salt, why):
    message = error("key", *PHRASE, "--salt", salt)
    assert "the salt" in message and why in message


def test_a_file_encrypted_on_one_system_opens_on_another():
    Path("phrase").write_bytes("gru\u0308n\n".encode())
    stored = output(*ENCRYPT, "--size", 4, stdin=b"hello")
    Path("phrase").write_bytes(BOM_UTF16_LE + "gr\u00fcn\r\n".encode("utf-16-le"))
    assert output(*DECRYPT, stdin=stored) == b"hello"


@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
def test_one_pipe_cannot_bring_both_the_passphrase_and_the_message(name):
    # The passphrase would swallow the message, and an empty one be encrypted.
    call = ("encrypt", *CHEAP, "--passphrase-file", name)
    assert "standard input" in error(*call, stdin=b"Meet me at dawn.\n")
