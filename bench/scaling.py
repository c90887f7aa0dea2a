"""Each kind of input at one size and at ten times that, in processor time on one thread."""

import json
import resource
import subprocess
from collections.abc import Callable
from math import sqrt
from random import Random
from subprocess import DEVNULL
from typing import NamedTuple

from .harness import CHEAP_KDF, Bench

ROUNDS = 3
KEY = ["--key", "0" * 64]
PHRASE = ["--passphrase-file", "phrase"]
INPUT = "input"


class Kind(NamedTuple):
    name: str
    size: int
    make: Callable[[int], bytes]  # the input of a size
    words: list[str]
    status: int = 0


def start(bench: Bench, words: list[str], stdin: bytes, stdout: int) -> tuple[int, bytes]:
    command = [str((bench.build / "passdoku").resolve()), *words]
    done = subprocess.run(command, cwd=bench.scratch, input=stdin, stdout=stdout, stderr=DEVNULL)
    return done.returncode, done.stdout


def made(bench: Bench, *words: object, stdin: bytes = b"") -> bytes:
    status, output = start(bench, list(map(str, words)), stdin, subprocess.PIPE)
    if status:
        raise SystemExit(f"{words} gave {status}")
    return output


def puzzle_kinds(bench: Bench) -> list[Kind]:
    def series(*options: object) -> Callable[[int], bytes]:
        return lambda count: made(bench, "generate", *KEY, "--count", count, *options)

    def repeated(*options: object) -> Callable[[int], bytes]:
        some = series(*options)(100)
        return lambda count: (some + b"\n") * (count // 100)

    lines, objects = repeated("--format=line"), repeated("--format=json")
    line = lines(100).split()[0]

    def xml(count: int) -> bytes:
        return b"<opensudoku>" + b'<game data="%s"/>' % line * count + b"</opensudoku>"

    def array(count: int) -> bytes:
        return b"[" + b",".join(filter(None, objects(count).splitlines())) + b"]"

    convert, remark = ["convert", "--format=json", INPUT], b"# a remark\n"
    return [
        Kind("solve: lines", 20000, lines, ["solve", INPUT]),
        Kind(
            "solve: UTF-16", 20000, lambda n: lines(n).decode().encode("utf-16"), ["solve", INPUT]
        ),
        Kind("check: grids", 10000, repeated(), ["check", INPUT]),
        Kind("check: rows of CSV", 10000, repeated("--format=csv"), ["check", INPUT]),
        Kind("check: jigsaws", 1000, repeated("--variant=jigsaw"), ["check", INPUT]),
        Kind("check: samurais", 500, repeated("--variant=samurai"), ["check", INPUT]),
        Kind("check: JSON lines", 2000, objects, ["check", INPUT]),
        Kind("check: one JSON array", 2000, array, ["check", INPUT]),
        Kind("check: XML", 20000, xml, ["check", INPUT]),
        Kind("grade: lines", 2000, lines, ["grade", INPUT]),
        Kind("explain: lines", 500, lines, ["explain", INPUT]),
        Kind("transform --shuffle", 10000, lines, ["transform", "--shuffle", *KEY, INPUT]),
        Kind("canon --unique", 20000, series("--format=line"), ["canon", "--unique", INPUT]),
        Kind("canon --repeats", 20000, lines, ["canon", "--repeats", INPUT]),
        Kind("convert: a book", 100, lines, ["convert", "--format=pdf", "--solutions", INPUT]),
        Kind("convert: remarks", 10**6, lambda n: remark * n + line, convert),
        Kind("convert: empty rows", 10**6, lambda n: b",,,\n" * n + line, convert),
        Kind("convert: broken rows", 50000, lambda n: b"1,2,3,4\n1,2,3,4,5,6\n" * n, convert, 2),
        Kind("convert: broken JSON", 20000, lambda n: b'{"puzzle":[1,\n' * n, convert, 2),
        Kind("convert: wide lines", 10**5, lambda n: (b"1," * (n // 2) + b"\n") * 50, convert, 2),
    ]


def tour_kinds(bench: Bench) -> list[Kind]:
    def board(squares: int) -> str:
        return f"--board={2 * round(sqrt(squares) / 2)}"

    def tour(form: str) -> Callable[[int], bytes]:
        return lambda squares: made(bench, "tour", board(squares), "--format", form)

    def tours(form: str) -> Callable[[int], bytes]:
        some = made(bench, "tour", *KEY, "--count=100", "--format", form)
        return lambda count: (some + b"\n") * (count // 100)

    def letters(squares: int) -> bytes:
        side = 2 * round(sqrt(squares) / 2)
        return (b",".join([b"a"] * side) + b"\n") * side

    check = ["tour", "--check", INPUT]
    forms = "moves", "csv", "json"
    return [
        *(Kind(f"tour: squares as {form}", 400000, tour(form), check) for form in forms),
        *(Kind(f"tour: tours as {form}", 5000, tours(form), check) for form in forms),
        Kind("tour: moves of a route", 400000, tour("moves"), ["tour", "--route", INPUT]),
        Kind("tour: letters", 400000, letters, ["tour", "--reveal", INPUT]),
    ]


def cipher_kinds(bench: Bench) -> list[Kind]:
    encrypt = ["encrypt", *PHRASE, *CHEAP_KDF, "--size=9"]
    decrypt, hashed = ["decrypt", *PHRASE, INPUT], "--mode=hashed"
    suite = json.loads(made(bench, "vectors", "show", *KEY))

    def sealed(*options: str) -> Callable[[int], bytes]:
        return lambda size: made(bench, *encrypt, *options, stdin=bytes(size))

    def vectors(count: int) -> bytes:
        group = suite["testGroups"][0]
        groups = [group | {"tests": group["tests"] * count}]
        return json.dumps(suite | {"numberOfTests": count, "testGroups": groups}).encode()

    return [
        Kind("encrypt: whitened", 50000, bytes, [*encrypt, INPUT]),
        Kind("encrypt: hashed", 20 * 10**6, bytes, [*encrypt, hashed, INPUT]),
        Kind("decrypt: whitened", 50000, sealed(), decrypt),
        Kind("decrypt: hashed", 20 * 10**6, sealed(hashed), decrypt),
        Kind("decrypt: armor", 4 * 10**6, sealed(hashed, "--armor"), decrypt),
        Kind("vectors verify", 1000, vectors, ["vectors", "verify", INPUT]),
        Kind("lab stats: bytes", 10**6, Random(0).randbytes, ["lab", "stats", INPUT]),
    ]


def seconds(bench: Bench, kind: Kind, size: int) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    def once() -> float:
        before = spent()
        status, _ = start(bench, [*kind.words, "--jobs=1"], b"", DEVNULL)
        if status != kind.status:
            raise SystemExit(f"{kind.name} gave {status}")
        return spent() - before

    (bench.scratch / INPUT).write_bytes(kind.make(size))
    return min(once() for _ in range(ROUNDS))


def growth(bench: Bench) -> None:
    print("Processor seconds for an input and for ten times as much; the target is about 10x")
    (bench.scratch / "phrase").write_text("only a benchmark")
    for kind in puzzle_kinds(bench) + tour_kinds(bench) + cipher_kinds(bench):
        usual, tenfold = seconds(bench, kind, kind.size), seconds(bench, kind, 10 * kind.size)
        print(f"  {kind.name:24}{kind.size:9}{usual:8.3f}{tenfold:8.3f}{tenfold / usual:6.1f}x")


PARTS = [growth]
