"""Real shells with the built completions. `offers` gives the words that Tab could put in."""

import os
import re
import select
import shlex
import subprocess
from contextlib import contextmanager

from cli.program import TIMEOUT

from .helps import SHARE

# In both, Ctrl-T inserts every completion, and a function in the command's place prints them.
SETUP = {
    "bash": f"""
        source {shlex.quote(str(SHARE / "passdoku.bash"))}
        bind '"\\C-t": insert-completions'
    """,
    "zsh": """
        fpath=(~/functions $fpath)
        autoload -U compinit && compinit -u -D
        zle -C all complete-word _generic
        zstyle ':completion:all:*' completer _all_matches _complete
        zstyle ':completion:all:*' insert true
        bindkey -e '^T' all
    """,
}
ECHO = """
    passdoku() { printf '<%s>' "$@"; echo; }
    PS1='ready> '
"""


def environment(home):
    return {"PATH": os.environ["PATH"], "HOME": str(home), "TERM": "xterm", "LANG": "C.UTF-8"}


@contextmanager
def at_a_terminal(name, home, folder):
    (home / f".{name}rc").write_text(SETUP[name] + ECHO)
    (home / "functions").mkdir()
    (home / "functions/_passdoku").symlink_to(SHARE / "passdoku.zsh")
    master, slave = os.openpty()

    def screen_until(pattern):
        screen = b""
        while not re.search(pattern, screen, re.S):
            assert select.select([master], [], [], TIMEOUT)[0], screen
            screen += os.read(master, 65536)
        return screen.decode()

    def offers(line):
        os.write(master, f"passdoku {line}\x14\n".encode())
        screen = screen_until(rb">\r\n.*ready> ")
        assert "_passdoku" not in screen and "_arguments" not in screen, "the shell complains"
        words = re.findall(r"<(.*?)>", screen)
        return set(words[line.count(" ") :]) - {"", line.split(" ")[-1]}

    command = ["setsid", "--ctty", name, *(["--no-globalrcs"] if name == "zsh" else [])]
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], slave)
    with subprocess.Popen(command, cwd=folder, env=environment(home), **streams) as shell:
        try:
            screen_until(rb"ready> ")
            yield offers
        finally:
            shell.kill()
            os.close(master)
            os.close(slave)


@contextmanager
def fish(_, home, folder):
    script = "source $argv; while read -l line; complete -C $line; echo; end"
    command = ["fish", "--no-config", "-c", script, SHARE / "passdoku.fish"]
    env = environment(home)
    env["PATH"] += f"{os.pathsep}{SHARE.parent}"
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}

    def offers(line):
        print("passdoku", line, file=shell.stdin, flush=True)
        lines = iter(lambda: shell.stdout.readline().rstrip("\n"), "")
        return {line.split("\t")[0] for line in lines}

    with subprocess.Popen(command, cwd=folder, env=env, text=True, **streams) as shell:
        yield offers


SHELLS = {"bash": at_a_terminal, "zsh": at_a_terminal, "fish": fish}
