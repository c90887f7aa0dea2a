"""A cheap key, the command to compare with, and puzzles of every kind."""

import os
import subprocess
import sys
import textwrap

import passdoku

from .conftest import BUILD

PASSPHRASE, SALT = "tea for two", "Ann's böok"
CHEAP = {"kdf_memory": 8, "kdf_passes": 1}
KEY = passdoku.key(PASSPHRASE, salt=SALT, **CHEAP)
TIMEOUT = 120  # against hangs only

SMALL = ".1.....3...2.4.."
AMBIGUOUS = "12343412........"
IMPOSSIBLE = "11.............."
EXTREME = "8..7....61...8...9.....23.4..92......1..7..6.3....68...5..6.......5.1.....28..4.."
LAYOUT = "AAABB\nACABB\nCCDDB\nCEEDD\nCEEED\n"


def command(*words, stdin="", **options):
    """Each option becomes the command's of that name."""
    arguments = [str(word) for word in words]
    for name, value in options.items():
        arguments += [f"--{name.replace('_', '-')}"] + [str(value)] * (value is not True)
    done = subprocess.run(
        [BUILD / "passdoku", *(argument.encode() for argument in arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        timeout=TIMEOUT,
    )
    assert done.stdout, done.stderr
    return done.stdout.decode() if isinstance(stdin, str) else done.stdout


def keyed_command(*words, **options):
    return command(*words, passphrase=PASSPHRASE, salt=SALT, **CHEAP, **options)


def python(script, head="import passdoku\nkey = passdoku.Key(bytes(32))\n", **environment):
    """Runs a script in a process of its own, and returns what it prints."""
    done = subprocess.run(
        [sys.executable, "-B", "-c", head + textwrap.dedent(script)],
        env={**os.environ, "PYTHONPATH": str(BUILD / "python"), **environment},
        capture_output=True,
        text=True,
        timeout=TIMEOUT,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def brute_force(clues, regions, size):
    """Yields every solution."""
    if 0 not in clues:
        if all(len({clues[cell] for cell in region}) == len(region) for region in regions):
            yield tuple(clues)
        return
    cell = clues.index(0)
    seen = {clues[other] for region in regions if cell in region for other in region}
    for symbol in set(range(1, size + 1)) - seen:
        yield from brute_force([*clues[:cell], symbol, *clues[cell + 1 :]], regions, size)
