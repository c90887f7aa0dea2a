"""-o never loses what was there, and leaves nothing half written."""

import os
import signal
import stat
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE

import pytest

from .program import DECRYPT, ENCRYPT, ENDLESS, KEY, PHRASE, TIMEOUT
from .program import capped, each_file_system, error, output, preloading, run, running
from .program import snapshot, wait_until
from .reference import CHUNK, file_of_zeros, noise

CALLS = {
    "generate": ("generate", *KEY),
    "tour": ("tour",),
    "key": ("key", *KEY),
    "keystream": ("keystream", *KEY, "--bytes", 50, "--size", 4),
    "encrypt": (*ENCRYPT, "--mode", "hashed", "--size", 4, "in"),
    "decrypt": (*DECRYPT, "in"),
    "inspect": ("inspect", *PHRASE, "--block", 1, "in"),
    "show": ("vectors", "show", *KEY),
}
each_command = pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
each_reader = pytest.mark.parametrize("call", [ENCRYPT, DECRYPT, ["inspect"]], ids=lambda c: c[0])


@pytest.fixture(autouse=True)
def input_and_old_output(in_own_folder):
    """An input that suits every command, and an older output."""
    Path("in").write_bytes(output(*ENCRYPT, "--mode=hashed", "--size=4", stdin=noise(2 * CHUNK)))
    Path("old").write_bytes(b"precious")


def mode_of(name):
    return stat.S_IMODE(os.stat(name).st_mode)


@each_command
def test_a_file_is_replaced_only_with_force(call):
    before = snapshot()
    message = error(*call, "-o", "old")
    assert "old" in message and "--force" in message
    assert snapshot() == before

    assert output(*call, "--output", "old", "--force") == b""
    after = snapshot()
    written = after["old"]
    assert after == before | {"old": written}
    if call[0] == "encrypt":
        assert output(*DECRYPT, stdin=written) == before["in"]
    else:
        assert written == output(*call)


@each_reader
@pytest.mark.parametrize("name", ["in", "./in", "hard", "soft"])
def test_the_input_is_never_replaced(call, name):
    os.link("in", "hard")
    os.symlink("in", "soft")
    before = snapshot()
    assert "input" in error(*call, "in", "-o", name, "--force")
    assert "input" in error(*call, name, "-o", "in", "--force")
    with open("in", "rb") as source:
        assert "input" in error(*call, "-o", name, "--force", stdin=source)
    assert snapshot() == before


@each_reader
def test_the_input_is_never_appended_to(call):
    before = snapshot()
    with open("in", "ab") as appended:
        assert "input" in error(*call, "in", stdout=appended)
    assert snapshot() == before


@pytest.mark.parametrize(
    "call", ["generate", "tour", "key", "encrypt in", "decrypt in", "vectors show"]
)
def test_the_passphrase_file_is_never_replaced(call):
    os.symlink("phrase", "soft")
    before = snapshot()
    for name in "phrase", "soft":
        assert "passphrase file" in error(*call.split(), *PHRASE, "-o", name, "--force")
    assert snapshot() == before


def test_force_writes_through_a_link():
    os.symlink("old", "soft")
    output(*CALLS["key"], "-o", "soft", "--force")
    assert os.readlink("soft") == "old"
    assert Path("old").read_bytes() == output(*CALLS["key"])


