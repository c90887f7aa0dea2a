"""The commands of docs/commands.md, as they stand there, give the bytes of one run."""

import os
import re
import signal
import subprocess
from pathlib import Path

import pytest
from cli.program import KEY, PROGRAM, ROOT, TIMEOUT, output, wait_until

PAGE = (ROOT / "docs/commands.md").read_text()
LIST, RUN, SEND, JOIN = re.findall(
    r"^```sh\n(.*?)^```", PAGE.split("## Large runs")[1], re.M | re.S
)
TOTAL, STEP = 1100, 200
FIRSTS = list(range(1, TOTAL + 1, STEP))

# Notes each range. While the file `stall` exists, those after the second stop within a line.
WATCHED = f"""#!/bin/sh
first=$(echo "$*" | sed 's/.*--number 0*\\([0-9]*\\).*/\\1/')
echo "$first" >>"$HOME/started"
if [ -e "$HOME/stall" ] && [ "$first" -ge {FIRSTS[2]} ]; then
    "$PROGRAM" "$@" | head -c 1000
    exec sleep {2 * TIMEOUT}
fi
exec "$PROGRAM" "$@"
"""
# Each host is a folder. As after a login, SHELL is set, which parallel relies on.
SSH = """#!/bin/sh
cd "$HOME/$1" && shift || exit 255
[ "$1" = -- ] && shift
SHELL=/bin/sh exec sh -c "$*"
"""


@pytest.fixture(autouse=True)
def in_own_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bin").mkdir()
    for name, script in ("passdoku", WATCHED), ("ssh", SSH):
        Path("bin", name).write_text(script)
        Path("bin", name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PROGRAM", str(PROGRAM))
    Path("phrase.txt").write_text("only an example\n")
    shell(re.sub(r"total=\d+ step=\d+", f"total={TOTAL} step={STEP}", LIST))


def shell(script):
    subprocess.run(["sh", "-ec", script], check=True, timeout=TIMEOUT, stdin=subprocess.DEVNULL)


def one_run():
    return output("generate", "--passphrase-file", "phrase.txt", "--format=line", "--count", TOTAL)


def lines_of(name):
    return Path(name).read_text().splitlines() if Path(name).exists() else []


def test_an_interrupted_run_resumes():
    def is_part_way():
        third = Path(f"parts/{FIRSTS[2]:012}.txt")
        return len(lines_of("ranges.log")) == 1 + 2 and third.exists() and third.stat().st_size

    Path("stall").touch()
    with subprocess.Popen(
        ["sh", "-c", RUN],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        try:
            wait_until(lambda: is_part_way() or run.poll() is not None)
        finally:
            os.killpg(run.pid, signal.SIGINT)  # as Ctrl-C does
        run.communicate(timeout=TIMEOUT)
    assert is_part_way() and not Path("puzzles.txt").exists()

    Path("stall").unlink()
    Path("started").unlink()
    shell(RUN)
    assert sorted(map(int, lines_of("started"))) == FIRSTS[2:]
    assert Path("puzzles.txt").read_bytes() == one_run()


def test_hosts_share_a_run_and_a_failed_range_is_made_again():
    hosts = ["one.invalid", "two.invalid"]
    Path("hosts.txt").write_text("\n".join(hosts) + "\n")
    for host in hosts:
        Path(host).mkdir()
    command = RUN.replace("parallel", "parallel " + re.search("`(--sshlogin.*?)`", PAGE)[1])

    with pytest.raises(subprocess.CalledProcessError):
        shell(command)
    assert "phrase.txt" in Path("parts/000000000001.txt.err").read_text()
    assert not Path("puzzles.txt").exists()

    shell(SEND)
    assert {Path(host, "phrase.txt").stat().st_mode & 0o777 for host in hosts} == {0o600}
    shell(command)
    assert {line.split("\t")[1] for line in lines_of("ranges.log")[-len(FIRSTS) :]} == set(hosts)
    assert Path("puzzles.txt").read_bytes() == one_run()


def formats_joined_by(way):
    [row] = re.findall(rf"^\| (.*) \| {way}", PAGE, re.M)
    return re.findall(r"`(\w+)`", row)


@pytest.mark.parametrize(
    "name, made_as, join",
    [
        *((name, name, RUN.split("&&")[1]) for name in formats_joined_by("`cat`")),
        *((name, name, JOIN) for name in formats_joined_by("put an empty line")),
        *(
            (name, "json", f'cat parts/* | "$PROGRAM" convert --format {name} >puzzles.txt')
            for name in formats_joined_by("make the ranges as `json`")
        ),
    ],
)
def test_a_format_joins_as_the_table_says(name, made_as, join):
    Path("parts").mkdir()
    for first in 1, 3:
        part = output("generate", *KEY, "--format", made_as, "--number", first, "--count", 2)
        Path(f"parts/{first}.txt").write_bytes(part)
    shell(join)
    whole = output("generate", *KEY, "--format", name, "--count", 4)
    assert Path("puzzles.txt").read_bytes() == whole
