"""seeds.py COMMAND FOLDER writes each target's seeds, FOLDER/TARGET/, and FOLDER/TARGET.dict.

A seed begins with the bytes that its target takes as choices.
"""

import json
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

VECTORS = Path(__file__).resolve().parents[2] / "vectors"
LARGEST = 4096  # bytes in a seed
KEY = "--key=" + "01" * 32
MAPS = ["AAABB\nACABB\nCCDDB\nCEEDD\nCEEED\n", "AABB..\nAABB..\nCCDDEE\nCCDDEE\n..FFGG\n..FFGG\n"]
ENCODINGS = ["utf-8-sig", "utf-16"]

# Those of puzzles.c, in its order, and the input that they need.
PUZZLE_OPTIONS = [
    ("--size=4", ""),
    ("--box=3x2", ""),
    ("--symbols=WORD", ""),
    ("--symbols=red,green,blue,gold", ""),
    ("--size=4 --variant=diagonal", ""),
    ("--size=6 --variant=jigsaw", ""),
    ("--size=4 --variant=twin", ""),
    ("--size=4 --variant=cube", ""),
    ("--layout=-", MAPS[0]),
    ("--layout=-", MAPS[1]),
]

# What the command reads but does not write.
FOREIGN_PUZZLES = [
    "Monday;;;\n;1;;\n;;;3\n;;;2\n;4;;\n",
    'sep=,\n,a,b,c,d,\n1,"",1.0,,,\n2,,,,03,\n3,,-1,,2e+00,\n4,,4,,,\n,,,,,\n',
    "[[0, 1, 0, 0],\n [0, 0, 0, 3],\n [0, 0, 0, 2],\n [0, 4, 0, 0]]\n",
    "> │. 1│. .│\n> │. .│. 3│\n> ├───┼───┤\n> │. .│. 2│\n> │. 4│. .│\n",
    "| | A | B | C | D |\n|-|-|-|-|-|\n|1| |1| | |\n|2| | | |3|\n|3| | | |2|\n|4| |4| | |\n",
    "id,puzzle,solution\n#12 .1.....3...2.4.. 3124421313422431 // 1.2\n",
    "[Puzzle]\n.1..\n...3\n\n...2\n.4..\n[State]\n",
    "+-----+-----+\n|23 1 |24 4 |\n|24 2 |14 3 |\n+-----+-----+\n|13 3 |14 2 |\n|123 4|13 1 |\n",
    "1........" + "123456789" * 80 + "\n",
    "8x8:64_1" + "z" * 157 + "l\n",
    "6x6:36_1" + "z" * 49 + "t\n",
    "# variant: samurai\n" + "." * 369 + "\n",
    '<opensudoku><game data="version: 1 ' + "0|-|1|5|1,2,|0|0||1|" * 27 + '"/></opensudoku>',
    '```json\n[{"puzzle": [[0, 1, 0, 0], [0, 0, 0, 3], [0, 0, 0, 2], [0, 4, 0, 0]]},\n'
    ' {"puzzle": ".1.....3...2.4..", "box": "2x2", "variant": "diagonal"}]\n```\n',
    '{"puzzle": ["1", "", ".", -1, null, 2.0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "size": "4"}',
    '{"easy": [{"id": 99999999999999999999, "grid": ".1../...3/...2/.4..", "diagonal": true}],\n'
    ' "hard": {"rows": [".1..", "...3", "...2", ".4.."], "solution": "3124,4213,1342,2431",'
    ' "map": "AAABABBBCCDDCCDD", "fixed": [0, 1]}} // end\n',
    '[{"row": 0, "col": 1, "value": 1, "given": true}, {"row": 1, "col": 3, "value": 3},\n'
    '{"row": 2, "col": 3, "value": 2}, {"row": 3, "col": 1, "value": 4, "given": true}]',
    '{"grid": ".1.....3...2.4..", "state": "31.....3...2.4..", "boxW": 2, "info": {"type": "x"}}',
    'ipuz({"kind": ["http://ipuz.org/sudoku#1"], "boxes": true, "cages": [],'
    ' "puzzle": [[0, "A", 0, 0], [0, 0, 0, "C"], [0, 0, 0, "B"], [0, "D", 0, 0]]})',
    '[[".1.....3...2.4..", "3124421313422431"], {"boxes": [".1..", "...3", "...4", ".2.."]}]',
    '<opensudoku><game user_note="é" cells_data="version: 5 ' + "5|0|0|0|0|" * 81 + '"/>',
    "3x3#12345\nhttps://example.org/" + "0" * 80 + "1.html\n",
    "Monday,,,,\n,,,,\n,1,,,2\n,,2,,\n,,,4,3\n",
    "1,,,2\n,2\n\n,4,3\n",
    "1--2\n-2--\n----\n-43-\nStuck:\n```\n1xx2/x2xx/xxxx/x43x\n```\n",
    "3 2\n+---+---+---+\n|  4|   |   |\n|   |3  |1  |\n|3 5|   |   |\n|   |2  |5  |\n"
    "|5 6|   |4  |\n|   |   |3  |\n",
    "1112\n3122\n3342\n3444\n\n1...\n..3.\n....\n.2..\n",
    'id,note,puzzle\n7,"a # b,\n""c""",.1.....3...2.4.. 1..2.2.......43. # title: \xe9\n',
    ":0000:x:+1" + "." * 80 + ":212 312::\nhttps://sudokuexchange.com/play/?s=p" + "o" * 12 + "K\n",
    "u1 34 34 2\n34 2 13 14\n23 13 12 -\n2 4 3 1\n",
    ",1,,\n,,,3\n,,,2\n,4,,\n" * 80,  # more rows than the reader's block holds
    "." + "," * 15 + "\n",
    ",,,\n" * 300 + ",1,,\n,,,3\n,,,2\n,4,,\n",
    "3x3:d:k:" + "".join(f"{256 * 15 + cell // 3}:" for cell in range(81)) + "\n",
    "3x3::k:768:768:\n" + "0:" * 79,
    "4jxk:p,b__b__bc___c_,abbba____________,3a7a7a3a3a7a7a3a\n5j:y,t____________________\n",
    "1...\n....\n....\n....\ncage 7: r2c1 r3c1\nsandwich 5: row 3\nantiknight\n",
    '{"size": 4, "constraints": [{"kind": "less", "cells": ["r1c1", "R1C2"]}]}',
    '{"kind": ["http://ipuz.org/sudoku/killersudoku#1"], "boxes": true,'
    ' "cages": [{"cells": [[1, 1], [2, 1]], "operator": "+", "value": 4}, {"rect": [3, 1, 4, 1]}],'
    ' "puzzle": [[0, 1, 0, 0], [0, 0, 0, 3], [0, 0, 0, 2], [0, 4, 0, 0]]}',
]

