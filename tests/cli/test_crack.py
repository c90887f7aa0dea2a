"""`lab crack` on files as encrypt writes them, and on templates and lists as people save them."""

import json
from functools import cache
from pathlib import Path

import pytest

from .program import ENCRYPT, KEY, error, output, run
from .reference import PASSPHRASE

# At 25x25 a block has 78 bytes and a bit, so this is one block and a part of a second.
LETTER = (
    b"Dear Bob,\nthe PIN is 3111.\nTell nobody, and burn this when\n"
    b"you have read it twice.\nAlice\n"
)
TEMPLATE = LETTER.replace(b"3111", b"????")
DIGITS = ("--alphabet", "0-9")
TAG = 32


@cache
def header_and_keystream(size):
    empty = output(*ENCRYPT, "--mode=mask", "--size", size)
    return empty[:-TAG], output("keystream", *KEY, "--size", size, "--bytes=400", "--format=raw")


def seal(message, size=25):
    """A file whose masks are the same in each run. An attacker cannot check its tag."""
    header, keystream = header_and_keystream(size)
    Path("sealed").write_bytes(
        header + bytes(a ^ b for a, b in zip(message, keystream)) + bytes(TAG)
    )


def crack(template, *options):
    Path("template").write_bytes(template)
    return run("lab", "crack", "sealed", "--template", "template", *options)


def test_a_pin_is_found_in_an_armored_file_of_the_usual_size():
    letter = (LETTER * 4)[:328]
    Path("sealed").write_bytes(output(*ENCRYPT, "--mode=mask", "--armor", stdin=letter))
    result = crack(letter.replace(b"3111", b"????", 1), "--format=json")
    report = json.loads(result.out)
    assert result.status == 0 and report["complete"] and report["checked_bytes"] == 300
    assert letter.decode() in report["messages"] and len(report["messages"]) < 100


@pytest.mark.parametrize(
    "template, note",
    [
        (TEMPLATE, "bytes 79 to 89 are not checked"),
        (LETTER, "not checked"),
        (b"\xef\xbb\xbf" + TEMPLATE.replace(b"\n", b"\r\n"), "order mark, with LF line ends"),
        (TEMPLATE.replace(b"\n", b"\r"), "with LF line ends"),
        (TEMPLATE.decode().encode("utf-16"), "as UTF-8"),
        (TEMPLATE[:-1], "with a final newline"),
        (TEMPLATE + b"\n", "without its final newline"),
    ],
    ids=["clean", "guess", "windows", "cr", "utf16", "no-newline", "two-newlines"],
)
def test_the_output_is_the_message_however_the_template_was_saved(template, note):
    seal(LETTER)
    result = crack(template, *DIGITS)
    assert (result.status, result.out) == (0, LETTER) and note in result.err


def test_a_message_with_crlf_and_a_question_mark():
    letter = LETTER.replace(b"\n", b"\r\n").replace(b"Bob,", b"Bob?")
    seal(letter)
    result = crack(TEMPLATE.replace(b"Bob,", b"Bob?"), *DIGITS)
    assert (result.status, result.out) == (0, letter)
    assert "CRLF line ends" in result.err and "stand for itself" in result.err


def test_a_short_template_is_a_known_start_and_the_result_is_private():
    seal(LETTER)
    result = crack(TEMPLATE[:80], *DIGITS, "-o", "found")
    assert result.status == 0 and "only the first 80 of 89" in result.err
    assert Path("found").read_bytes() == LETTER[:80] and Path("found").stat().st_mode & 0o77 == 0


@pytest.mark.parametrize(
    "template, status, reason",
    [
        (TEMPLATE.replace(b"nobody", b"Malory"), 1, "nothing fits in block 1 (bytes 1 to 79)"),
        (LETTER.replace(b"3111", b"3110"), 1, "nothing fits in block 1"),
        (TEMPLATE + b"PS", 1, "the message has 89 bytes, but the template has 91"),
        (TEMPLATE[:40], 3, "40 bytes are too few"),
        (b"?" * 89, 3, "79 unknown bytes"),
        (b"", 2, "the template is empty"),
    ],
    ids=["wrong", "wrong-guess", "long", "short", "blank", "empty"],
)
def test_a_failure_gives_its_reason_and_no_file(template, status, reason):
    seal(LETTER)
    assert reason in crack(template, *DIGITS, "-o", "found").error(status)
    assert not Path("found").exists()


def test_what_cannot_be_pinned_is_not_guessed():
    seal(LETTER)
    result = crack(TEMPLATE.replace(b"Alice", b"A???e"), *DIGITS)
    assert (result.status, result.out) == (3, LETTER.replace(b"Alice", b"A???e"))
    assert "too short to pin" in result.err


