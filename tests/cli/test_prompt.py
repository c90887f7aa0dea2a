import signal
from pathlib import Path
from subprocess import PIPE

import pytest

from .program import CHEAP, DECRYPT, ENCRYPT, PROGRAM, error, output, snapshot
from .reference import PASSPHRASE, cheap_key, noise

LINE = PASSPHRASE + b"\r"
SMALL = ("encrypt", *CHEAP, "--size", 4)


def piped(terminal, data, *call):
    terminal.start(*call, stdin=PIPE)
    terminal.process.stdin.write(data)
    terminal.process.stdin.close()
    return terminal


def test_the_passphrase_is_hidden_and_the_terminal_restored(terminal):
    before = terminal.settings
    assert terminal.echoes
    assert terminal.start("key", *CHEAP).answer(LINE).finish().success() == cheap_key(PASSPHRASE)
    assert terminal.screen == b"Passphrase: \r\n"
    assert terminal.settings == before


def test_a_tour_asks_only_if_an_option_needs_a_key(terminal):
    assert terminal.start("tour").finish().success() == output("tour")
    assert terminal.screen == b""
    keyed = terminal.start("tour", *CHEAP).answer(LINE).finish().success()
    assert keyed == output("tour", *CHEAP, "--passphrase", PASSPHRASE)


def test_encrypt_asks_twice_while_the_message_comes_through_a_pipe(terminal):
    stored = piped(terminal, b"hello", *SMALL).answer(LINE).answer(LINE).finish().success()
    assert terminal.screen == b"New passphrase: \r\nNew passphrase again: \r\n"
    assert output(*DECRYPT, stdin=stored) == b"hello"


def test_decrypt_asks_once_while_the_file_comes_through_a_pipe(terminal):
    stored = output(*ENCRYPT, "--size", 4, stdin=b"hello")
    assert piped(terminal, stored, "decrypt").answer(LINE).finish().success() == b"hello"
    assert terminal.screen == b"Passphrase: \r\n"


@pytest.mark.parametrize("again", [b"open sesamy", b"open sesam", b"open sesame ", b""])
def test_two_passphrases_that_differ_encrypt_nothing(terminal, again):
    terminal.start(*SMALL, "-o", "out").answer(LINE).answer(again + b"\r")
    assert "differ" in terminal.finish().error()
    assert terminal.echoes and snapshot().keys() == {"phrase"}


def test_two_spellings_of_one_passphrase_do_not_differ(terminal):
    piped(terminal, b"hello", *SMALL).answer("\u00fc\r".encode()).answer("u\u0308\r".encode())
    stored = terminal.finish().success()
    Path("phrase").write_bytes("\u00fc".encode())
    assert output(*DECRYPT, stdin=stored) == b"hello"


@pytest.mark.parametrize(
    "keys",
    [
        b"open sesamy\x7fe",
        b"open sesamy\be",
        b"\x7f\x7fopen sesame",
        "open sesam\u00e9\U0001f511\x7f\x7fe".encode(),
        b"all wrong\x15open sesame",
        b"open barley  \x17sesame",
        pytest.param(b"x" * 20000 + b"\x15open sesame", id="too long, then Ctrl-U"),
    ],
)
def test_the_erase_keys_work(terminal, keys):
    result = terminal.start("key", *CHEAP).answer(keys + b"\r").finish()
    assert result.success() == cheap_key(PASSPHRASE)


def test_erasing_from_a_line_that_overflowed_never_cuts_it_short(terminal):
    terminal.start("key", *CHEAP).answer(b"x" * 20000 + b"\x7f" * 15000 + b"\r")
    assert "too long" in terminal.finish().error()


@pytest.mark.parametrize("keys, why", [(b"a\0b\r", "NUL"), (b"\x04", "empty")])
def test_keys_that_make_no_passphrase(terminal, keys, why):
    assert why in terminal.start("key", *CHEAP).answer(keys).finish().error()
    assert terminal.echoes


def test_a_pasted_line_may_end_in_crlf(terminal):
    result = terminal.start("key", *CHEAP).answer(PASSPHRASE + b"\r\n").finish()
    assert result.success() == cheap_key(PASSPHRASE)


def test_a_line_that_ends_in_crlf_does_not_answer_the_second_question_too(terminal):
    pasted = PASSPHRASE + b"\r\n"
    stored = piped(terminal, b"hello", *SMALL).answer(pasted).answer(pasted).finish().success()
    assert output(*DECRYPT, stdin=stored) == b"hello"