# On a 4x4, and the formats that hold them.
PAIRS = "thermo arrow whisper renban white black x v less odd even".split()
GLOBALS = "antiknight antiking nonconsecutive all-dots all-xv".split()
CONSTRAINTS = [
    (
        [{"kind": "cage", "cells": [i, i + 1], "sum": 5} for i in range(0, 16, 2)],
        "json grid solo fpuzzles sudokupad",
    ),
    (
        [{"kind": kind, "cells": [i, i + 4]} for i, kind in enumerate(PAIRS)]
        + [{"kind": "sandwich", "cells": [0, 1, 2, 3], "sum": 5}, {"kind": "cage", "cells": [9]}],
        "json grid fpuzzles sudokupad",
    ),
    *(([{"kind": kind}], "json grid fpuzzles") for kind in GLOBALS),
]

# For the commands of options.c, in its order.
CALLS = {
    "generate": [
        f"{KEY} --key-check 0123abcd --size 6 --count 4 --difficulty easy,hard --number 7",
        "--box=2x3 --variant diagonal+jigsaw --symmetry none --clues 20 --minimal --base standard",
        "--recipe 'passdoku/1 sudoku box=2x3 number=1 clues=20 minimal=yes variant=diagonal'",
        f"--recipe 'passdoku/1 sudoku box=1x5 number=1 layout={'01' * 16}'",
        "--recipe 'passdoku/1 sudoku box=3x3 number=1 difficulty=hard symmetry=rotate90'",
        "--size 6 --variant thermo+antiknight,jigsaw --difficulty easy,hard --format sudokupad",
        "--recipe 'passdoku/1 sudoku box=3x3 number=1 difficulty=hard variant=killer,samurai'",
        f"--number {2**64 - 2} --count 2",
        "--recipe 'passdoku/1 keystream box=2x2 number=1'",
        "-o a.pdf --paper a5 --per-page 2 --title Café --solutions",
        *(
            f"--number 3 --symbols={each}"
            for each in ("WORD", "0-F", "10-13", "red,green,blue,é", "🟥字é%")
        ),
    ],
    "transform": [
        "--rotate 90 --mirror --flip --transpose --shuffle --relabel 654321 -- a.csv",
        "--swap-rows 1,2 --swap-columns 4,6 --swap-bands 1,3 --swap-stacks 1,2",
        "--size 4 --rows 4,3,1,2 --columns '2, 1, 3, 4'",
        "--rows 1,3,2,4,5,6",
        "--swap-columns 3,4",
    ],
    "tour": [
        "--board 5×6 --start r2c3 --closed --number 2",
        "--board 8 --start e4",
        "--recipe 'passdoku/1 tour board=6x6 number=1 closed=yes start=r1c1'",
    ],
    "solve": ["--timeout 0.5 --limit 10 --all a.csv -"],
    "encrypt": ["--kdf-memory 64 --kdf-passes 1 --kdf-lanes 2 --random a.txt", "--key 01"],
    "keystream": [
        "--design mask,xor:3,neumann --base mixed",
        "--design 'chacha20+repeat, whitened'",
    ],
}

