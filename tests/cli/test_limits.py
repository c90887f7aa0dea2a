"""Beyond a limit of docs/limits.md comes a refusal, within caps on memory and processor time."""

import contextlib
import re
from subprocess import DEVNULL, PIPE

import pytest

from .errands import NINE
from .program import DECRYPT, KEY, PHRASE, ROOT, SANITIZED, TIMEOUT, Result
from .program import capped, error, run, running, text, unsanitized
from .reference import BEGIN, FIRST_LINE, file_of_zeros

GIGABYTE, MIB = 10**9, 1 << 20
LAYOUT = ("generate", *KEY, "--layout", "-")
VERIFY = ("vectors", "verify", "/dev/stdin")
CHECK_TOUR = ("tour", "--check", "-")
GAME = f'<game data="{NINE}"/>'.encode()


def caps(mib=100):
    """The sanitizers need much more of both, and look for other faults."""
    return capped() if SANITIZED else capped(AS=mib * MIB, CPU=10)


def flooded(call, start, unit, size=GIGABYTE, mib=100):
    """The result of `start` and then `unit` over and over, and how much of that was taken."""
    block, sent = unit * (65536 // len(unit) + 1), 0
    with running(*call, "--jobs", 1, stdin=PIPE, stdout=DEVNULL, prepare=caps(mib)) as process:
        with contextlib.suppress(BrokenPipeError):
            process.stdin.write(start)
            while sent < size:
                sent += process.stdin.write(block)
        said = process.communicate(timeout=TIMEOUT)[1].decode()
    return Result(process.returncode, b"", said), sent


def case(name, *values, slow=False):
    return pytest.param(*values, id=name, marks=[pytest.mark.slow] * slow)


@pytest.mark.parametrize(
    "call, start, unit, status, words",
    [
        case("binary", ["solve"], b"", b"\0", 2, "not text"),
        case("one puzzle", ["same", "-", NINE], b"", b"1", 2, "longer than 1 MiB"),
        case("JSON string", ["solve"], b'{"a":"', b"x", 2, "over 1 MiB"),
        case("JSON depth", ["solve"], b'{"a":', b"[", 2, "over 1 MiB"),
        case("JSON lists", ["solve"], b'[{"puzzle":"%s"},' % NINE.encode(), b"[", 2, "too deeply"),
        case("XML attribute", ["solve"], b'<opensudoku a="', b"x", 2, "too long"),
        case("XML text", ["solve"], b"<opensudoku>", b"x", 2, "too long"),
        case("XML depth", ["solve"], b"<opensudoku>", b"<a>", 2, "too deeply"),
        case("map line", LAYOUT, b"", b"A", 2, "128 rows and columns"),
        case("map rows", LAYOUT, b"", b"AABB\n", 2, "128 rows and columns"),
        case("map remarks", LAYOUT, b"", b"# and so on, and so forth\n", 2, "4 MiB"),
        case("layout depth", LAYOUT, b"", b"[", 2, "depth"),
        case("layout regions", LAYOUT, b"[", b"[0,1,2,3],", 2, "over 1 MiB"),
        case("passphrase", ["key", "--passphrase-file", "-"], b"", b"p", 2, "4096 bytes"),
        case("first line", DECRYPT, b"", b"p", 1, "not an encrypted"),
        case("header", DECRYPT, FIRST_LINE + b"mode=", b"x", 1, "header is damaged"),
        case("chunk", DECRYPT, file_of_zeros(0, "2x2"), b"x", 1, "chunk 1 was changed"),
        case("armor", DECRYPT, BEGIN + b"\n", b"A", 1, "not an encrypted"),
    ],
)
def test_a_gigabyte_is_refused_after_its_start(call, start, unit, status, words):
    result, sent = flooded(call, start, unit)
    assert words in result.error(status) and sent < 5 * MIB


@pytest.mark.parametrize(
    "call, limit",
    [
        case("bits", ["lab", "stats", "-"], 64),
        case("vectors", VERIFY, 64),
        case("tours", CHECK_TOUR, 256, slow=True),
        case("route", ["tour", "--route", "-"], 256, slow=True),
        case("verse", ["tour", "--reveal", "-"], 256, slow=True),
    ],
)
def test_a_file_that_is_read_whole_is_refused_at_its_limit(call, limit):
    result, sent = flooded(call, b"", b"a1 ", mib=100 + 3 * limit)
    assert f"over {limit} MiB" in result.error() and sent < (limit + 1) * MIB


def test_a_line_of_a_gigabyte_is_skipped():
    result, sent = flooded(["solve"], b"", b"1")
    assert "longer than 1 MiB" in result.error() and sent >= GIGABYTE


@pytest.mark.parametrize(
    "call, start, unit, mib, words",
    [
        case("vector depth", VERIFY, b"", b"[", 0.1, "depth"),
        case("vector objects", VERIFY, b"[", b"{},", 4, "1000000 lists and objects"),
        case("tour depth", CHECK_TOUR, b'{"moves":', b"[", 0.1, "depth"),
        case("tour items", CHECK_TOUR, b'{"moves":[', b"1,", 20, "10000000 items"),
        case("tour rows", CHECK_TOUR, b"", b"1\n", 0.1, "2000 rows"),
        case("tour columns", CHECK_TOUR, b"", b"1,", 0.1, "2000 columns"),
        case("tour moves", CHECK_TOUR, b"", b"a1 ", 24, "more moves", slow=True),
        case("verse rows", ["tour", "--reveal", "-"], b"", b"a\n", 0.1, "2000 rows"),
    ],
)
def test_a_file_within_its_size_may_hold_too_much(call, start, unit, mib, words):
    assert words in flooded(call, start, unit, mib * MIB, mib=100 + int(12 * mib))[0].error()


def test_brackets_in_a_string_do_not_count():
    tour = text("tour", "--board", 5, "--format", "json").replace("{", '{"a":"\\"%s",', 1)
    assert text(*CHECK_TOUR, stdin=(tour % ("[" * 1100000)).encode())


LAUGHS = '<!ENTITY a0 "ha">' + "".join(f'<!ENTITY a{i + 1} "{f"&a{i};" * 10}">' for i in range(9))


@pytest.mark.parametrize(
    "declarations, body",
    [
        case("laughs", LAUGHS, '<game data="&a9;"/>'),
        case("external", '<!ENTITY a SYSTEM "phrase">', "&a;"),
        case("default", f'<!ATTLIST game data CDATA "{NINE}">', "<game/>"),
    ],
)
def test_xml_may_declare_nothing(declarations, body):
    xml = f'<?xml version="1.0"?><!DOCTYPE opensudoku [{declarations}]><opensudoku>{body}'
    assert "entities" in error(
        "solve", "--jobs=1", "-o", "out", stdin=xml.encode(), preexec_fn=caps()
    )


def test_xml_just_within_its_limits_and_just_beyond():
    def convert(depth, name_size):
        start = b'<?xml version="1.0"?><!DOCTYPE o SYSTEM "o.dtd"><o %s="">' % (b"n" * name_size)
        xml = start + b"<o>" * (depth - 2) + GAME * 2 + b"</o>" * (depth - 1)
        return run("convert", "--format", "line", stdin=xml)

    room = 4096 - len("o game data  ")
    assert convert(64, room).success().split() == [NINE.encode()] * 2
    assert "too deeply" in convert(65, room).error()
    assert "too many different names" in convert(64, room + 1).error()


def option_limits():
    """The rows of the table of options, each with a call that takes the option."""
    table = (ROOT / "docs/limits.md").read_text().split("## Options")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(.*?) ?(--[\w-]+)`.*?\| ([\d,]+|2[⁰-⁹²³]+(?:−1)?)[ ;]", table, re.M)
    assert len(rows) == table.count("\n| `")
    for command, option, figure in rows:
        power = re.fullmatch("2([⁰-⁹²³]+)(−1)?", figure)
        exponent = power and int(power[1].translate(str.maketrans("⁰²³⁴⁵⁶⁷⁸⁹", "023456789")))
        most = 2**exponent - bool(power[2]) if power else int(figure.replace(",", ""))
        yield case(f"{command} {option}", (*(command or "generate").split(), option), most)


@pytest.mark.parametrize("call, most", list(option_limits()))
def test_an_option_ends_where_the_docs_say(call, most):
    def refusal(number):
        return error(*call, number, preexec_fn=caps())

    assert str(most) in refusal(most + 1).replace(str(most + 1), "")
    assert call[-1] in refusal(10**40)


@pytest.mark.parametrize(
    "call",
    [
        ("generate", *KEY, "--number", 2, "--count", 2**64 - 1),
        ("tour", *KEY, "--number", 2, "--count", 2**64 - 1),
        ("generate", *KEY, "--format", "pdf", "--count", 10**15),
        ("generate", *KEY, "--box", "65536x65536"),
        ("generate", *KEY, "--recipe", "passdoku/1 sudoku box=65536x65536 number=1"),
        ("generate", *KEY, "--size", 64, "--variant", "samurai"),
        ("tour", "--board", "65536x65536"),
        ("tour", *KEY, "--recipe", "passdoku/1 tour board=65536x65536 number=1"),
        ("tour", "--start", "r4294967297c1"),
        ("tour", "--board", 2000, "--format", "png"),
        ("count", "tours", "--board", 2000),
        ("count", "grids", "--size", 64),
        ("lab", "all", "--samples", 10**15),
        ("solve", "--timeout", "1e999"),
    ],
    ids=lambda call: " ".join(str(word) for word in call if word not in KEY)[:40],
)
def test_a_call_that_asks_too_much(call):
    assert "memory" not in error(*call, preexec_fn=caps()).replace("times the memory", "")


@unsanitized
def test_a_cost_within_the_limit_but_beyond_the_machine():
    message = error("key", *PHRASE, "--kdf-memory", 16 << 20, preexec_fn=caps())
    assert "Argon2id needs 16777216 KiB" in message


@pytest.mark.parametrize(
    "call",
    [("generate", "--count"), ("tour", "--count"), ("keystream", "--size=4", "--bytes")],
    ids=lambda call: call[0],
)
def test_a_huge_count_within_the_limit_streams(call):
    with running(*call, 2**60, *KEY, "--jobs", 1, prepare=caps()) as process:
        assert process.stdout.read(1)
