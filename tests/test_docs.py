"""The examples in the README and the docs do what they say."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from examples.pages import PAGES, SHOWN_COMMANDS, blocks, write_shown_files

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("PASSDOKU_BUILD", "build")


def shell(line, **options):
    path = f"{BUILD}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        line,
        shell=True,
        env={**os.environ, "PATH": path},
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        **options,
    )


def compiled(page, folder):
    """Builds a page's program with the README's own line, and so from the library alone."""
    [source] = blocks(page, "c")
    [line] = re.findall(r"^    cc (example\.c .*)$", PAGES[0].read_text(), re.M)
    (folder / "example.c").write_text(source)
    (folder / "include").symlink_to(ROOT / "include")
    (folder / "build").symlink_to(BUILD)
    compiler = shlex.split(f"{os.environ.get('CC', 'cc')} {os.environ.get('CFLAGS', '')}")
    strict = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
    subprocess.run([*compiler, *strict, *line.split()], cwd=folder, check=True)
    return folder / "a.out"


def test_the_readme_program_prints_the_readme_puzzle(tmp_path):
    printed = subprocess.check_output([compiled(PAGES[0], tmp_path)], text=True)
    rows = re.findall(r"^\|.*", blocks(PAGES[0], "console")[0], re.M)
    assert len(rows) == 9
    assert printed.split() == " ".join(rows).replace("|", "").replace(".", "0").split()


def test_the_command_decrypts_what_the_library_example_encrypts(tmp_path):
    program = compiled(ROOT / "docs/library.md", tmp_path)
    armor = subprocess.check_output([program], input="Hello\n", text=True)
    (tmp_path / "phrase").write_text("only an example")
    done = shell("passdoku decrypt --passphrase-file phrase", input=armor, cwd=tmp_path)
    assert done.stdout == "Hello\n"


@pytest.mark.parametrize("line, output", SHOWN_COMMANDS, ids=[line for line, _ in SHOWN_COMMANDS])
def test_a_shown_command_prints_what_is_shown(line, output, tmp_path):
    write_shown_files(tmp_path)
    done = shell(line, cwd=tmp_path)
    assert done.stdout == output
    assert done.returncode == 0 or output.count("\n") == 1, "only a one-line answer may be a no"


@pytest.mark.slow
def test_the_tables_of_the_experiment_are_what_the_lab_prints():
    printed = shell("passdoku lab all && passdoku lab image").stdout.splitlines()
    shown = "".join(blocks(ROOT / "docs/experiment.md", "text")).splitlines()
    assert len(shown) > 30
    assert [line for line in shown if line not in printed] == []


def test_links_lead_to_files():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text())
    ]
    assert len(links) > 10
    assert [link for link in links if not link.exists()] == []


def test_links_lead_to_headings():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    links = [
        (page.parent / target if target else page, anchor)
        for page in PAGES
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#([^)]+)", page.read_text())
    ]
    assert len(links) > 10
    assert [(page, anchor) for page, anchor in links if anchor not in anchors(page)] == []


@pytest.mark.parametrize("name", ["README.md", "SECURITY.md", "include/passdoku.h"])
def test_the_first_lines_call_the_cipher_experimental(name):
    assert "EXPERIMENTAL" in "".join((ROOT / name).read_text().splitlines()[:5])