BLANKS = ["\r\n", "\n\n", "\t", "\ufeff", "\xa0", "\x1a", "# ", "```", "sep=;\n", "│", "─"]
LAYOUT_WORDS = ['"size":', '"cells":', '"regions":', '"r1c1"', '"g2r1c1"', "r128c128", "1e9"]
VARIANTS = "corners cube diagonal disjoint jigsaw samurai twin windoku".split()
VARIANTS += "killer thermo arrow whisper renban sandwich kropki xv greater parity".split()
VARIANTS += "antiknight antiking nonconsecutive".split()
RECIPE_WORDS = VARIANTS + [
    f" {name}=" for name in "base clues difficulty layout minimal symmetry variant start".split()
]
JSON_NAMES = "puzzle grid solution current givens mask columns cages jigsaw samurai rules title"
CONSTRAINT_NAMES = "constraints kind sum value lines killercage negative region given"
NUMBERS = [str(2**bits - less) for bits in (31, 32, 63, 64) for less in (0, 1)]
WORDS = {
    "puzzles": BLANKS
    + LAYOUT_WORDS
    + RECIPE_WORDS
    + ["# symbols: ", "# variant: ", "# layout: ", "# recipe: ", "0-F", "-1", "8x8:", "%3A"]
    + ['"box":', '"error":', "<!--", "<![CDATA[", "<!DOCTYPE a [<!ENTITY b 'c'>]>", "version: 1"]
    + [f'"{name}":' for name in JSON_NAMES.split() + CONSTRAINT_NAMES.split()]
    + ["cage", "sandwich", *PAIRS, *GLOBALS, "3x3::k:", '"R1C2"'],
    "layouts": BLANKS + LAYOUT_WORDS + ["🟥", "é", "AAAA\n", "....\n"],
    "routes": BLANKS + ["r2000c2000", "z26", "1. N", "→", '"closed":true', '"numbers":'],
    "hidden_texts": BLANKS
    + ["␣", "·", "\\", "'=", "e\u0301", "\u200d", "🇬🇧", "字", "\u2028", "r1 | "],
    "encrypted": ["whitened", "hashed", "mask", "\r\n", "16777215"],
    "armor": ["=", "==", "\r\n", "\ufeff", "A" * 64],
    "vectors": LAYOUT_WORDS + RECIPE_WORDS + [" closed=yes", "\\u0000", "null", "cc81", "eda080"],
    "options": RECIPE_WORDS + ["×", "\u0301", "\u200d", "\ufe0f", "·", "│", "\xa0", "<?xml", "r1"],
    "book_plans": BLANKS + ["\n  ", " ; ", " # ", '"', "'\\''", "“", "{}", "none", "e\u0301"],
    "texts": ["\r\n", "\ufeff", "\u0301", "\u0323", "\u1100", "\u1161", "\u11a7", "\u11a8", "가"],
}


