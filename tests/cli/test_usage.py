import json
import re
from pathlib import Path

import pytest

from .program import CHEAP, DECRYPT, ENCRYPT, KEY, KEY_HEX, error, output, run, text

CIPHER = ["encrypt", "decrypt", "inspect", "keystream"]
PUZZLES = ["generate", "book", "solve", "check", "explain", "grade", "convert"]
COMMANDS = [*PUZZLES, "transform", "canon", "same", "tour", "count grids", "count tours"]
COMMANDS += ["key", *CIPHER]
COMMANDS += ["vectors write", "vectors verify", "vectors show"]
EXPERIMENTS = "judge density stats distinguish leak reuse avalanche guess all crack image exercises"
LAB = [f"lab {name}" for name in EXPERIMENTS.split()]
COMMANDS += LAB
each_command = pytest.mark.parametrize("command", COMMANDS)


def help_of(command=""):
    return text(*command.split(), "--help")


def test_the_overview_lists_every_command():
    listed = help_of().split("Commands:\n")[1].split("\n\n")[0]
    assert re.findall(r"^  (\S+(?: \S+)?)  ", listed, re.MULTILINE) == COMMANDS
    assert text("-h") == text("help") == text("help", "--version") == help_of()


def test_no_arguments_is_a_wrong_call_that_shows_the_overview():
    assert run() == (2, b"", help_of())


@each_command
def test_help_fits_a_terminal_and_answers_to_each_spelling(command):
    shown = help_of(command)
    assert shown.startswith(f"Usage: passdoku {command} ")
    assert max(map(len, shown.splitlines())) <= 80
    assert text(*command.split(), "-h") == text("help", *command.split()) == shown


@each_command
def test_help_lists_only_options_that_are_taken(command):
    options = re.findall(r"^  (?:-., )?(--\S+(?: \S+)?)  ", help_of(command), re.MULTILINE)
    assert "--help" in options
    assert text(*command.split(), *" ".join(options).split()) == help_of(command)


@pytest.mark.parametrize("command", ["", *CIPHER, *LAB])
def test_help_calls_the_cipher_experimental(command):
    assert "EXPERIMENTAL" in help_of(command)


@pytest.mark.parametrize(
    "command", ["generate", "tour", "key", "keystream", "inspect", "vectors show"]
)
def test_help_says_that_others_can_see_arguments(command):
    for option in "--passphrase TEXT", "--key HEX":
        assert re.search(f"{option} .*others .*can see", help_of(command))


def test_help_does_not_hide_that_mask_mode_is_broken_and_the_default_slow():
    assert re.search(r"Mode whitened.*slow.*Mode mask.*is broken", help_of("encrypt"), re.DOTALL)


@pytest.mark.parametrize(
    "typed, meant",
    [
        ("genrate", "generate"),
        ("gen", "generate"),
        ("Generate", "generate"),
        ("ecnrypt", "encrypt"),
        ("decript", "decrypt"),
        ("keystrem", "keystream"),
        ("vector write", "vectors"),
        ("vectors wirte", "vectors write"),
        ("verify vectors", "vectors verify"),
        ("--verison", "--version"),
        ("generate --szie 9", "--size"),
        ("generate -size 9", "--size"),
        ("generate --fromat=csv", "--format"),
        ("generate --pass x", "--passphrase"),
        ("encrypt --armour", "--armor"),
        ("decrypt --passphrase_file x", "--passphrase-file"),
    ],
)
def test_a_typo_gets_a_suggestion(typed, meant):
    assert error(*typed.split()).endswith(f"did you mean {meant}?")


@pytest.mark.parametrize(
    "call, hint",
    [
        ("xylophone", "passdoku --help"),
        ("vectors", "passdoku vectors --help"),
        ("vectors verify", "DIR"),
        ("vectors write a b", "one folder"),
        ("generate --xylophone", "passdoku generate --help"),
        ("generate --armor", "--armor"),
        ("generate 9", "only options"),
        ("generate --size", "--size N"),
        ("generate --size nine", '"nine"'),
        ("generate --random=yes", "--random takes no value"),
        (
            "generate --format xml",
            "grid, csv, line, json, sdk, ss, solo, link, opensudoku, fpuzzles, sudokupad, "
            "hex, svg, png or pdf",
        ),
        ("generate --show all", "puzzle, solution or mask"),
        ("generate --base plain", "mixed or standard"),
        ("generate --key 00", "64 hex digits"),
        (f"generate --key {KEY_HEX}0", "64 hex digits"),
        (f"generate --key {KEY_HEX[1:]}g", "64 hex digits"),
        ("generate --key-check 123", "4 hex digits"),
        (
            "solve --format hex",
            "grid, csv, line, json, sdk, ss, solo, link, opensudoku, fpuzzles, sudokupad, "
            "svg, png or pdf",
        ),
        ("solve --timeout 0", "above 0"),
        ("solve --timeout 1m", '"1m"'),
        ("check --timeout nan", '"nan"'),
        ("check --limit 3", "--count"),
        ("check --count --minimal", "--minimal"),
        ("explain --format csv", "text or json"),
        ("explain --hint", "use --next"),
        ("tour --next", "use --hint"),
        ("solve --count", "use check --count"),
        ("check --all", "solve --all"),
        ("count tours --size 5", "use --board"),
        ("generate --layout - --passphrase-file -", "passphrase and the layout cannot both"),
        ("solve --layout -", "layout and the data cannot both"),
        ("vectors write -", "name a folder"),
        ("vectors verify -", "standard input"),
        ("lab stats a b", "one file"),
        ("grade --next", "--next"),
        ("convert --size 7", "6 and 8"),
        ("convert --box 1x9", "1x9"),
        ("key --kdf-memory 15 --kdf-lanes 2", "8 KiB"),
        ("encrypt --mode xor", "whitened, hashed or mask"),
        ("encrypt --size 7", "6 and 8"),
        ("encrypt a b", "one file"),
        ("encrypt missing", "missing: cannot read"),
        ("decrypt missing", "missing: cannot read"),
        ("inspect .", "directory"),
        ("keystream --bytes 1 --size 65", "64"),
        ("keystream --bytes 1 --format csv", "hex or raw"),
    ],
)
def test_a_wrong_call_gets_one_line_that_helps(call, hint):
    assert hint in error(*call.split())


