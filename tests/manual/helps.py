"""What --help says, which the man page and the completions must say too."""

import re
from functools import cache
from typing import NamedTuple

from cli.program import PROGRAM, text

SHARE = PROGRAM.parent / "share"


class Option(NamedTuple):
    letter: str
    name: str
    value: str
    help: str


@cache
def summaries():
    listed = text("--help").split("Commands:\n")[1].split("\n\n")[0]
    return dict(re.findall(r"^  (\S+(?: \S+)?)  +(.*)", listed, re.M))


@cache
def help_of(command):
    """Its usage, description, options and examples."""
    pattern = r"Usage: (.*?)\n\n(.*)\nOptions:\n(.*)\nExamples:\n(.*)"
    return re.fullmatch(pattern, text(*command.split(), "--help"), re.S).groups()


def options_of(command):
    lines = re.sub(r"\n {3,}", " ", help_of(command)[2]).splitlines()
    pattern = r"  (?:(-.), )?(--\S+)(?: (\S+))?  +(.*)"
    return [Option(*re.fullmatch(pattern, line).groups("")) for line in lines]


COMMANDS = list(summaries())
