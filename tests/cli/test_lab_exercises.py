"""How `lab exercises` treats its folder. tests/lab/test_exercises.py solves the challenges."""

import os
import shutil
from pathlib import Path

import pytest

from .program import CHEAP, KEY, PHRASE, error, output, preloading, run, unsanitized
from .reference import PASSPHRASE

EXERCISES = ("lab", "exercises", "--size", 18)
WRITE = (*EXERCISES, *KEY, "-o", "set")
ANSWERS = Path("set/ANSWERS.md")


def contents(folder="set"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_answers_can_be_added_later_and_are_private():
    assert output(*WRITE, "--jobs", 1, umask=0o022) == b""
    handed_out = contents()
    assert ANSWERS.name not in handed_out
    output(*WRITE, "--jobs", 3, "--solutions", umask=0o022)
    assert contents() == handed_out | {ANSWERS.name: ANSWERS.read_bytes()}
    assert [path for path in Path("set").iterdir() if not path.stat().st_mode & 0o044] == [ANSWERS]

    ANSWERS.chmod(0o644)
    output(*WRITE, "--solutions")
    assert ANSWERS.stat().st_mode & 0o777 == 0o600


def test_no_file_is_written_unless_all_may_be():
    os.mkdir("set")
    before = {"4-template.txt": b"mine", "notes.txt": b"mine too"}
    for name, content in before.items():
        Path("set", name).write_bytes(content)
    message = error(*WRITE, "--solutions")
    assert "set/4-template.txt" in message and "--force" in message
    assert contents() == before
    output(*WRITE, "--force")
    assert b"PIN" in contents()["4-template.txt"] and contents()["notes.txt"] == b"mine too"


def test_answers_of_an_earlier_run_do_not_go_unnoticed():
    output(*WRITE, "--solutions")
    before = contents()
    again = run(*WRITE)
    assert again.status == 0 and f"{ANSWERS} is still there" in again.err
    assert str(ANSWERS) in error(*WRITE, "--number", 2, "--force")
    assert contents() == before
    output(*WRITE, "--number", 2, "--force", "--solutions")
    assert b"set 2" in ANSWERS.read_bytes()


def test_the_passphrase_file_is_not_replaced():
    os.rename("phrase", "exercises.md")
    call = (*EXERCISES, "--passphrase-file", "exercises.md", *CHEAP, "-o", ".", "--force")
    assert "passphrase file" in error(*call)
    assert contents(".") == {"exercises.md": PASSPHRASE + b"\n"}


def test_without_a_key_it_asks_twice(terminal):
    terminal.start(*EXERCISES, *CHEAP, "-o", "typed")
    assert terminal.answer(PASSPHRASE + b"\n").answer(PASSPHRASE + b"\n").finish().status == 0
    output(*EXERCISES, *PHRASE, *CHEAP, "-o", "set")
    assert contents("typed") == contents()


@pytest.mark.parametrize(
    "options, cause",
    [
        ((*KEY,), "name a folder for them with -o"),
        ((*KEY, "-o", "-"), "name a folder"),
        ((*KEY, "-o", "phrase"), "phrase: is a file"),
        ((*KEY, "-o", "missing/set"), "cannot make the folder"),
        ((*KEY, "-o", "set", "--size", 15), "at least 16"),
        (("-o", "set"), "passphrase"),
    ],
)
def test_a_wrong_call_leaves_nothing(options, cause):
    assert cause in error(*EXERCISES, *options)
    assert os.listdir() == ["phrase"]


@pytest.mark.slow
@unsanitized
def test_an_allocation_may_fail():
    call = (*WRITE, "--jobs", 1, "--solutions")
    count = int(run(*call, env=preloading("allocations")).remarks[-1])
    right = contents()
    for at in range(1, count + 1, count // 200):
        shutil.rmtree("set", ignore_errors=True)
        result = run(*call, env=preloading("allocations", FAULT_AT=at))
        if result.status == 0:
            assert contents() == right, at
        else:
            assert result.status == 2 and "memory" in result.err, at
            assert not os.path.exists("set") or contents().items() <= right.items(), at
