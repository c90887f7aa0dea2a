"""Runs the command apart from whatever terminal, input and signal settings pytest has."""

import os
import resource
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE
from threading import Lock
from typing import NamedTuple

import pytest

from .fork_server import ForkServer

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / os.environ.get("PASSDOKU_BUILD", "build") / "passdoku"
PRELOADS = PROGRAM.parent / "tests/preload"
TIMEOUT = 120  # against hangs only

# Sanitizers end with status 1 by default, which would pass for "wrong passphrase".
ENVIRONMENT = os.environ | {
    "ASAN_OPTIONS": "exitcode=99:detect_leaks=1:verify_asan_link_order=0",
    "LSAN_OPTIONS": f"exitcode=99:print_suppressions=0:suppressions={ROOT}/tests/cli/leaks.txt",
    "TSAN_OPTIONS": f"exitcode=99:halt_on_error=1:suppressions={ROOT}/tests/cli/races.txt",
    "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1",
}
SANITIZED = "-fsanitize" in os.environ.get("CFLAGS", "")
unsanitized = pytest.mark.skipif(SANITIZED, reason="ASan owns the heap, and reserves terabytes")
each_file_system = pytest.mark.parametrize(
    "system", [{}, {"NO_TMPFILE": 1}], ids=["nameless", "named"]
)

KEY_HEX = bytes(range(32)).hex()
KEY = ("--key", KEY_HEX)
CHEAP = ("--kdf-memory", 8, "--kdf-passes", 1)
PHRASE = ("--passphrase-file", "phrase")  # conftest.py puts it into each test's folder
ENCRYPT = ("encrypt", *PHRASE, *CHEAP)
DECRYPT = ("decrypt", *PHRASE)
ENDLESS = 10**15


class Result(NamedTuple):
    status: int
    out: bytes
    err: str

    @property
    def remarks(self):
        """The lines of standard error, without the notice that the cipher is a toy."""
        return [line for line in self.err.splitlines() if "is an EXPERIMENTAL" not in line]

    def success(self):
        """The output of a run that must have gone well and had nothing to say."""
        assert (self.status, self.remarks) == (0, [])
        return self.out

    def error(self, status=2):
        """The one line of a run that must have failed, and printed no result."""
        assert self.status == status, self.err
        assert not self.out
        assert len(self.remarks) == 1 and self.remarks[0].startswith("passdoku: ")
        return self.remarks[0]


def _options(arguments, **options):
    # Encoded here, so that the locale does not matter.
    words = [word if isinstance(word, bytes) else str(word).encode() for word in arguments]
    usual = {"stdout": PIPE, "stderr": PIPE, "env": ENVIRONMENT, "start_new_session": True}
    return {"args": [PROGRAM, *words], **usual, **options}


_can_fork = (PRELOADS / "fork_server.so").is_file()
_their_environment = dict(ENVIRONMENT)
_idle_servers, _lock = [], Lock()


def _idle_server():
    """They take turns, so that two runs in a row differ in their addresses, as new processes do."""
    with _lock:
        if len(_idle_servers) > 1:
            return _idle_servers.pop(0)
    return ForkServer(PROGRAM, preloading("fork_server"))


def _forked(arguments, stdin):
    server = _idle_server()
    status, out, err = server.run(_options(arguments)["args"], stdin, TIMEOUT)
    _idle_servers.append(server)
    return Result(status, out, err.decode())


def run(*arguments, stdin=b"", **options):
    """`stdin` is bytes to pipe in, or an open file."""
    if _can_fork and isinstance(stdin, bytes) and not options and ENVIRONMENT == _their_environment:
        return _forked(arguments, stdin)
    options["input" if isinstance(stdin, bytes) else "stdin"] = stdin
    done = subprocess.run(**_options(arguments, **options), timeout=TIMEOUT)
    return Result(done.returncode, done.stdout or b"", (done.stderr or b"").decode())


def run_as(user, *arguments, **options):
    """Through a descriptor, since that user may not reach the program's folder."""
    with open(PROGRAM, "rb") as program:
        path = f"/proc/self/fd/{program.fileno()}"
        return run(*arguments, executable=path, pass_fds=[program.fileno()], user=user, **options)


def output(*arguments, **options):
    return run(*arguments, **options).success()


def text(*arguments, **options):
    return output(*arguments, **options).decode()


def bare_output(*arguments, **options):
    """Like `output`, but there may be a warning that it takes options to read it back."""
    result = run(*arguments, **options)
    assert result.status == 0 and len(result.remarks) <= 1, result.err
    assert all("; read it with --" in line for line in result.remarks), result.err
    return result.out


def error(*arguments, status=2, **options):
    return run(*arguments, **options).error(status)


@contextmanager
def running(*arguments, prepare=lambda: None, stdin=DEVNULL, **options):
    """A process that cannot outlive the block. `prepare` runs in it before the program does."""

    def in_child():
        # A shell ignores some of these for a background job, and the program would keep that.
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
        prepare()

    options = _options(arguments, stdin=stdin, preexec_fn=in_child, bufsize=0, **options)
    with subprocess.Popen(**options) as process:
        try:
            yield process
        finally:
            process.kill()


def preloading(name, **settings):
    """An environment that puts a library of tests/preload under the command."""
    library = PRELOADS / f"{name}.so"
    assert library.is_file(), "run make programs first"
    return ENVIRONMENT | {"LD_PRELOAD": str(library)} | {k: str(v) for k, v in settings.items()}


def capped(**limits):
    """A function for a child to set its limits with, such as AS for RLIMIT_AS."""

    def cap():
        for name, limit in limits.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (limit, limit))

    return cap


def wait_until(condition, pause=lambda: time.sleep(0.002), timeout=TIMEOUT):
    deadline = time.monotonic() + timeout
    while not condition():
        assert time.monotonic() < deadline, "it hangs"
        pause()


def state(pid):
    """As ps shows it: T if it is stopped, Z once it has ended."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0]
    except (FileNotFoundError, ProcessLookupError):
        return "Z"


def snapshot():
    """All files of the current folder, hidden ones too, and what they hold."""
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}
