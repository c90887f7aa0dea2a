"""Dated puzzles as they are published: on a page, and on the website of docs/commands.md."""

import base64
import os
import subprocess

import pytest
from cli.paper import tool
from cli.program import CHEAP, PROGRAM, ROOT, TIMEOUT, output, text
from cli.sudoku import generate
from examples.pages import blocks

PHRASE = ("--passphrase", "only an example")


@pytest.mark.parametrize("reading", [[], ["-layout"], ["-raw"]])
def test_a_page_over_the_end_of_a_month_makes_its_puzzles_again(reading):
    week = *PHRASE, *CHEAP, "--salt", "Ann's office", "--date=2027-01-29", "--count=6"
    week += "--difficulty=easy,medium,medium", "--symmetry=rotate180", "--variant=diagonal"
    pdf = output("generate", *week, "--per-page=6", "--paper=a5", "--format=pdf")
    copied = tool("pdftotext", *reading, "-", "-", stdin=pdf).decode()
    made = generate(*week)
    for one in made:
        day = one.pop("title")
        assert day in copied and day.replace("-", "") not in copied.split()
    assert generate(*PHRASE, "--recipe", copied) == made


def test_the_files_for_a_website_hold_no_secret(tmp_path):
    (tmp_path / "daily.key").write_text(PHRASE[1])
    script = blocks(ROOT / "docs/commands.md", "sh")[0].replace(
        "daily.key", "daily.key --kdf-memory 8"
    )
    subprocess.run(
        ["sh", "-ec", script],
        cwd=tmp_path,
        env=os.environ | {"PATH": f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}"},
        check=True,
        timeout=TIMEOUT,
    )
    tiers = "--difficulty=easy,easy,medium,medium,hard,hard,expert"
    week = *PHRASE, "--kdf-memory=8", "--date=2027-01-25", "--symmetry=rotate180", tiers
    links = "".join(path.read_text() for path in sorted(tmp_path.glob("site/*.txt")))
    assert links == text("generate", *week, "--format=sudokupad")

    unpacked = text("convert", "--format=fpuzzles", stdin=links.encode())
    assert unpacked.count('"value"') == sum(one["clues"] for one in generate(*week))
    key = text("key", *PHRASE, "--kdf-memory=8").strip()
    published = unpacked + "".join(path.read_text() for path in tmp_path.glob("site/*"))
    for secret in PHRASE[1], key, base64.b64encode(bytes.fromhex(key)).decode(), "solution":
        assert secret not in published