def run(arguments: str, given: str = "") -> str:
    done = subprocess.run(
        [sys.argv[1], *arguments.split()], input=given.encode(), capture_output=True
    )
    if done.returncode:
        sys.exit(done.stderr.decode())
    return done.stdout.decode()


def published(pattern: str) -> Iterator[tuple[str, Any]]:
    for path in sorted(VECTORS.glob(pattern)):
        for group in json.loads(path.read_bytes()).get("testGroups", []):
            yield from ((group["type"], test) for test in group["tests"])


def published_files() -> Iterator[bytes]:
    for _, test in published("*decrypt.json"):
        runs = test["input"]["file"]
        yield b"".join(bytes.fromhex(r) if isinstance(r, str) else bytes(r) for r in runs)


def puzzles() -> Iterator[bytes]:
    for choice, (flags, given) in enumerate(PUZZLE_OPTIONS):
        for form in "grid", "csv":
            text = run(f"generate {KEY} {flags} --format={form}", given).encode()
            yield bytes([choice, 0, 0]) + text
            yield bytes([0, 0, 0]) + text
    samples = [run(f"generate {KEY} --format={f}") for f in "ss solo link opensudoku json".split()]
    samples += [
        run(f"generate {KEY} --size=4 --variant=twin --format={f}") for f in ("line", "json")
    ]
    samples += [run(f"generate {KEY} --size=4 --variant=jigsaw --format=json --count=2")]
    samples += [run(f"generate {KEY} --size=4 --variant=twin,jigsaw")]
    samples += [run(f"generate {KEY} --size=4 --variant=killer")]
    samples += [run(f"generate {KEY} --size=6 --variant=antiking,xv --format=json")]
    samples += [run(f"generate {KEY} --size=25 --format=csv")]
    samples += [run(f"generate {KEY} --size=16 --symbols=0-F --format=line")]
    for constraints, forms in CONSTRAINTS:
        given = json.dumps({"puzzle": "1" + "." * 15, "constraints": constraints})
        samples += [run(f"convert --format={form}", given) for form in forms.split()]
    samples += [run(f"generate {KEY} --size=6 --variant=diagonal,jigsaw --format=solo")]
    for number, written in enumerate(samples + FOREIGN_PUZZLES):
        yield from (bytes([0, 0, form]) + written.encode() for form in (0, number))
    yield from (bytes([0, 3, 0]) + FOREIGN_PUZZLES[0].encode(name) for name in ENCODINGS)


def layouts() -> Iterator[bytes]:
    samples = MAPS + [MAPS[0] + "\nx....\n.....\n..x..\n.....\n....x\n", "a1,a1,b,b\n" * 2]
    samples += ["".join(name * 9 for name in "123456789"), "AA BB\nAA BB\n\nCC DD\nCC DD\n"]
    samples += [run(f"generate {KEY} --size=4 --variant=cube --format=json")]
    samples += [MAPS[1] + "\n" + "....xx\n" + "......\n" * 5]  # letters where there is no cell
    names = ["r1c1", "r1c2", "r2c128", "g2r1c1"]
    samples += [json.dumps({"size": 4, "cells": names, "regions": [names, [0, "r1c2"]]})]
    given = (test["input"] for _, test in published("layout_dig.json"))
    samples += [json.dumps(each["layout"]) for each in given if "layout" in each]
    yield from (bytes(2) + text.encode() for text in samples)