@pytest.mark.parametrize(
    "call",
    [
        *(f"generate --{name}" for name in ["number", "count", "jobs"]),
        *(f"key --kdf-{name}" for name in ["memory", "passes", "lanes"]),
        "solve --limit",
        "keystream --bytes",
        "inspect --block",
    ],
)
def test_a_number_is_read_whole_or_refused(call):
    command, option = call.split()
    for value in "0", "-1", "", "1.5", "1e3", "8k", " 8", "0x10", 2**64, 2**64 + 8:
        message = error(command, option, value)
        assert option in message and f'"{value}"' in message


@pytest.mark.parametrize(
    "one, other",
    [
        ("--size=9", "--box=3x3"),
        *(
            ("--recipe=passdoku/1", name)
            for name in ["--size=9", "--box=3x3", "--number=1", "--base=mixed"]
        ),
        *(("--key=00", name) for name in ["--passphrase=x", "--salt=x", "--kdf-passes=1"]),
        *(("--random", name) for name in ["--passphrase=x", "--key=00", "--key-check=0000"]),
        ("--passphrase=x", "--passphrase-file=phrase"),
    ],
)
def test_options_that_clash_are_both_named(one, other):
    message = error("generate", one, other)
    assert {one.split("=")[0], other.split("=")[0]} == set(re.findall(r"--[a-z-]+", message))


@pytest.mark.parametrize(
    "call",
    [
        "generate --passphrase my hunter2",
        "generate --pasphrase=hunter2",
        "generate --key hunter2",
        "--passphrase=hunter2 generate",
    ],
)
def test_an_error_does_not_repeat_what_may_be_a_secret(call):
    assert "hunter2" not in error(*call.split())


def test_an_error_stays_one_plain_line_whatever_it_quotes():
    assert error(*DECRYPT, b"a\nb\x1b[2J\xff").isprintable()


def test_options_may_come_in_any_order_and_with_an_equals_sign():
    expected = output("generate", *KEY, "--size", 6, "--number", 2)
    assert output("generate", "--number=2", "--size=6", f"--key={KEY_HEX}") == expected


def test_a_double_dash_ends_the_options():
    Path("--help").write_bytes(b"hello")
    assert output(*DECRYPT, stdin=output(*ENCRYPT, "--size", 4, "--", "--help")) == b"hello"


def test_only_the_listed_options_differ_between_commands_in_what_they_take():
    values = {}
    for command in COMMANDS:
        for name, value in re.findall(r"^  (?:-., )?(--\S+)( \S+)?  ", help_of(command), re.M):
            values.setdefault(name, set()).add(value)
    assert len(values) > 60
    assert [name for name in values if len(values[name]) > 1] == ["--count"]


def test_a_box_is_spelled_as_freely_as_a_board():
    for box in "2X3", "2×3":
        assert output("generate", *KEY, "--box", box) == output("generate", *KEY, "--size", 6)
    assert "box" in error("generate", *KEY, "--recipe", "passdoku/1 sudoku box=2X3 number=1")


@pytest.mark.parametrize(
    "call", [["check"], ["key", *KEY], ["keystream", "--bytes=1", *KEY], ["vectors", "show", *KEY]]
)
def test_an_ending_that_is_not_heeded_gets_a_warning(call):
    puzzle = output("generate", *KEY)
    [warning] = run(*call, "-o", "out.pdf", stdin=puzzle).remarks
    assert "out.pdf" in warning and "writes no pdf" in warning
    assert Path("out.pdf").read_bytes() == output(*call, stdin=puzzle)


def test_explain_takes_several_files():
    for number in 1, 2:
        output("generate", *KEY, "--number", number, "-o", f"{number}.sdm")
    both = output("generate", *KEY, "--count", 2)
    assert output("explain", "1.sdm", "2.sdm") == output("explain", stdin=both)


def test_vectors_can_be_piped_from_show_to_verify():
    shown = output("vectors", "show", *KEY, "--count", 2)
    assert text("vectors", "verify", "-", stdin=shown) == "ok: 2 vectors in 1 file\n"


def test_lab_stats_without_a_file_leaves_standard_input_to_the_passphrase():
    call = ["lab", "stats", "--size=4", "--samples=2", "--format=json", *CHEAP]
    piped = json.loads(output(*call, "--passphrase-file", "-", stdin=b"x"))
    assert piped == json.loads(output(*call, "--passphrase", "x"))
