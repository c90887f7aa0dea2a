"""A student solves each challenge from the files that are handed out, with the lab's commands."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from cli.program import ENVIRONMENT, KEY, KEY_HEX, PROGRAM, TIMEOUT, run


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_set(folder, *options):
    """Returns the answers, and leaves only what is handed out."""
    run("lab", "exercises", *KEY, *options, "--solutions", "-o", folder).success()
    return Path(shutil.move(f"{folder}/ANSWERS.md", f"{folder}.md")).read_text()


def marked_answers(answers):
    return [re.findall("`(.*?)`", line) for line in re.findall(r"\*\*Answer:.*", answers)]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def lab(*arguments):
    result = run("lab", *arguments, "--format", "json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def only_message(file, template, alphabet):
    (message,) = lab("crack", file, "--template", template, "--alphabet", alphabet)["messages"]
    return message


def number_in(file, passphrase):
    message = run("decrypt", file, "--passphrase-file=-", stdin=passphrase.encode()).success()
    return re.search(r"\d+", message.decode())[0]


def odd_stream(handout):
    box = re.search(r"--box (\w+)", handout)[1]
    streams = Path().glob("1-stream-*")
    return [path.name for path in streams if lab("judge", path, "--box", box)["broken"]]


def locker(handout):
    statuses = {
        path.stem[-1]: run("lab", "crack", "2-sent.pdk", "--template", path).status
        for path in Path().glob("2-message-*")
    }
    return [letter for letter, status in statuses.items() if status != 1]


def gap(handout):
    block = int(re.search(r"of (\d+) bits", handout)[1]) / 8
    (found,) = lab("crack", "3-firmware.pdk")["runs"]
    start, end = found["offset"], found["offset"] + found["length"]
    return [f"{found['byte']:#04x}", str(round(start / block) + 1), str(round(end / block))]


def pin(handout):
    return re.findall(r"\d+", only_message("4-letter.pdk", "4-template.txt", "0-9"))


def ticket(handout):
    passphrase = lab("crack", "5-note.pdk", "--wordlist", "5-wordlist.txt")["passphrase"]
    return [number_in("5-note.pdk", passphrase), passphrase]


def account(handout):
    old = Path("6-last-week.txt").read_text()
    new = re.sub(r"(?<=Week )\d+", lambda week: str(int(week[0]) + 1), old)
    part = r"(?<=passphrase is )\w+"
    Path("mine.txt").write_text(re.sub(part, "????", new))
    passphrase = "".join(re.findall(part, only_message("6-letter.pdk", "mine.txt", "a-z")))
    return [number_in("6-orders.pdk", passphrase), passphrase]


@pytest.mark.parametrize(
    "options",
    [
        "--size 21 --number 18446744073709551615",
        pytest.param("--size 16", marks=pytest.mark.slow),
        pytest.param("", marks=pytest.mark.slow),
        pytest.param("--size 64", marks=pytest.mark.slow),
    ],
)
def test_each_challenge_has_just_the_answer_that_is_given(options):
    answers = write_set("set", *options.split())
    os.chdir("set")
    handout = Path("exercises.md").read_text()
    solved = [solve(handout) for solve in (odd_stream, locker, gap, pin, ticket, account)]
    assert solved == marked_answers(answers)


def test_the_commands_in_the_answers_find_them():
    answers = write_set("set", "--size", 18)
    path = f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}"
    shown = subprocess.check_output(
        ["sh", "-ec", "\n".join(re.findall(r"^    (.*)", answers, re.M))],
        cwd="set",
        env=ENVIRONMENT | {"PATH": path},
        timeout=TIMEOUT,
        text=True,
    )
    marked = marked_answers(answers)
    assert "Broken" in shown and f"locker {marked[1][0]}." in shown
    assert all(answer[0] in shown for answer in marked[2:])


def test_sets_differ_and_no_file_gives_an_answer_away():
    calls = {"first": (), "number": ("--number", 2), "key": ("--key", KEY_HEX[::-1])}
    answers = {name: write_set(name, "--size", 18, *calls[name]) for name in calls}
    answers["size"] = write_set("size", "--size", 21)
    sets = [contents(name) for name in answers]
    everything = b"".join(content for files in sets for content in files.values())

    # The other answers are among those that the files offer.
    marked = map(marked_answers, answers.values())
    secrets = [secret for each in marked for secret in (*each[3], each[4][0], *each[5])]
    assert len(set(secrets)) == 4 * len(sets)
    for secret in bytes.fromhex(KEY_HEX), *map(str.encode, (KEY_HEX, *secrets)):
        assert secret not in everything
    salts = re.findall(rb"salt=\w+", everything)
    assert len(set(salts)) == len(salts) == 6 * len(sets)

    assert len({frozenset(files) for files in sets}) == 1
    for files in sets:
        for start in "1-stream", "2-message":
            assert len({len(files[name]) for name in files if name.startswith(start)}) == 1
    handouts = [files["exercises.md"].decode() for files in sets]
    assert len({handout[handout.index("## 1.") :] for handout in handouts}) == 1


def test_the_handout_warns_first_and_names_the_files():
    write_set("set", "--size", 18)
    handout = Path("set/exercises.md").read_text()
    assert "EXPERIMENTAL" in handout.splitlines()[0]
    assert max(map(len, handout.splitlines())) <= 80
    unnamed = r"exercises\.md|.*-[B-E]\..*"
    files = {name for name in contents("set") if not re.fullmatch(unnamed, name)}
    assert set(re.findall(r"`(\d-.*?)`", handout)) == files
