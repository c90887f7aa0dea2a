"""A puzzle can be made again from its passphrase and what was printed with it."""

import json
import re
import subprocess

import pytest

from .program import CHEAP, KEY, KEY_HEX, PHRASE, error, output, snapshot, text
from .reference import PASSPHRASE, cheap_key, key_check
from .sudoku import generate, read_fields

RECIPE = "passdoku/1 sudoku box=3x3 number=1"
SALTS = [
    "Week 1",
    " spaces  all over ",
    "it's \"quoted\" ''",
    "$HOME `pwd` \\n * ! #",
    "\ttab, \x1b[31mescape, \x01a, \x7f, \x85 and \x9b",
    "cafe\u0301 \ud55c\uae00 \U0001f511",
    "--force",
]
SETTINGS = [
    *([*CHEAP, "--salt", salt] for salt in SALTS),
    [],
    [*CHEAP, "--box", "3x2", "--base", "standard", "--number", 2**64 - 1],
    ["--kdf-memory", 64, "--kdf-passes", 2, "--kdf-lanes", 4, "--size", 12],
]


def pasted_into_bash(word):
    command = b"printf %s " + word.encode()
    return subprocess.run(["bash"], input=command, capture_output=True, check=True).stdout


@pytest.mark.parametrize("settings", SETTINGS)
def test_from_the_grid(settings):
    shown = text("generate", *PHRASE, *settings)
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", shown), "it would not survive print"
    fields = read_fields(shown)
    if "salt" in fields:
        fields["salt"] = pasted_into_bash(fields["salt"]).decode()
    options = [word for name, value in fields.items() for word in (f"--{name}", value)]
    assert {"recipe", "key-check"} <= fields.keys()
    assert text("generate", *PHRASE, *options) == shown


@pytest.mark.parametrize("settings", SETTINGS)
def test_from_json(settings):
    made = json.loads(text("generate", *PHRASE, *settings, "--format", "json"))
    names = made.keys() - {"size", "clues", "puzzle", "solution", "mask"}
    options = [f"--{name.replace('_', '-')}={made[name]}" for name in names]
    assert {"recipe", "key_check"} <= names
    assert generate(*PHRASE, *options) == [made]


def test_default_settings_are_not_printed():
    defaults = ["--salt=", "--kdf-memory=65536", "--kdf-passes=3", "--kdf-lanes=1", "--base=mixed"]
    fields = read_fields(text("generate", *PHRASE, *defaults))
    assert fields.keys() == {"recipe", "key-check"} and fields["recipe"] == RECIPE


def test_each_puzzle_of_a_series_stands_alone():
    shown = text("generate", *PHRASE, *CHEAP, "--salt", "s", "--count", 2).split("\n\n")
    first, second = map(read_fields, shown)
    assert second == first | {"recipe": "passdoku/1 sudoku box=3x3 number=2"}


@pytest.mark.parametrize("name", ["grid", "json"])
def test_no_secret_is_printed(name):
    shown = output("generate", *PHRASE, *CHEAP, "--format", name)
    assert PASSPHRASE not in shown and cheap_key(PASSPHRASE)[:16] not in shown


def test_a_recipe_starts_a_series():
    made = generate(*KEY, "--recipe", "passdoku/1 sudoku box=2x3 number=7", "--count", 3)
    assert made == generate(*KEY, "--size", 6, "--number", 7, "--count", 3)


@pytest.mark.parametrize(
    "recipe, hint",
    [
        ("", "passdoku/1"),
        ("passdoku/2 sudoku box=3x3 number=1", "passdoku/2"),
        ("passdoku/1 kakuro box=3x3 number=1", "kakuro"),
        ("passdoku/1 sudoku number=1 box=3x3", "box"),
        ("passdoku/1 sudoku box=3x3", "number"),
        ("passdoku/1 sudoku box=1x9 number=1", "1x9"),
        ("passdoku/1 sudoku box=3x3 number=0", "from 1"),
        (f"passdoku/1 sudoku box=3x3 number={2**64}", "2^64"),
        ("passdoku/1 sudoku box=3x3 number=01", f'"{RECIPE}"'),
        ("passdoku/1 keystream box=3x3 number=1 base=standard", "one spelling"),
        (RECIPE + " base=mixed", f'"{RECIPE}"'),
        (RECIPE + " colour=red", "colour=red"),
    ],
)
def test_a_recipe_has_one_spelling(recipe, hint):
    assert hint in error("generate", *KEY, "--recipe", recipe)


@pytest.mark.parametrize("spell", [str.lower, str.upper])
def test_the_right_key_check_changes_nothing(spell):
    check = spell(key_check(KEY_HEX))
    assert output("generate", *KEY, "--key-check", check) == output("generate", *KEY)


@pytest.mark.parametrize("command", ["generate", "key", "keystream --bytes 1", "vectors show"])
@pytest.mark.parametrize(
    "mistake",
    [
        ("--passphrase", "open sesamy", *CHEAP),
        (*PHRASE, *CHEAP, "--salt", "x"),
        (*PHRASE, "--kdf-memory", 8),
        KEY,
    ],
    ids=["passphrase", "salt", "cost", "key"],
)
def test_the_key_check_catches_a_mistake(command, mistake):
    check = key_check(cheap_key(PASSPHRASE).decode())
    call = (*command.split(), *mistake, "--key-check", check)
    assert "wrong" in error(*call, status=1)
    assert check in error(*call, "-o", "out", status=1)
    assert snapshot().keys() == {"phrase"}
