"""The code keeps the rules of docs/architecture.md."""

import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ARCHIVE = ROOT / os.environ.get("PASSDOKU_BUILD", "build") / "libpassdoku.a"


def symbols(*options):
    listing = subprocess.check_output(["nm", "--portability", *options, ARCHIVE], text=True)
    return {line.split()[0] for line in listing.splitlines() if not line.endswith(":")}


def test_a_room_uses_only_rooms_above_it_in_the_table():
    table = (ROOT / "docs/architecture.md").read_text().split("\n## ")[1]
    rooms = re.findall(r"^\| `(\w+)/` \|", table, re.M)[1:]
    assert sorted(rooms) == sorted(path.name for path in (ROOT / "src").iterdir())
    backwards = [
        (path.name, used)
        for path in ROOT.glob("src/*/*.[ch]")
        for used in re.findall(r'#include "(\w+)/', path.read_text())
        if rooms.index(used) > rooms.index(path.parent.name)
    ]
    assert backwards == []


def test_what_a_key_decides_never_leans_on_what_may_improve():
    def reached(room):
        found, waiting = set(), list(ROOT.glob(f"src/{room}/*.[ch]"))
        while waiting:
            for header in (
                set(re.findall(r'#include "(\w+/.*)"', waiting.pop().read_text())) - found
            ):
                found.add(header)
                waiting += ROOT.glob(f"src/{header[:-1]}[ch]")
        return found

    for room in "rules", "seed", "generate", "cipher", "tour":
        assert not [header for header in reached(room) if header.startswith(("explain/", "read/"))]
    assert {header for header in reached("explain") if header.startswith("rules/")} == {
        "sudoku/grid/tier.h"
    }


def test_the_library_has_no_mutable_global_state():
    sizes = dict(re.findall(r"^(\.\S+) +(\d+)", subprocess.getoutput(f"size -A {ARCHIVE}"), re.M))
    assert int(sizes[".text"]) > 0
    assert [sizes.get(name, "0") for name in (".data", ".bss", ".tdata", ".tbss")] == ["0"] * 4


def test_the_archive_exports_just_what_the_header_declares():
    header = (ROOT / "include/passdoku.h").read_text()
    declared = set(re.findall(r"^(?!typedef)\w.*?\b(passdoku_\w+)\(", header, re.M))
    assert symbols("--extern-only", "--defined-only") == declared


def test_the_library_neither_prints_nor_exits_nor_reads_the_environment():
    needed = symbols("--undefined-only")
    assert "malloc" in needed
    assert not needed & {"printf", "puts", "stdout", "stderr", "exit", "abort", "getenv"}
