"""A quick call of every command and every reader, and the files that they need."""

import json
from functools import cache
from pathlib import Path

from .pictures import drawing, png
from .program import CHEAP, DECRYPT, ENCRYPT, KEY, PHRASE, bare_output, output, run
from .reference import suite
from .samples import MULTIPLE, UNIQUE

WITH_PHRASE = (*PHRASE, *CHEAP)
SIZE = ("--size", 12)  # the least whose dig allocates memory, and so can fail
LAB = (*SIZE, "--samples", 2)
NINE = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"

# Each writes to standard output, takes -o, and ends with status 0.
ERRANDS = {
    "generate": ("generate", *WITH_PHRASE, "--count", 2),
    "generate-tier": ("generate", *KEY, "--difficulty", "hard", "--grade", "--format", "json"),
    "generate-minimal": ("generate", *KEY, "--size", 6, "--minimal", "--variant", "jigsaw"),
    "generate-map": ("generate", *KEY, "--layout", "map"),
    "generate-regions": ("generate", *KEY, "--layout", "regions"),
    "book-json": ("book", *WITH_PHRASE, "--format", "json", "plan"),
    "solve": ("solve", "lines"),
    "solve-all": ("solve", "--all", "--limit", 3, "empty"),
    "check": ("check", "--minimal", "csv"),
    "explain": ("explain", "lines"),
    "grade": ("grade", "json"),
    "convert-xml": ("convert", "--format", "grid", "xml"),
    "convert-utf16": ("convert", "--format", "json", "utf16"),
    "convert-jigsaw": ("convert", "--format", "json", "jigsaw"),
    "convert-twin": ("convert", "--format", "grid", "twin"),
    "transform": ("transform", "--shuffle", *WITH_PHRASE, "lines"),
    "canon": ("canon", "--unique", "lines"),
    "same": ("same", "csv", "json"),
    "tour": ("tour", *WITH_PHRASE, "--board", 6),
    "tour-route": ("tour", "--board", 6, "--route", "route"),
    "tour-hint": ("tour", "--route", "route", "--hint"),
    "tour-check": ("tour", "--check", "tour"),
    "tour-check-json": ("tour", "--check", "tour.json"),
    "tour-hide": ("tour", "--board", 5, "--hide", "Meet me at the old bridge"),
    "tour-reveal": ("tour", "--reveal", "verse"),
    "count-grids": ("count", "grids", "--size", 4, "--up-to", "all", "--explain"),
    "count-estimate": ("count", "grids", "--size", 4, "--estimate", "--samples", 1),
    "count-tours": ("count", "tours", "--board", "3x7"),
    "key": ("key", *WITH_PHRASE),
    "encrypt": (*ENCRYPT, *SIZE, "lines"),
    "encrypt-armor": (*ENCRYPT, *SIZE, "--mode", "hashed", "--armor", "lines"),
    "decrypt": (*DECRYPT, "sealed"),
    "decrypt-armor": (*DECRYPT, "armor"),
    "inspect": ("inspect", *PHRASE, "--block", 1, "sealed"),
    "inspect-key": ("inspect", *PHRASE, "--show-key", "--format", "json", "sealed"),
    "keystream": ("keystream", *WITH_PHRASE, *SIZE, "--bytes", 9),
    "vectors-show": ("vectors", "show", *WITH_PHRASE, *SIZE),
    "lab-judge": ("lab", "judge", "--design=xor:2,neumann", *SIZE, "--bytes=9"),
    "lab-crack": ("lab", "crack", "masked", "--template", "template", "--alphabet", "0-9"),
    "lab-wordlist": ("lab", "crack", "sealed", "--wordlist", "words"),
    "lab-image": ("lab", "image", "picture", *SIZE, "--design=mask"),
    "lab-file": ("lab", "stats", "bits"),
    "lab-density": ("lab", "density", *WITH_PHRASE, *LAB, "--format", "json"),
    "lab-distinguish": ("lab", "distinguish", *WITH_PHRASE, *LAB),
}
PICTURES = {
    "book": ("convert", "--format", "pdf", "--solutions", "lines"),
    "book-pdf": ("book", *WITH_PHRASE, "plan"),
    "variant-picture": ("generate", *KEY, "--size=4", "--variant=jigsaw", "--format=svg"),
    "mask-picture": ("generate", *KEY, "--size=4", "--show=mask", "--format=png"),
    "verse-picture": (*ERRANDS["tour-hide"], "--format=svg"),
    "tour-picture": ("tour", "--board", 5, "--format", "svg"),
    "lab-picture": ("lab", "stats", "bits", "--format", "png"),
}
VERIFY = ("vectors", "verify", "vectors")


@cache
def inputs():
    lines = f"{UNIQUE}\n{NINE}\n".encode()
    cells = [int(cell) for cell in UNIQUE.replace(".", "0")]
    jigsaw = ("generate", *KEY, "--size", 4, "--variant", "jigsaw")
    return {
        "lines": lines,
        "empty": MULTIPLE.encode(),
        "clash": b"11" + b"." * 14,
        "sparse": b"1" + b"." * 255,
        "csv": b"Monday;;;\n;1;;\n;;;3\n;;;2\n;4;;\n",
        "json": json.dumps([{"puzzle": cells}]).encode(),
        "xml": f'<opensudoku><game data="{NINE}"/></opensudoku>'.encode(),
        "utf16": lines.decode().encode("utf-16"),
        "jigsaw": output(*jigsaw),
        "regions": output(*jigsaw, "--format", "json"),
        "twin": bare_output("generate", *KEY, "--size", 4, "--variant", "twin", "--format", "csv"),
        "map": b"AABB\nAABB\nCCDD\nCCDD\n",
        "plan": b"title = T\n[Made]\ncount = 2\nlayout = map\n[Read]\nfile = csv\n",
        "route": b"a1 b3 c5\n",
        "tour": output("tour", "--board", 5, "--format", "csv"),
        "tour.json": output("tour", "--board", 5, "--format", "json"),
        "verse": run(*ERRANDS["tour-hide"]).out,
        "sealed": output(*ENCRYPT, *SIZE, stdin=lines),
        "armor": output(*ENCRYPT, *SIZE, "--mode", "hashed", "--armor", stdin=lines),
        "masked": output(*ENCRYPT, *SIZE, "--mode", "mask", stdin=b"The door's PIN: 31"),
        "template": b"The door's PIN: ??",
        "words": b"wrong\n" + Path(PHRASE[1]).read_bytes(),
        "picture": png(drawing(6, 4)),
        "bits": b"c90fdaa22168c234" * 8,
        "vectors": json.dumps(suite("recipe")).encode(),
        "old": b"precious",
    }


def lay_out_inputs():
    for name, content in inputs().items():
        Path(name).write_bytes(content)


def meaning(call, written):
    """What is the same in each run's output."""
    return output(*DECRYPT, stdin=written) if call[0] == "encrypt" else written
