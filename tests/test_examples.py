"""Each command that the docs or the help give without its output works as it is written."""

import json
import os
import re
import shlex
import shutil
from fnmatch import fnmatch

import pytest
from cli.program import ENVIRONMENT, PROGRAM, ROOT, TIMEOUT, text
from cli.terminal import Terminal
from examples.files import PASSPHRASE, make_files
from examples.pages import PAGES, blocks, indented, quoted
from manual.helps import COMMANDS, help_of, options_of

# An example that takes long gets the options of the first row that it matches, since of an option
# given twice the last counts. Under the `slow` marker it runs without them.
SMALLER = {
    r"lab (all|guess)": "--samples 2 --size 9 --kdf-memory 8",
    r"lab judge": "--bytes 600",
    r"lab image": "--size 9 --design mask",
    r"lab stats$": "--samples 2 --size 9",
    r"lab (density|leak|reuse|avalanche)|lab distinguish$": "--samples 2",
    r"lab exercises": "--size 18 --kdf-memory 8",
    r"count tours --closed$": "--board 6",
    r"--variant thermo,antiknight --count": "--count 2",
}
SLOW_TIMEOUT = 3600

# What a file of each ending looks like.
KINDS = {
    ".png": rb"\x89PNG.*IEND....",
    ".svg": rb"<\?xml.*</svg>\n",
    ".pdf": rb"%PDF-.*%%EOF\n",
    ".html": rb"(?i)<!doctype html>.*</html>\n",
    ".json": rb"\{.*\}\n",
    ".csv": rb"\d*,[\d,\n]+",
    ".sdm": rb"([1-9.]{81}\n)+",
    ".txt": rb"[^\0]+\n",
    ".ini": rb"[^\0]+\n",
    ".md": rb"[^\0]+\n",
    ".pdk": rb"passdoku/1 EXPERIMENTAL.*",
    ".bin": rb".+",
    "": rb".+",
}


def examples_in_help(*command):
    shown = text(*command, "--help").split("Examples:\n")[1].split("\n\n")[0]
    return [line.strip() for line in shown.splitlines()]


def is_whole(call):
    """In running text, a call with no option or with a PLACEHOLDER only names a command."""
    return " -" in call and not re.search(r" [A-Z]+( |$)", call)


def smaller(line):
    return next((f"{line} {more}" for call, more in SMALLER.items() if re.search(call, line)), line)


EXAMPLES = sorted(
    {
        *indented("passdoku"),
        *filter(is_whole, quoted("passdoku")),
        *(line for command in ["", *COMMANDS] for line in examples_in_help(*command.split())),
    }
)
MENTIONS = sorted(
    {call for call in quoted("passdoku") if not is_whole(call)}
    | {f"passdoku {call}" for name in COMMANDS for call in quoted(name) if call.startswith(name)}
)
MAKES = sorted({*indented("make"), *quoted("make")})


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    make_files(folder)
    return folder


def named_in(line, files):
    return {path for path in files.iterdir() for word in line.split() if fnmatch(path.name, word)}


def must_work(line, files, folder, timeout=TIMEOUT):
    """Runs it at a terminal, in a folder with just the files that it reads."""
    targets = re.findall(r" -o (\S+)", line)
    for path in named_in(line, files):
        if path.name not in targets:
            (shutil.copytree if path.is_dir() else shutil.copy)(path, folder / path.name)
    before = set(folder.rglob("*"))
    with Terminal() as terminal:
        terminal.start(
            args=["bash", "-o", "pipefail", "-c", line],
            attach=["stdout"],
            cwd=folder,
            env=ENVIRONMENT | {"PATH": f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}"},
        )
        shown = terminal.answer_each(PASSPHRASE, timeout)
        result = terminal.finish()
    assert result.status == 0, result.err

    written = {path for path in set(folder.rglob("*")) - before if path.is_file()}
    assert written or shown.strip()
    if targets:  # each is a file, or a folder of them
        assert {path.relative_to(folder).parts[0] for path in written} == set(targets)
    for path in written:
        assert re.fullmatch(KINDS[path.suffix], path.read_bytes(), re.S), path.name
    if "--format json" in line and not written:
        assert all(isinstance(json.loads(row), dict) for row in shown.splitlines())


@pytest.mark.parametrize("line", map(smaller, EXAMPLES))
def test_an_example_works(line, files, tmp_path):
    must_work(line, files, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("line", [line for line in EXAMPLES if smaller(line) != line])
def test_a_long_example_works_at_its_full_size(line, files, tmp_path):
    must_work(line, files, tmp_path, SLOW_TIMEOUT)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_an_example_of_its_own(command):
    assert re.search(rf"passdoku {command}\s", help_of(command)[3])


@pytest.mark.parametrize("call", MENTIONS)
def test_a_command_that_is_only_named_exists(call):
    named = re.match(r"passdoku((?: [a-z]+)*)", call)[1].split()
    commands = [command for command in COMMANDS if command.split()[: len(named)] == named]
    assert commands
    for command in commands:
        assert set(re.findall(r"--\S+", call)) <= {option.name for option in options_of(command)}


@pytest.mark.parametrize("line", MAKES)
def test_make_has_the_targets_and_variables_that_are_named(line):
    makefile = "".join(path.read_text() for path in [ROOT / "Makefile", *ROOT.glob("tools/*.mk")])
    targets = re.findall(r"^([\w-]+):", makefile, re.M)
    variables = re.findall(r"\$\((\w+)\)", makefile)
    variables += " ".join(re.findall(r"call passing,([^)]*)", makefile)).split()
    for word in shlex.split(re.sub(r" -j\d+", "", line.partition("make")[2])):
        name, is_variable, _ = word.partition("=")
        assert name in (variables if is_variable else targets)


def test_examples_are_found_in_each_place():
    assert len(indented("passdoku")) > 25 and len(EXAMPLES) > 90
    assert len(MENTIONS) > 10 and len(MAKES) > 15


def test_no_fenced_block_of_commands_goes_unrun():
    """test_parallel.py and install/ run these two pages' scripts, and test_docs.py the consoles."""
    assert {page.name for page in PAGES if blocks(page, "sh")} == {"commands.md", "library.md"}
    fences = {
        name for page in PAGES for name in re.findall(r"(?s)```(\w*).*?```", page.read_text())
    }
    assert fences <= {"sh", "console", "c", "js", "json", "python", "text"}


def test_each_file_and_each_way_to_shrink_is_used(files):
    assert named_in(" ".join(EXAMPLES), files) == set(files.iterdir())
    assert [call for call in SMALLER if not any(re.search(call, line) for line in EXAMPLES)] == []