def test_a_pasted_second_line_is_refused_and_does_not_reach_the_shell(terminal):
    terminal.start("key", *CHEAP).answer(b"first\rsecond\r")
    assert "several lines" in terminal.finish().error()
    # As the next reader of the terminal, encrypt stands in for the shell.
    terminal.start(*ENCRYPT, "--size", 4, attach=["stdin"]).type(b"\x04")
    assert output(*DECRYPT, stdin=terminal.finish().out) == b""


@pytest.mark.parametrize("answers", [[b"half"], [LINE, b"half"]], ids=["first", "second"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_restores_the_echo(terminal, answers, number):
    before = terminal.settings
    terminal.start(*SMALL, "-o", "out")
    for keys in answers:
        terminal.answer(keys)
    assert not terminal.echoes
    if number == signal.SIGINT:
        terminal.type(b"\x03")
    else:
        terminal.process.send_signal(number)
    assert terminal.finish().status == -number
    assert terminal.settings == before
    assert b"half" not in terminal.screen and snapshot().keys() == {"phrase"}


@pytest.mark.parametrize("command", ["key", "generate", "encrypt", "keystream --bytes 1"])
def test_without_a_terminal_the_input_is_not_taken_for_a_passphrase(command):
    assert "--passphrase-file" in error(*command.split(), stdin=b"pw\npw\n")


@pytest.mark.parametrize(
    "call, status",
    [
        ("generate --size 7", 2),
        ("generate --key-check xyz", 2),
        ("generate -o phrase", 2),
        ("tour --number 2 --board 4", 1),
        ("tour --number 2 --reveal missing", 2),
        ("key --kdf-memory 7", 2),
        ("encrypt missing", 2),
        ("encrypt -o missing/out", 2),
        ("decrypt phrase", 1),
    ],
)
def test_nobody_is_asked_for_a_call_that_must_fail(terminal, call, status):
    terminal.start(*call.split()).finish().error(status)
    assert terminal.screen == b""


def test_a_message_may_be_typed_after_the_passphrase(terminal):
    terminal.start(*SMALL, attach=["stdin", "stderr"]).answer(LINE).answer(LINE)
    stored = terminal.expect(b"Ctrl-D").type(b"hello\r\x04").finish().success()
    assert output(*DECRYPT, stdin=stored) == b"hello\n"


@pytest.mark.parametrize("size", [5, 20000])
def test_armor_may_be_pasted_before_the_passphrase(terminal, size):
    armor = output(*ENCRYPT, "--size", 4, "--armor", stdin=noise(size))
    terminal.start("decrypt", attach=["stdin"]).type(armor + b"\x04").answer(LINE)
    result = terminal.finish()
    assert (result.status, result.out) == (0, noise(size)), result.err


@pytest.mark.parametrize("call", [ENCRYPT, DECRYPT, ["inspect"]], ids=lambda call: call[0])
def test_a_command_that_waits_for_typed_input_says_so(terminal, call):
    assert "Ctrl-D" in terminal.start(*call, attach=["stdin"]).type(b"\x04").finish().err


def test_an_arrow_key_counts_with_a_warning(terminal):
    result = terminal.start("key", *CHEAP).answer(b"ab\x1b[Dc\r").finish()
    assert result.out == cheap_key(b"ab\x1b[Dc")
    assert "control character" in result.err


def test_a_terminal_is_no_passphrase_file_since_it_would_echo(terminal):
    terminal.start("key", "--passphrase-file", "-", attach=["stdin"])
    assert "is a terminal" in terminal.finish().error()


def test_a_pasted_line_that_the_terminal_cut_is_refused(terminal):
    terminal.start(*ENCRYPT, "--size", 4, attach=["stdin"]).type(b"x" * 6000 + b"\r\x04")
    result = terminal.finish()
    assert (result.status, result.out) == (2, b"")
    assert "cuts a line short" in result.err


def test_two_commands_in_a_pipeline_ask_in_turn(terminal):
    output(*ENCRYPT, "--size", 4, "-o", "old", stdin=b"hello")
    before = terminal.settings
    script = '"$0" decrypt old | "$0" encrypt --size 4 --kdf-memory 8 -o new'
    terminal.start(args=["sh", "-c", script, PROGRAM], attach=["stderr"])
    for _ in range(3):
        terminal.expect(rb"[Pp]assphrase( again)?: ")
        asks_for_new = b"New" in terminal.screen.splitlines()[-1]
        terminal.type(b"fresh words\r" if asks_for_new else LINE)
    terminal.finish().success()
    assert b"fresh" not in terminal.screen and terminal.settings == before
    Path("phrase").write_bytes(b"fresh words")
    assert output(*DECRYPT, "new") == b"hello"
