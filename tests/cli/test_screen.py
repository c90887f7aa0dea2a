"""What a terminal is shown, and what it is spared."""

import re
import signal
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest

from .program import DECRYPT, ENCRYPT, ENDLESS, ENVIRONMENT, KEY, TIMEOUT, output, running
from .reference import CHUNK, file_of_zeros

BAR = rb"\r\[[# ]+\] +\d+%, [\d.]+ (s|min|h|days) left"


def decrypt_to(terminal, message):
    Path("stored").write_bytes(output(*ENCRYPT, "--mode=hashed", "--size=4", stdin=message))
    return terminal.start(*DECRYPT, "stored", attach=["stdout"]).finish()


@pytest.mark.parametrize(
    "call, hint",
    [
        (ENCRYPT, "--armor"),
        ((*ENCRYPT, "-o", "/dev/tty"), "--armor"),
        (("keystream", *KEY, "--bytes", 9, "--format", "raw"), "--format hex"),
    ],
)
def test_binary_output_is_refused(terminal, call, hint):
    assert hint in terminal.start(*call, attach=["stdout"]).finish().error()
    assert terminal.screen == b""


@pytest.mark.parametrize(
    "message", [b"a\0", b"\x1b[2Jcleared", b"\xc2\x9b2J", b"\xff" * 9, b"\xc3"]
)
def test_a_binary_message_is_not_decrypted_to_a_terminal(terminal, message):
    assert "-o FILE" in decrypt_to(terminal, message).error()
    assert terminal.screen in (b"", b"a")


@pytest.mark.parametrize(
    "message",
    ["gr\u00fcn\t\U0001f511\r\n", "", "x" * (CHUNK - 2) + "\U0001f511\n"],
    ids=["short", "empty", "a character across two chunks"],
)
def test_a_text_is_decrypted_to_a_terminal(terminal, message):
    decrypt_to(terminal, message.encode()).success()
    assert terminal.screen.decode() == message.replace("\n", "\r\n")


def test_armor_can_be_copied_from_the_screen(terminal):
    terminal.start(*ENCRYPT, "--armor", "phrase", attach=["stdout"]).finish().success()
    assert output(*DECRYPT, stdin=terminal.screen) == Path("phrase").read_bytes()


@pytest.mark.parametrize("call", [("generate", *KEY), ("keystream", *KEY, "--bytes", 9)])
def test_under_no_color_the_screen_shows_what_a_pipe_gets(terminal, call):
    terminal.start(*call, attach=["stdout"], env=ENVIRONMENT | {"NO_COLOR": "1"})
    terminal.finish().success()
    assert terminal.screen.replace(b"\r\n", b"\n") == output(*call)


@pytest.mark.parametrize(
    "call",
    [
        ("generate", *KEY, "--count", ENDLESS),
        ("keystream", *KEY, "--size=16", "--bytes", ENDLESS),
        (*ENCRYPT, "--size=16", "large"),
        (*DECRYPT, "large"),
    ],
    ids=lambda call: call[0],
)
def test_long_work_shows_the_time_left_on_a_terminal_and_nothing_in_a_pipe(terminal, call):
    Path("large").write_bytes(file_of_zeros(128, "4x4"))
    # The piped twin starts first, so it has worked for longer when the other draws its bar.
    with running(*call, "--jobs", 1, stdout=DEVNULL) as piped:
        terminal.start(*call, "--jobs", 1, attach=["stderr"], stdout=DEVNULL)
        terminal.expect(BAR).expect(BAR)
        piped.terminate()
        _, said = piped.communicate(timeout=TIMEOUT)
    assert piped.returncode == -signal.SIGTERM
    assert re.fullmatch(rb"(passdoku: [^\r\n]*(EXPERIMENTAL|is fast)[^\r\n]*\n)*", said)


def test_a_pipe_of_unknown_length_shows_the_bytes_done_and_wipes_them_at_the_end(terminal):
    terminal.start(*ENCRYPT, "--mode=hashed", attach=["stderr"], stdin=PIPE, stdout=DEVNULL)
    feed = terminal.process.stdin
    terminal.expect(rb"\r\d+ bytes, \d+ bytes/s", meanwhile=lambda: feed.write(bytes(CHUNK)))
    feed.close()
    terminal.finish().success()
    *_, last, wiped, rest = terminal.screen.split(b"\r")
    assert (wiped, rest) == (b" " * len(last), b"")
