"""-o with a name for an open descriptor writes to that descriptor, as the shell set it up."""

import os
import socket
from pathlib import Path

import pytest

from .program import KEY, PROGRAM, error, output, run, snapshot
from .samples import UNIQUE

each_force = pytest.mark.parametrize("force", ["", "--force"])


@pytest.fixture(autouse=True)
def log_and_links(in_own_folder):
    Path("log").write_bytes(b"old\n")
    os.mkdir("links")
    os.symlink("/dev/stderr", "links/absolute")
    os.symlink("absolute", "links/relative")
    os.symlink("/dev/fd", "links/folder")
    os.symlink("folder/7", "links/2")


def shell(script):
    """Runs a script in which `key` is that command."""
    return run(args=["sh", "-c", f'key() {{ "$0" key {" ".join(KEY)} "$@"; }}; {script}', PROGRAM])


@each_force
@pytest.mark.parametrize(
    "name, number",
    [
        ("/dev/stdout", 1),
        ("/dev/stderr", 2),
        ("/dev/fd/2", 2),
        ("/dev/fd/7", 7),
        ("/proc/self/fd/7", 7),
        ("/proc/thread-self/fd/7", 7),
        ("links/absolute", 2),
        ("links/relative", 2),
        ("links/folder/7", 7),
        ("links/2", 7),
        ("log", 1),
    ],
)
def test_a_log_is_added_to(name, number, force):
    script = f"{{ key -o {name} {force} && echo later >&{number}; }} {number}>>log"
    assert shell(script).success() == b""
    assert Path("log").read_bytes() == b"old\n" + output("key", *KEY) + b"later\n"


def test_of_two_descriptors_of_one_file_the_named_one_is_written_at_its_position():
    shell("{ echo first >&7; key -o /dev/fd/7; echo last >&7; } 7<>log >>log").success()
    assert Path("log").read_bytes() == b"first\n" + output("key", *KEY) + b"last\n"


@pytest.mark.parametrize("number", [2, 7])
def test_a_file_that_is_merely_held_open_is_replaced_as_ever(number):
    assert shell(f"key -o log {number}>>log").status == 2
    shell(f"key -o log --force {number}>>log").success()
    assert Path("log").read_bytes() == output("key", *KEY)
    assert os.stat("log").st_mode & 0o077 == 0


def test_a_socket_is_written_to_although_it_cannot_be_opened():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        output("key", *KEY, "-o", "/dev/stdout", stdout=theirs)
        assert ours.recv(100) == output("key", *KEY)


@each_force
@pytest.mark.parametrize(
    "words", ["/dev/stdin <log", "/dev/fd/7 7<log", "/dev/fd/7 7>&-", "/dev/stdout >&-"]
)
def test_a_descriptor_that_is_not_open_for_writing_is_an_error(words, force):
    before = snapshot()
    assert "cannot write" in shell(f"key {force} -o {words}").error()
    assert snapshot() == before


@pytest.mark.parametrize("mode", ["ab", "r+b"])
def test_the_input_is_not_written_to_through_a_descriptor(mode):
    Path("in").write_text(UNIQUE)
    with open("in", mode) as file:
        name = f"/dev/fd/{file.fileno()}"
        assert "input" in error("solve", "in", "-o", name, "--force", pass_fds=[file.fileno()])
    assert Path("in").read_text() == UNIQUE