def routes() -> Iterator[bytes]:
    samples = [run(f"tour {KEY} --board=3x4 --count=2 --format={f}") for f in ("csv", "json")]
    samples += [run(f"tour {KEY} --board={b}") for b in ("3x4", "3x28")]
    samples += [run(f"tour {KEY} --board={b} --format=moves") for b in ("3x4", "3x28")]
    samples += ["1. Nb3 2. Nc5 # so far\n", "My route;;\n1;;\n;;2\n3;;\n", "[[0, 3], [2, 1]]"]
    yield from (bytes([0, use]) + text.encode() for text in samples for use in range(3))


def hidden_texts() -> Iterator[bytes]:
    samples = [run(f"tour {KEY} --board=3x4 --hide=a=1,b --format={f}") for f in ("grid", "csv")]
    samples += [run(f"tour {KEY} --board=3x4 --hide=abc --format=json")]
    samples += ["Good day", "syl-la-bles of a verse", "café 字 🇬🇧"]
    yield from (bytes([0, form % 2, form]) + text.encode() for text in samples for form in range(3))


def encrypted() -> Iterator[bytes]:
    yield from published_files()
    plans = [[1, 0, 1, 5, 0], [2, 0, 0, 0, 1, 1, 1, 5, 0]]  # of one chunk and of two, both genuine
    for _, test in published("*encrypt.json"):
        lines = bytes.fromhex(test["output"]["file"]).split(b"\n")
        yield from (b"\n".join([*lines[:8], bytes(plan)]) for plan in plans)


def armor() -> Iterator[bytes]:
    yield from (bytes(1) + file for file in published_files() if not file.startswith(b"passdoku"))
    for _, test in published("*encrypt.json"):
        yield from (bytes(1) + test["output"]["armor"].encode(name) for name in ENCODINGS)


def vectors() -> Iterator[bytes]:
    for kind, test in published("*.json"):
        group = {"type": kind, "tests": [{**test, "comment": ""}]}
        suite = {"algorithm": "passdoku/1", "numberOfTests": 1, "testGroups": [group]}
        yield json.dumps(suite, separators=(",", ":")).encode()


def options() -> Iterator[bytes]:
    for choice, calls in enumerate(CALLS.values()):
        yield from (bytes([choice]) + "\0".join(shlex.split(call)).encode() for call in calls)


def texts() -> Iterator[bytes]:
    for text in "Cafe\u0301 \u212b 각 🔑\r\n", "0110 1\n", "c0FFee\n", r"0-9\x80-\xff\-":
        yield text.encode()
        yield from (f"\ufeff{text}".encode(f"utf-{form}") for form in ("8", "16-le", "16-be"))


def book_plans() -> Iterator[bytes]:
    example = run("book --example")
    samples = [example, re.sub(r"(?m)^# (?=[\w.-]+ =|\[)", "", example)]
    samples += ["title: T\ncount = 1\nlayout = map\n[A]\n[B]\nfile = puzzles\ntext = a\n\n b"]
    yield from (bytes(1) + text.encode() for text in samples)


def words_of(target: str) -> Iterator[str]:
    yield from WORDS[target] + NUMBERS
    if target == "options":
        helps = "".join(run(f"help {command}") for command in CALLS)
        yield from (f"\0{name}\0" for name in sorted(set(re.findall(r"--[a-z-]+", helps))))


def main() -> None:
    targets = puzzles, layouts, routes, hidden_texts, encrypted, armor, vectors, options, texts
    for seeds in *targets, book_plans:
        folder = Path(sys.argv[2], seeds.__name__)
        folder.mkdir(parents=True)
        for number, seed in enumerate(seeds()):
            if len(seed) <= LARGEST:
                (folder / str(number)).write_bytes(seed)
        words = (word.encode() for word in words_of(folder.name))
        lines = ('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n' for word in words)
        folder.with_suffix(".dict").write_text("".join(lines))


if __name__ == "__main__":
    main()
