"""The files that the examples take a reader to have."""

import random
import shutil

from cli.pictures import drawing, png
from cli.program import CHEAP, KEY, ROOT, output, run
from examples.pages import write_shown_files

PASSPHRASE = b"only an example\n"
LETTER = b"The PIN is 3111.\n" + b"Tell nobody, and burn this letter.\n" * 9


def _puzzles(*options):
    return output("generate", *KEY, *options)


def _converted(puzzles, kind):
    return output("convert", "--format", kind, stdin=puzzles)


def _disguised(puzzles, kind):
    return _converted(output("transform", "--rotate=90", stdin=puzzles), kind)


def make_files(folder):
    monday, week = _puzzles("--format=csv"), _puzzles("--format=csv", "--count=7")
    contents = {
        "monday.csv": monday,
        "monday.sdk": _converted(monday, "sdk"),
        "tuesday.sdk": _puzzles("--format=sdk", "--number=2"),
        "week.csv": week,
        "puzzles.sdm": _converted(week, "line"),
        "large.csv": _puzzles("--format=csv", "--size=25"),
        "stuck.txt": _puzzles("--difficulty=hard"),
        "draft.txt": b"12..34..........\n",
        "drafts.txt": _converted(week, "line"),
        "old.txt": _converted(monday, "grid"),
        "new.txt": _disguised(monday, "grid"),
        "new.csv": _disguised(monday, "csv"),
        "old.sdm": _disguised(monday, "line"),
        "new.sdm": _converted(week, "line"),
        "tour.csv": output("tour", "--format=csv"),
        "note.txt": run("tour", "--board=4x8", "--hide", "Meet me at the old bridge").out,
        "mine.ini": output("book", "--example"),
        "phrase.txt": PASSPHRASE,
        "letter.txt": LETTER.replace(b"3111", b"????"),
        "words.txt": b"password\nletmein\n" + PASSPHRASE,
        "picture.png": png(drawing(32, 24)),
        "big": bytes(200_000),
        "random.bin": random.Random(1).randbytes(20_000),
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    write_shown_files(folder)
    encrypt = ("encrypt", "--passphrase-file=phrase.txt", *CHEAP)
    output(*encrypt, "note.txt", "-o", "note.pdk", cwd=folder)
    output(*encrypt, "--mode=hashed", "big", "-o", "big.pdk", cwd=folder)
    output(*encrypt, "--mode=mask", "-o", "letter.pdk", stdin=LETTER, cwd=folder)
    output(*encrypt, "--mode=mask", "-o", "padded.pdk", stdin=LETTER + bytes(700), cwd=folder)
    shutil.copytree(ROOT / "vectors", folder / "vectors")
