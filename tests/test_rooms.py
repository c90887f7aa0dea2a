"""The code keeps the rules of docs/architecture.md."""

import graphlib
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("PASSDOKU_BUILD", "build")
SOURCES = {
    str(path.relative_to(ROOT / "src")): path.read_text() for path in ROOT.glob("src/**/*.[ch]")
}
INCLUDES = {
    name: set(re.findall(r'#include "(.*\.h)"', text)) & set(SOURCES)
    for name, text in SOURCES.items()
}


def test_a_room_uses_only_the_rooms_that_the_table_gives_it():
    table = (ROOT / "docs/architecture.md").read_text()
    rows = re.findall(r"^\| `([\w/]+)/` \|.*\|(.*)\|$", table, re.M)
    allowed = {}
    for room, uses in rows:
        named = [other for other in allowed if other.split("/")[-1] in re.findall(r"\w+", uses)]
        allowed[room] = {room}.union(*(allowed[other] for other in named))

    def room_of(name):
        return max((room for room in allowed if name.startswith(room + "/")), key=len)

    assert [
        (name, header)
        for name, headers in INCLUDES.items()
        for header in headers
        if room_of(header) not in allowed[room_of(name)]
    ] == []


def test_no_files_include_each_other_in_a_circle():
    modules = graphlib.TopologicalSorter()
    for name, headers in INCLUDES.items():
        modules.add(name[:-2], *{header[:-2] for header in headers} - {name[:-2]})
    modules.prepare()


def test_the_command_and_the_page_use_the_public_headers():
    plumbing = re.compile(r"platform/|base/(?!context|bigint)")
    assert [
        (name, header)
        for name, headers in sorted(INCLUDES.items())
        for header in sorted(headers)
        if name.startswith(("cli/", "web/"))
        and not header.startswith((name[:4], "lab/lab.h", "vectors/vectors.h"))
        and not plumbing.match(header)
    ] == []
