import re
import subprocess

import pytest
from cli.program import text

from .helps import COMMANDS, SHARE, help_of, options_of, summaries


def flowed(words):
    return " ".join(words.split())


@pytest.fixture(scope="module")
def sections():
    """The rendered text under each heading, as one line."""
    page = subprocess.check_output(["mandoc", "-Tutf8", "-Owidth=1000", SHARE / "passdoku.man"])
    parts = re.split(r"^(?: {3})?(\S.*)\n", re.sub(".\b", "", page.decode()), flags=re.M)
    return {flowed(heading): flowed(body) for heading, body in zip(parts[1::2], parts[2::2])}


@pytest.mark.parametrize("command", COMMANDS)
def test_the_page_says_all_that_help_says_of_a_command(sections, command):
    usage, description, _, examples = help_of(command)
    section = sections[usage]
    assert f"{command} {summaries()[command]}" in sections["COMMANDS"]
    assert section.startswith(flowed(description)) and section.endswith(flowed(examples))

    shared = re.search(r"Shared options: (.*?)\.", section)[1].split(", ")
    own = []
    for option in options_of(command):
        names = ", ".join(filter(None, (option.letter, option.name)))
        entry = flowed(f"{names} {option.value} {option.help}")
        if option.name in shared:
            assert entry in sections["SHARED OPTIONS"]
            shared.remove(option.name)
        else:
            own.append(entry)
    assert shared == []
    assert section.startswith(flowed(" ".join([description, *own, "Shared options:"])))


def test_the_page_calls_the_cipher_experimental(sections):
    assert "experimental toy cipher" in sections["NAME"]
    assert "EXPERIMENTAL and not for real secrets" in sections["DESCRIPTION"]


def test_the_foot_has_the_release_and_a_date(sections):
    release = text("--version").splitlines()[0]
    assert re.fullmatch(rf"{release} \d{{4}}-\d\d-\d\d PASSDOKU\(1\)", list(sections)[-1])
