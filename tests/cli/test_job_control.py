"""A prompt that is stopped and continued never echoes, and leaves the terminal to the shell."""

import os
import re
import shlex
import signal
import termios
from pathlib import Path

import pytest

from .program import CHEAP, DECRYPT, ENVIRONMENT, PROGRAM, output, state, wait_until
from .reference import PASSPHRASE, cheap_key

LINE = PASSPHRASE + b"\r"
KEY = ("key", *CHEAP, "-o", "out")
ENCRYPT = ("encrypt", *CHEAP, "--size", 4, "-o", "out", "phrase")


class Shell:
    """An interactive shell. bash resets the terminal when a job stops, and sh may not."""

    def __init__(self, terminal, name="bash"):
        self.terminal = terminal
        words = [name, "--norc", "-i"] if name == "bash" else [name, "-i"]
        settings = {"PS1": "ready> ", "TERM": "dumb", "HISTFILE": "", "ENV": "", "INPUTRC": "none"}
        terminal.start(args=words, attach=["stdin", "stdout", "stderr"], env=ENVIRONMENT | settings)

    def ready(self):
        return self.terminal.expect(b"ready> ")

    def enter(self, line):
        return self.ready().type(line.encode() + b"\r")

    def start(self, call, ending=""):
        return self.enter(shlex.join(map(str, [PROGRAM, *call])) + ending)

    def stop(self, how):
        """Stops the job in the foreground, and returns its process id."""
        job = os.tcgetpgrp(self.terminal.master)
        if how == "Ctrl-Z":
            self.terminal.type(b"\x1a")
        else:
            os.kill(job, signal.SIGSTOP)
        self.terminal.expect(b"Stopped")
        return job

    def status(self):
        self.enter("echo status=$?").expect(rb"status=\d+\r")
        return int(re.findall(rb"status=(\d+)", self.terminal.screen)[-1])


each_stop = pytest.mark.parametrize("how", ["Ctrl-Z", "SIGSTOP"])


@each_stop
@pytest.mark.parametrize("background", [False, True], ids=["fg", "bg, fg"])
def test_each_question_is_asked_again_without_echo(terminal, how, background):
    shell = Shell(terminal)
    shell.start(ENCRYPT)
    for question in b"New passphrase: ", b"New passphrase again: ":
        terminal.asked(question)
        shell.stop(how)
        if background:  # with job control, `wait` returns when the job stops
            shell.enter("bg; wait %1")
        shell.enter("fg").asked(question)
        assert not terminal.echoes
        terminal.type(LINE)
    assert shell.status() == 0 and PASSPHRASE not in terminal.screen
    assert output(*DECRYPT, "out") == Path("phrase").read_bytes()


def test_what_was_typed_before_a_stop_does_not_count(terminal):
    before = terminal.settings
    process = terminal.start("key", *CHEAP).answer(b"half").process
    process.send_signal(signal.SIGSTOP)
    os.waitpid(process.pid, os.WUNTRACED)
    termios.tcsetattr(terminal.slave, termios.TCSANOW, before)
    process.send_signal(signal.SIGCONT)
    assert terminal.answer(LINE).finish().success() == cheap_key(PASSPHRASE)
    assert PASSPHRASE not in terminal.screen and terminal.settings == before


def test_without_a_shell_ctrl_z_only_starts_the_question_again(terminal):
    terminal.start("key", *CHEAP).answer(b"half\x1a").answer(b"\x1a").answer(LINE)
    assert terminal.finish().success() == cheap_key(PASSPHRASE)
    assert terminal.screen == b"Passphrase: \r\n" * 3


def test_ctrl_z_restores_the_terminal_for_a_shell_that_does_not(terminal):
    shell = Shell(terminal, "sh")
    shell.start(KEY).answer(b"half")
    shell.stop("Ctrl-Z")
    shell.enter("stty -a >settings; fg").answer(LINE)
    assert shell.status() == 0 and Path("out").read_bytes() == cheap_key(PASSPHRASE)
    assert {"echo", "icanon"} <= set(Path("settings").read_text().split())
    assert b"half" not in terminal.screen


@each_stop
def test_a_stopped_prompt_can_be_killed(terminal, how):
    shell = Shell(terminal)
    shell.start(KEY).answer(b"")
    job = shell.stop(how)
    shell.enter("kill %1")
    wait_until(lambda: state(job) == "Z")


@each_stop
def test_a_stopped_prompt_holds_up_no_other(terminal, how):
    shell = Shell(terminal)
    shell.start(KEY).answer(b"")
    shell.stop(how)
    shell.start(KEY).answer(LINE)
    assert shell.status() == 0 and Path("out").read_bytes() == cheap_key(PASSPHRASE)


def test_a_start_in_the_background_does_not_take_the_shells_settings_for_the_usual(terminal):
    shell = Shell(terminal, "sh")
    shell.enter("stty -echo")  # as a line editor has it
    shell.start(KEY, " & echo job=$!").expect(rb"job=\d+\r")
    job = int(re.search(rb"job=(\d+)", terminal.screen)[1])
    wait_until(lambda: state(job) == "T")
    shell.enter("stty echo; fg; stty -a >settings").answer(LINE)
    assert shell.status() == 0 and "echo" in Path("settings").read_text().split()