def test_a_dangling_link_counts_as_a_file():
    os.symlink("nowhere", "soft")
    assert "--force" in error(*CALLS["key"], "-o", "soft")
    assert os.readlink("soft") == "nowhere" and not Path("nowhere").exists()


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_a_named_pipe_is_written_to_and_not_replaced(force):
    os.mkfifo("fifo")
    with open(os.open("fifo", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        output(*CALLS["key"], "-o", "fifo", *force)
        assert reader.read() == output(*CALLS["key"])
    assert Path("fifo").is_fifo()


def test_the_longest_file_name_works():
    name = "n" * os.pathconf(".", "PC_NAME_MAX")
    output(*CALLS["key"], "-o", name)
    assert snapshot()[name] == output(*CALLS["key"])


@pytest.mark.parametrize(
    "name, why",
    [("no/out", "No such file"), ("old/out", "Not a directory"), (".", "directory"), ("", "empty")],
)
def test_a_place_that_cannot_be_written(name, why):
    before = snapshot()
    assert why in error(*CALLS["key"], "-o", name, "--force")
    assert snapshot() == before


@each_command
def test_only_its_owner_can_read_a_secret(call):
    output(*call, "-o", "out", umask=0o022)
    assert mode_of("out") == (0o644 if call[0] in ("generate", "tour", "encrypt") else 0o600)


def test_a_replaced_file_keeps_its_mode():
    os.chmod("old", 0o640)
    output(*CALLS["generate"], "-o", "old", "--force", umask=0o022)
    assert mode_of("old") == 0o640


@pytest.mark.parametrize("call", [*CALLS.values(), ["--help"]], ids=[*CALLS, "help"])
def test_a_full_disk_under_standard_output_is_an_error(call):
    with open("/dev/full", "wb") as full:
        assert "standard output: cannot write: No space" in error(*call, stdout=full)


@each_command
def test_a_full_disk_under_the_output_is_an_error(call):
    assert "/dev/full: cannot write: No space" in error(*call, "-o", "/dev/full")


@each_command
@pytest.mark.parametrize("room", ["for one byte", "for all but one"])
def test_a_failed_write_loses_nothing(call, room):
    before, limit = snapshot(), 1 if room == "for one byte" else len(output(*call)) - 1
    for name in "old", "new":
        message = error(*call, "-o", name, "--force", preexec_fn=capped(FSIZE=limit))
        assert f"{name}: cannot write" in message
        assert snapshot() == before


def test_a_closed_standard_output_is_an_error():
    assert "cannot write" in error(*CALLS["key"], preexec_fn=lambda: os.close(1))


def test_with_standard_error_closed_no_notice_lands_in_the_file():
    result = run(*ENCRYPT, "-o", "out", stdin=b"hello", preexec_fn=lambda: os.close(2))
    assert result.status == 0
    assert output(*DECRYPT, "out") == b"hello"


@contextmanager
def half_way(*call, **options):
    """A decryption that has opened its output, since it has read more than a pipe holds."""
    with running(*DECRYPT, *call, stdin=PIPE, **options) as process:
        process.stdin.write(Path("in").read_bytes())
        yield process


@each_file_system
def test_a_file_that_appears_meanwhile_is_kept(system):
    before = snapshot()
    with half_way("-o", "new", env=preloading("files", FAULT_AT=0, **system)) as process:
        modes = [mode_of(name) & 0o077 for name in snapshot().keys() - before.keys()]
        assert modes == ([0] if system else [])
        Path("new").write_bytes(b"came first")
        _, said = process.communicate(timeout=TIMEOUT)
    assert process.returncode == 2 and b"--force" in said
    assert snapshot() == before | {"new": b"came first"}


def test_under_nohup_a_hangup_is_ignored():
    def nohup():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    before = snapshot()
    with half_way("-o", "new", prepare=nohup) as process:
        process.send_signal(signal.SIGHUP)
        process.communicate(timeout=TIMEOUT)
    assert process.returncode == 0
    assert snapshot() == before | {"new": noise(2 * CHUNK)}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(
    "call",
    [
        ("generate", *KEY, "--count", ENDLESS),
        ("keystream", *KEY, "--size", 4, "--bytes", ENDLESS),
        (*ENCRYPT, "--size", 4, "large"),
        (*DECRYPT, "large"),
    ],
    ids=lambda call: call[0],
)
def test_an_interrupt_removes_a_temporary_file_that_has_a_name(call, number):
    def is_writing():
        assert process.poll() is None, process.stderr.read()
        return any(path.stat().st_size for path in Path().iterdir() if path.name not in before)

    Path("large").write_bytes(file_of_zeros(128, "2x2"))
    before, env = snapshot(), preloading("files", FAULT_AT=0, NO_TMPFILE=1)
    with running(*call, "--jobs", 2, "-o", "old", "--force", env=env) as process:
        wait_until(is_writing)
        assert Path("old").read_bytes() == b"precious"
        process.send_signal(number)
        assert process.wait(TIMEOUT) == -number
    assert snapshot() == before


def test_naming_standard_output_still_adds_to_a_log():
    Path("log").write_bytes(b"old\n")
    with open("log", "ab") as log:
        output("key", *KEY, "-o", "/dev/stdout", "--force", stdout=log)
    assert Path("log").read_bytes() == b"old\n" + output("key", *KEY)
