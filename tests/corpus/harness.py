"""The folders that the command line names, and how a check runs the command and fails."""

import subprocess
import sys
from pathlib import Path

build, corpus = map(Path, sys.argv[1:])


def require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {otherwise}")


def passdoku(status: int | tuple[int, ...], *words: object, stdin: str = "") -> str:
    """The output of a call that must end with this status, or with one of these."""
    command = [str(word) for word in (build / "passdoku", *words)]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True)
    expected = status if isinstance(status, tuple) else (status,)
    require(done.returncode in expected, f"{command} gave {done.returncode}: {done.stderr[:500]}")
    return done.stdout
