"""A command waits for a non-blocking pipe or terminal, and leaves it non-blocking."""

import os
import signal
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from .program import CHEAP, DECRYPT, ENCRYPT, KEY, TIMEOUT, output, preloading, run, running
from .program import wait_until
from .reference import CHUNK, PASSPHRASE, cheap_key, noise
from .samples import UNIQUE

HASHED = (*ENCRYPT, "--mode=hashed", "--size=4")


def await_waiting(process):
    """Until the command sleeps in poll, which one that fails or spins never does."""
    wait_until(lambda: Path("waiting").exists() or process.poll() is not None)
    assert process.poll() is None


def run_with_late_input(call, data):
    reader, writer = os.pipe()
    os.set_blocking(reader, False)
    with open(reader, "rb") as source, open(writer, "wb") as sink, open("out", "wb") as out:
        with running(*call, stdin=source, stdout=out, env=preloading("waits")) as process:
            await_waiting(process)
            assert not os.get_blocking(reader)
            source.close()
            sink.write(data)
            sink.close()
            assert process.wait(TIMEOUT) == 0
    return Path("out").read_bytes()


@contextmanager
def waiting_for_room(call, stream):
    """Gives a command whose `stream` is a full pipe, that pipe, and the bytes that filled it."""
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    filling = 0
    with suppress(BlockingIOError):
        while True:
            filling += os.write(writer, bytes(4096))
    with open(reader, "rb") as source, open(writer, "wb") as sink:
        with running(*call, env=preloading("waits"), **{stream: sink}) as process:
            await_waiting(process)
            assert not os.get_blocking(writer)
            sink.close()
            yield process, source, filling


def run_with_late_reader(call, stream):
    with waiting_for_room(call, stream) as (process, source, filling):
        written = source.read()[filling:]
        return process.wait(TIMEOUT), written


@pytest.mark.parametrize(
    "call, data",
    [
        (["solve"], UNIQUE.encode()),
        (["key", *CHEAP, "--passphrase-file", "-"], PASSPHRASE),
        (["lab", "stats", "-"], b"c90fdaa22168c234" * 8),
    ],
    ids=["puzzles", "passphrase", "bits"],
)
def test_input_may_come_late(call, data):
    assert run_with_late_input(call, data) == run(*call, stdin=data).out


def test_a_message_may_be_larger_than_the_pipe():
    stored = run_with_late_input(HASHED, noise(4 * CHUNK))
    os.remove("waiting")
    assert run_with_late_input(DECRYPT, stored) == noise(4 * CHUNK)


@pytest.mark.parametrize(
    "call",
    [
        ["--help"],
        ["--version"],
        ["generate", *KEY, "--size=4", "--count=2000"],
        ["key", *KEY, "-o", "/dev/stdout"],
    ],
    ids=lambda call: call[0],
)
def test_results_may_be_read_late(call):
    assert run_with_late_reader(call, "stdout") == (0, output(*call))


@pytest.mark.parametrize("call", [[], ["solve", "missing"]], ids=["usage", "error"])
def test_messages_may_be_read_late(call):
    assert run_with_late_reader(call, "stderr") == (2, run(*call).err.encode())


def test_a_passphrase_that_is_made_up_may_be_read_late():
    status, said = run_with_late_reader(["key", *CHEAP, "--random", "-o", "key"], "stderr")
    passphrase = said.splitlines()[0].removeprefix(b"passphrase: ")
    assert (status, Path("key").read_bytes()) == (0, cheap_key(passphrase))


def test_a_reader_that_leaves_ends_the_wait():
    with waiting_for_room(["--help"], "stdout") as (process, source, _):
        source.close()
        assert process.wait(TIMEOUT) == -signal.SIGPIPE


def test_a_message_may_be_typed_late(terminal):
    os.set_blocking(terminal.slave, False)
    await_waiting(terminal.start(*HASHED, attach=["stdin"], env=preloading("waits")).process)
    assert output(*DECRYPT, stdin=terminal.type(b"hello\r\x04").finish().out) == b"hello\n"
