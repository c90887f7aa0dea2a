import re
from functools import cache

import pytest
from cli.program import run

from .helps import COMMANDS, help_of, options_of
from .shells import SHELLS

FILES = {"week 1.csv", "weeks"}

# What a call needs before the parser looks at a value. Each may bring other words.
CALLS = {
    **dict.fromkeys(["generate", "solve", "convert"], ["", "--format pdf"]),
    "keystream": ["--bytes 1"],
    "same": ["a b"],
    "transform": ["--flip"],
    "tour": ["", "--route a1 --hint"],
}
UNLISTED = {("lab density", "--variant"): {"all"}}
PAPERS = {f"a{n}" for n in range(7)} | {"b5", "letter", "legal", "6x9", "8x10"}  # of any size


@pytest.fixture(scope="module", params=SHELLS)
def offers(request, tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("work")
    (folder / "week 1.csv").touch()
    (folder / "weeks").mkdir()
    (folder / "weeks/one").touch()
    with SHELLS[request.param](request.param, home, folder) as ask:
        yield lambda line: {word.rstrip("/=") for word in ask(line)}


@cache
def words_of_the_parser(command, option):
    """Those that it lists when it gets a wrong one."""
    if option == "--paper":
        return PAPERS
    words = set(UNLISTED.get((command, option), []))
    for call in CALLS.get(command, [""]):
        message = run(*command.split(), *call.split(), option, "?").err
        for listed in re.findall(rf'{option}(?:: a tier)? must be (.*), not "\?"', message):
            words |= set(re.split(", | or ", listed))
        for listed in re.findall(r'no step "\?"; its words are (.*)', message):
            words |= set(listed.replace(":K", "").split(", "))
    return words


def test_commands_are_offered_a_word_at_a_time(offers):
    firsts = {command.split()[0] for command in COMMANDS}
    assert offers("") - {"--help", "--version"} == firsts | {"help"}
    assert offers("help ") == firsts
    assert offers("--") == {"--help", "--version"}
    for group in firsts - set(COMMANDS):
        seconds = {name.split()[1] for name in COMMANDS if name.startswith(f"{group} ")}
        assert offers(f"{group} ") == offers(f"help {group} ") == seconds


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_is_completed_as_its_help_and_its_parser_say(offers, command):
    options = options_of(command)
    names = {name for option in options for name in (option.letter, option.name) if name}
    assert offers(f"{command} -") == names

    operand = help_of(command)[0].split("[OPTIONS]")[1]
    assert offers(f"{command} w") == {"": set(), " DIR": {"weeks"}}.get(operand, FILES)

    for option in options:
        if "FILE" in option.value:
            assert offers(f"{command} {option.name} w") == FILES
        elif option.value not in ("", "TEXT"):
            expected = words_of_the_parser(command, option.name)
            assert offers(f"{command} {option.name} ") == expected, option.name


@pytest.mark.parametrize(
    "line, expected",
    [
        ("keys", {"keystream"}),
        ("count g", {"grids"}),
        ("generate --difficulty e", {"easy", "expert", "extreme"}),
        ("generate --size 9 --random --base m", {"mixed"}),
        ("generate --size=9 --base m", {"mixed"}),
        ("generate --base=m", {"--base=mixed"}),
        ("generate --variant diagonal,j", {"diagonal,jigsaw"}),
        ("generate --variant=diagonal,j", {"--variant=diagonal,jigsaw"}),
        ("generate -o w", FILES),
        ("generate --output=weeks/", {"--output=weeks/one"}),
        ("generate --passphrase w", set()),
        ("encrypt --pass", {"--passphrase-file"}),
        ("solve --all w", FILES),
        ("solve a.csv --format j", {"json"}),
        ("solve --format=json w", FILES),
        ("solve -- --al", set()),
        ("transform --flip --fl", {"--flip"}),
        ("xylophone --s", set()),
    ],
)
def test_a_line_is_completed(offers, line, expected):
    assert offers(line) == expected
