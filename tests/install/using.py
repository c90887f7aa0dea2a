"""What a user does with an installed passdoku, away from the checkout."""

import os
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from cli.program import PROGRAM, ROOT, text

BUILD = PROGRAM.parent
VERSION = text("--version").split()[1]

# The make that runs the tests must not steer those that the tests run.
STEERING = {"MAKEFLAGS", "MAKELEVEL", "MFLAGS", "BUILD", "PREFIX", "DESTDIR", "SOURCE_DATE_EPOCH"}
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in STEERING}


def run(*command, cwd=None, **variables):
    """The output of a command that must succeed."""
    env = ENVIRONMENT | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(command, cwd=cwd, env=env, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def make(*arguments):
    """In the checkout, with the build that is under test."""
    return run("make", f"BUILD={os.environ.get('PASSDOKU_BUILD', 'build')}", *arguments, cwd=ROOT)


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def public_names():
    """The functions and tables that the headers declare."""
    headers = "".join(path.read_text() for path in ROOT.glob("include/passdoku/*.h"))
    return set(re.findall(r"^(?!typedef)\w.*?\b(passdoku_\w+)[(\[]", headers, re.M))


def needs(binary):
    return set(re.findall(r"NEEDED.*\[(.*?)\.so", run("readelf", "--dynamic", binary)))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)


def linked(folder, source, **variables):
    """The program, shared and static, by the lines in docs/library.md."""
    (folder / "example.c").write_text(source)
    shared, static = blocks("docs/library.md", "sh")[0].splitlines()
    for name, line in ("shared", shared), ("static", static):
        # Through eval, as in a makefile, since a path in the flags may have a space.
        run("sh", "-c", f'eval "{line} -o {name}"', cwd=folder, **variables)
        assert ("libpassdoku" in needs(folder / name)) == (name == "shared")
    return folder / "shared", folder / "static"


def must_do_the_main_job(program, **variables):
    """By the command, and by the docs' two programs. The variables lead to the library."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        demo = run("sh", ROOT / "tools/demo.sh", program, folder / "demo")
        assert "$ cat back.txt\nMeet me at the old bridge at dawn.\n" in demo
        assert "mode:          whitened\n" in demo and demo.count("\n") <= 48
        assert (folder / "demo/puzzle.png").read_bytes().startswith(b"\x89PNG")

        passphrase = "--passphrase=public puzzle for 2027-01-01"
        puzzle = run(program, "generate", passphrase, "--format=line", cwd=folder)
        for example in linked(folder, blocks("README.md", "c")[0], **variables):
            assert run(example, **variables).split() == list(puzzle.strip().replace(".", "0"))

        (folder / "phrase").write_text("only an example")
        for example in linked(folder, blocks("docs/library.md", "c")[0], **variables):
            line = f'echo Hello | {example} | "$0" decrypt --passphrase-file phrase'
            assert run("sh", "-c", line, program, cwd=folder, **variables) == "Hello\n"


def leading_to(prefix):
    return {"PKG_CONFIG_PATH": prefix / "lib/pkgconfig", "LD_LIBRARY_PATH": prefix / "lib"}