@pytest.mark.parametrize(
    "template", [TEMPLATE, b"\xef\xbb\xbf" + TEMPLATE[:80]], ids=["as-is", "bom"]
)
def test_a_search_that_is_cut_short_is_undecided(template):
    seal(LETTER)
    result = crack(template, "--timeout=0.000000001")
    assert (result.status, result.out) == (3, b"") and "gave up on block 1" in result.err


def test_all_that_fit_are_listed_whatever_their_bytes():
    seal(b"\0\xff", size=4)
    any_byte = ("--alphabet", r"\x00-\xff")
    report = json.loads(crack(b"\0?", *any_byte, "--format=json").out)
    messages = [bytes.fromhex(message) for message in report["messages_hex"]]
    assert b"\0\xff" in messages and len(messages) > 1 and report["complete"]
    assert report["messages"] == [message.decode(errors="replace") for message in messages]

    listed = crack(b"\0?", *any_byte).out
    assert listed.count(b"==> message ") == len(messages) and all(m in listed for m in messages)
    result = crack(b"??", *any_byte, "--limit=2", "--format=json")
    assert result.status == 3 and not json.loads(result.out)["complete"]
    assert "may be missing" in result.err and "which is true" not in result.err


def test_control_characters_do_not_reach_a_terminal(terminal):
    letter = LETTER.replace(b"Dear", b"\x1b[2J")
    seal(letter)
    Path("template").write_bytes(letter)
    terminal.start("lab", "crack", "sealed", "--template=template", attach=["stdout"])
    result = terminal.finish()
    assert result.status == 2 and "use -o FILE" in result.err and b"\x1b" not in terminal.screen


@pytest.mark.parametrize("mode", ["whitened", "hashed"])
def test_the_other_modes_fall_only_to_a_word_list(mode):
    Path("sealed").write_bytes(output(*ENCRYPT, "--mode", mode, "--size=4", stdin=LETTER))
    assert f"{mode} mode" in crack(TEMPLATE).error(1)
    assert f"{mode} mode" in error("lab", "crack", "sealed", status=1)
    words = b"\xef\xbb\xbf" + PASSPHRASE + b"\r\nother\r\n"
    assert run("lab", "crack", "sealed", "--wordlist=-", stdin=words).out == PASSPHRASE + b"\n"


def test_a_word_list_may_have_empty_and_invalid_lines():
    seal(b"", size=4)
    wrong = b"\n\nnul\0\n" + b"x" * 5000 + b"\n" + b"\n" * 1100 + b"wrong\n" * 9
    call = ("lab", "crack", "sealed", "--wordlist=-", "--format=json")
    for words, status, passphrase in (wrong, 1, None), (wrong + PASSPHRASE, 0, PASSPHRASE.decode()):
        result = run(*call, stdin=words)
        report = json.loads(result.out)
        assert (result.status, report["passphrase"]) == (status, passphrase)
        assert (report["tried"], report["invalid"]) == (10 - status, 2)


def test_spaces_around_a_passphrase_are_named_as_a_doubt():
    seal(b"", size=4)
    result = run("lab", "crack", "sealed", "--wordlist=-", stdin=b"a b\n" + PASSPHRASE + b" \n")
    assert result.status == 1 and "spaces at their ends: 1" in result.err


def test_a_costly_header_is_refused_before_any_guess():
    header, _ = header_and_keystream(4)
    Path("sealed").write_bytes(header.replace(b"kdf-passes=1", b"kdf-passes=17") + bytes(TAG))
    call = ("lab", "crack", "sealed", "--wordlist=phrase")
    assert "--no-kdf-limit" in run(*call).err
    assert "not in the list (1 tried)" in error(*call, "--no-kdf-limit", status=1)


def test_runs_are_named_by_their_bytes():
    seal(LETTER[:64] + bytes(96) + LETTER[:32] + b" " * 64, size=16)
    assert run("lab", "crack", "sealed").out.decode().splitlines() == [
        "bytes 65 to 160 are 0x00",
        "bytes 193 to 256 are 0x20 ' '",
    ]
    report = json.loads(run("lab", "crack", "sealed", "--format=json").out)
    assert report["runs"][0] == {"offset": 64, "length": 96, "byte": 0}
    seal(LETTER, size=16)
    assert "no run" in error("lab", "crack", "sealed", status=1)


@pytest.mark.slow
def test_a_block_is_checked_across_the_end_of_a_chunk():
    message = bytes(65536 - 40) + b"A" * 120
    Path("sealed").write_bytes(output(*ENCRYPT, "--mode=mask", "--size=6", stdin=message))
    assert crack(message).out == message
