"""The code keeps the rules of docs/architecture.md."""

import graphlib
import os
import re
import subprocess
from pathlib import Path

from install.using import public_names

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("PASSDOKU_BUILD", "build")
SOURCES = {
    str(path.relative_to(ROOT / "src")): path.read_text() for path in ROOT.glob("src/**/*.[ch]")
}
INCLUDES = {
    name: set(re.findall(r'#include "(.*\.h)"', text)) & set(SOURCES)
    for name, text in SOURCES.items()
}
ARCHIVE = BUILD / "libpassdoku.a"
TOOLS = ("lab/", "vectors/write/")  # outside the library, but they may look into it
PLUMBING = re.compile(r"platform/|base/(?!context|bigint)")


def symbols(*arguments):
    listing = subprocess.check_output(["nm", "--portability", *arguments], text=True)
    return {line.split()[0] for line in listing.splitlines() if line and not line.endswith(":")}


def objects(names):
    return [BUILD / "src" / f"{name[:-2]}.o" for name in names if name.endswith(".c")]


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


def test_the_command_includes_no_inner_header():
    def may_include(name, header):
        room = header.split("/")[0]
        own_command = header.startswith(TOOLS) and re.match(f"cli/(commands/)?{room}", name)
        return name.startswith(room + "/") or own_command or PLUMBING.match(header)

    assert [
        (name, header)
        for name, headers in INCLUDES.items()
        for header in headers
        if name.startswith("cli/") and not may_include(name, header)
    ] == []


def test_the_bindings_include_no_inner_header():
    texts = [path.read_text() for path in ROOT.glob("bindings/**/*.[ch]")]
    included = {header for text in texts for header in re.findall(r'#include "(.*)"', text)}
    assert "passdoku.h" in included
    assert [header for header in included & set(SOURCES) if not PLUMBING.match(header)] == []


def test_the_page_has_no_binding_of_its_own():
    """It imports only itself and the package."""
    page = ROOT / "src/web"
    assert not list(page.rglob("*.[ch]"))
    imported = {
        name
        for path in page.rglob("*.ts")
        for name in re.findall(r'from "(.*)"', path.read_text())
        if not (name.startswith(".") and page in (path.parent / name).resolve().parents)
    }
    assert imported == {"passdoku"}


def test_the_command_calls_no_inner_function():
    """Not even through the headers of the lab and the vectors."""
    inner = [
        name
        for name in SOURCES
        if not name.startswith(("cli/", *TOOLS)) and not PLUMBING.match(name)
    ]
    called = symbols("--undefined-only", *objects(name for name in SOURCES if name[:4] == "cli/"))
    called &= symbols("--extern-only", "--defined-only", *objects(inner))
    assert len(called) > 100
    assert called - public_names() == set()


def test_the_library_has_no_mutable_global_state():
    """But for pango's functions, which are looked up once."""
    listing = subprocess.check_output(["size", "-A", ARCHIVE], text=True)
    members = dict(re.findall(r"(?s)(\S+) +\(ex .*?\n(.*?)Total", listing))
    assert len(members) > 100
    writable = r"(?m)^\.t?(data|bss)(?!\.rel\.ro)\S* +[1-9]"
    assert [name for name, sizes in members.items() if re.search(writable, sizes)] == [
        "pango_library.o"
    ]


def test_the_archive_has_what_the_headers_declare_and_no_name_that_could_clash():
    defined = symbols("--extern-only", "--defined-only", ARCHIVE)
    assert {name for name in defined if not name.startswith("passdoku__")} == public_names()


def test_the_library_neither_prints_nor_exits_nor_reads_the_environment():
    needed = symbols("--undefined-only", ARCHIVE)
    assert "malloc" in needed
    assert not needed & {"printf", "puts", "stdout", "stderr", "exit", "abort", "getenv"}
