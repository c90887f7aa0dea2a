import re
from pathlib import Path

import pytest

from .lab import EXPERIMENTS, limits, read_json
from .program import KEY, error, output, snapshot, text

QUICK = ("lab", "avalanche", "--size=4", "--samples=2")


@pytest.mark.parametrize("experiment", [*EXPERIMENTS, "all"])
def test_samples_have_the_documented_limits(experiment):
    default, _, most = limits(experiment)
    for wrong in 0, most + 1, "1e3":
        assert f'1 to {most}, not "{wrong}"' in error("lab", experiment, "--samples", wrong)
    shown = text("lab", experiment, "--help")
    assert re.search(rf"--samples N .*\(default:? {default or 'its own'}\)", shown)


@pytest.mark.parametrize("experiment", ["density", "distinguish", "reuse", "avalanche"])
def test_the_documented_default_of_samples_is_used(experiment):
    found = read_json(output("lab", experiment, "--size=4", "--format=json"))
    assert found["samples"] == limits(experiment)[0]


@pytest.mark.parametrize(
    "call, hint",
    [
        ("densty", "did you mean lab density?"),
        ("density --sample 9", "did you mean --samples?"),
        ("density --size 7", "6 and 8"),
        ("leak --size 65", "64"),
        ("reuse --box 1x9", "box"),
        ("all --size 9 --box 3x3", "--size does not go with --box"),
        ("density --format csv", "text, json, html, svg or png"),
        ("density -o report.pdf", "writes no pdf"),
        ("density -o missing/report.html", "cannot write"),
        ("density --jobs 0", "--jobs"),
        ("density --key 00", "64 hex digits"),
        ("density --salt x", "--salt has no use with the default key"),
        ("density --kdf-memory 8", "--kdf-memory has no use with the default key"),
        ("guess --kdf-memory 8 --kdf-lanes 2", "8 KiB"),
        ("all phrase", "only options"),
        ("stats phrase phrase", "one file"),
        ("stats phrase --size 9", "--size"),
        ("stats missing", "missing: cannot read"),
        ("stats .", "directory"),
        ("stats phrase -o phrase --force", "is the input too"),
        ("density -o phrase", "--force"),
    ],
)
def test_a_wrong_call_gets_one_line_that_helps_and_leaves_no_file(call, hint):
    before, (experiment, *options) = snapshot(), call.split()
    assert hint in error("lab", experiment, "-o", "report.html", *options)
    assert snapshot() == before


def test_a_wrong_key_check_is_a_no():
    assert "key check" in error(*QUICK, *KEY, "--key-check", "0000", status=1)


@pytest.mark.parametrize(
    "ending, kind",
    [("txt", "text"), ("htm", "html"), ("jsonl", "json")]
    + [(kind, kind) for kind in ("html", "json", "svg", "png")],
)
def test_the_ending_chooses_the_format(ending, kind):
    assert output(*QUICK, "-o", f"report.{ending}") == b""
    assert Path(f"report.{ending}").read_bytes() == output(*QUICK, "--format", kind)


def test_a_named_format_beats_the_ending():
    output(*QUICK, "--format=text", "-o", "report.png")
    assert Path("report.png").read_bytes() == output(*QUICK)


@pytest.mark.parametrize("kind", ["text", "json", "html", "svg", "png"])
def test_a_full_disk_is_an_error(kind):
    assert "No space left" in error(*QUICK, "--format", kind, "-o", "/dev/full")


def test_a_png_is_not_written_to_a_terminal(terminal):
    assert "-o " in terminal.start(*QUICK, "--format=png", attach=["stdout"]).finish().error()
    assert terminal.screen == b""
