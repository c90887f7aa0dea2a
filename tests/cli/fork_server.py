"""Runs the command without loading it again: see preload/fork_server.c."""

import os
import selectors
import socket
import struct
import subprocess
import time
from contextlib import ExitStack


def exchange(feed, message, outputs, deadline):
    """Writes the message to one pipe while it reads the others to their ends."""
    left, read = memoryview(message), {pipe: bytearray() for pipe in outputs}
    os.set_blocking(feed.fileno(), False)
    with selectors.PollSelector() as pipes:
        pipes.register(feed, selectors.EVENT_WRITE)
        for pipe in outputs:
            pipes.register(pipe, selectors.EVENT_READ)
        while pipes.get_map():
            assert time.monotonic() < deadline, "it hangs"
            for (pipe, *_), _ in pipes.select(deadline - time.monotonic()):
                if pipe is feed:
                    try:
                        left = more = left[feed.write(left) or 0 :]
                    except BrokenPipeError:
                        more = b""
                else:
                    read[pipe] += (more := pipe.read(1 << 16))
                if not more:
                    pipes.unregister(pipe)
                    pipe.close()
    return map(bytes, read.values())


class ForkServer:
    """It serves one run at a time, and ends when this process does."""

    def __init__(self, program, env):
        self.socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self.process = subprocess.Popen(
                [program], stdin=theirs, env=env, cwd="/", start_new_session=True
            )

    def run(self, words, message, timeout):
        """The status, output and error output, as from subprocess.run with three pipes."""
        try:
            with ExitStack() as stack:
                feed, *outputs = (stack.enter_context(end) for end in self._start(words))
                out, err = exchange(feed, message, outputs, time.monotonic() + timeout)
            self.socket.settimeout(timeout)
            [status] = struct.unpack("i", self.socket.recv(4))
            return os.waitstatus_to_exitcode(status), out, err
        except BaseException:
            self.process.kill()
            self.process.wait()
            raise

    def _start(self, words):
        """Returns our ends of the run's standard streams."""
        (stdin, feed), (out, stdout), (err, stderr) = os.pipe(), os.pipe(), os.pipe()
        theirs = stdin, stdout, stderr, os.open(".", os.O_PATH)
        socket.send_fds(self.socket, [b"".join(os.fsencode(w) + b"\0" for w in words)], theirs)
        for descriptor in theirs:
            os.close(descriptor)
        return open(feed, "wb", 0), open(out, "rb", 0), open(err, "rb", 0)
