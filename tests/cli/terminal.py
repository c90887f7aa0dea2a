"""A user at a terminal."""

import fcntl
import os
import re
import select
import termios
from contextlib import ExitStack
from tempfile import TemporaryFile

from .program import Result, running, state, wait_until

PROMPT = rb"(?:New p|P)assphrase(?: again)?: "


class Terminal(ExitStack):
    """A pseudo-terminal that controls one run of the command."""

    def __init__(self):
        super().__init__()
        self.master, self.slave = os.openpty()
        self.callback(os.close, self.master)
        self.callback(os.close, self.slave)
        os.set_blocking(self.master, False)
        self.screen = b""
        self._seen = 0

    def start(self, *arguments, attach=(), **options):
        """Of stdin, stdout and stderr, only those named in `attach` are the terminal."""
        # Files, since a full pipe would stop the program while we wait for the screen.
        self._files = {name: self.enter_context(TemporaryFile()) for name in ("stdout", "stderr")}
        options = self._files | dict.fromkeys(attach, self.slave) | options
        self.process = self.enter_context(running(*arguments, prepare=self._control, **options))
        return self

    def _control(self):
        fcntl.ioctl(self.slave, termios.TIOCSCTTY, 0)

    def _read(self):
        if select.select([self.master], [], [], 0.002)[0]:
            self.screen += os.read(self.master, 65536)

    def _ended(self):
        return self.process.poll() is not None

    def _drain(self):
        # The kernel passes output on in its own time, but in order.
        mark = b"<end of screen>"
        os.write(self.slave, mark)
        wait_until(lambda: mark in self.screen, self._read)
        self.screen = self.screen.replace(mark, b"")

    def expect(self, pattern, meanwhile=lambda: None):
        """Waits until the pattern shows, after the one expected last."""

        def search():
            return re.compile(pattern).search(self.screen, self._seen)

        wait_until(lambda: search() or self._ended(), lambda: (meanwhile(), self._read()))
        if not search():
            self._drain()
        assert search(), self.finish()
        self._seen = search().end()
        return self

    def type(self, keys):
        left = bytearray(keys)

        def send_some():
            if select.select([], [self.master], [], 0)[1]:
                del left[: os.write(self.master, left)]
            self._read()

        wait_until(lambda: not left or self._ended(), send_some)
        return self

    def asked(self, question=PROMPT):
        """Waits until the question shows, and the job sleeps for an answer."""
        self.expect(question)
        # ThreadSanitizer can lose a signal that comes just as a thread first goes to sleep.
        wait_until(lambda: state(os.tcgetpgrp(self.master)) not in "RD", self._read)
        return self

    def answer(self, keys):
        return self.asked().type(keys)

    def answer_each(self, keys, timeout):
        """Answers until the run ends, and returns the screen without the prompts."""

        def attend():
            self._read()
            if re.compile(PROMPT).search(self.screen, self._seen):
                self.answer(keys)

        wait_until(self._ended, attend, timeout)
        self._drain()
        return re.sub(PROMPT + rb"\r\n", b"", self.screen)

    def finish(self):
        wait_until(self._ended, self._read)
        self._drain()
        out, err = (os.pread(file.fileno(), 1 << 24, 0) for file in self._files.values())
        return Result(self.process.returncode, out, err.decode())

    @property
    def settings(self):
        return termios.tcgetattr(self.slave)

    @property
    def echoes(self):
        return bool(self.settings[3] & termios.ECHO)
