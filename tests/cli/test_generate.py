import json
import re
import signal
from pathlib import Path

import pytest

from .program import CHEAP, ENDLESS, KEY, KEY_HEX, PHRASE, TIMEOUT, bare_output
from .program import error, output, run, running, snapshot, text
from .reference import cheap_key, each_vector, from_bits, given, key_check, key_options, vector
from .sudoku import generate, is_solved, kept, read_csv, read_grid, read_line, solutions

LAST = 2**64 - 1
PRIMES = [n for n in range(5, 64) if all(n % divisor for divisor in range(2, n))]


def assert_matches(made, case):
    assert made["recipe"] == case["input"]["recipe"]
    for name in "solution", "puzzle", "mask", "clues":
        assert made[name] == case["output"][name], name


@each_vector("dig")
def test_a_key_gives_the_published_puzzle(case):
    [made] = generate("--key", case["input"]["key"], "--recipe", case["input"]["recipe"])
    assert_matches(made, case)


@each_vector("puzzle")
def test_a_passphrase_gives_the_published_puzzle(case):
    box, number = re.search(r"box=(\S+) number=(\d+)", case["input"]["recipe"]).groups()
    secret = ["--passphrase", given(case, "passphrase"), *key_options(case)]
    [made] = generate(*secret, "--box", box, "--number", number)
    assert_matches(made, case)
    assert made["key_check"] == case["output"]["key_check"]


def test_the_default_is_the_first_9x9_puzzle_as_a_grid():
    case = vector("puzzle", '"correct horse battery staple" at 9x9')
    shown = text("generate", "--passphrase", "correct horse battery staple")
    assert read_grid(shown) == case["output"]["puzzle"]


@pytest.mark.parametrize("size", [n for n in range(4, 65) if n not in PRIMES])
def test_every_size_has_its_squarest_box(size):
    h = max(h for h in range(2, 9) if size % h == 0 and h * h <= size)
    [made] = generate(*KEY, "--size", size)
    assert made["recipe"] == f"passdoku/1 sudoku box={h}x{size // h} number=1"
    assert (made["size"], made["clues"]) == (size, kept(made["puzzle"]).count("1"))
    assert is_solved(made["solution"], h, size // h)
    assert all(clue in (0, symbol) for clue, symbol in zip(made["puzzle"], made["solution"]))


@pytest.mark.parametrize("base", ["mixed", "standard"])
@pytest.mark.parametrize("h, w", [(2, 2), (2, 3), (3, 2), (4, 2), (3, 3)])
def test_a_puzzle_has_one_solution(h, w, base):
    for made in generate(*KEY, "--box", f"{h}x{w}", "--base", base, "--count", 2):
        assert solutions(made["puzzle"], h, w) == [made["solution"]]


@pytest.mark.parametrize("h, w", [(3, 3), (2, 5), (5, 2), (32, 2)])
def test_the_standard_base_is_the_formula(h, w):
    n = h * w
    [made] = generate(*KEY, "--box", f"{h}x{w}", "--base", "standard")
    assert made["recipe"] == f"passdoku/1 sudoku box={h}x{w} number=1 base=standard"
    rows = [[(w * (r % h) + r // h + c) % n + 1 for c in range(n)] for r in range(n)]
    assert made["solution"] == sum(rows, [])


@pytest.mark.parametrize(
    "name, read", [("grid", read_grid), ("csv", read_csv), ("line", read_line)]
)
@pytest.mark.parametrize("box", ["2x2", "3x2", "3x3", "3x4", "5x7"])
def test_formats_and_views_agree(box, name, read):
    [made] = generate(*KEY, "--box", box)
    made["mask"] = [int(bit) for bit in kept(made["puzzle"])]
    for view in "puzzle", "solution", "mask":
        shown = bare_output(
            "generate", *KEY, "--box", box, "--format", name, "--show", view
        ).decode()
        assert read(shown) == made[view], view
        if name != "csv":
            assert ("." in shown) == (view == "puzzle"), "a dot is an empty cell"


@pytest.mark.parametrize("size", [4, 6, 9, 49])
def test_a_mask_is_the_kept_cells_as_bits(size):
    [made] = generate(*KEY, "--size", size)
    bits, call = kept(made["puzzle"]), ("generate", *KEY, "--size", size)
    assert made["mask"] == from_bits(bits).hex()
    assert text(*call, "--format", "hex") == made["mask"] + "\n"
    assert text(*call, "--format", "hex", "--show", "mask") == made["mask"] + "\n"
    assert text(*call, "--format", "line", "--show", "mask") == bits + "\n"


@pytest.mark.parametrize("h, w", [(2, 3), (3, 2), (3, 4)])
def test_the_grid_draws_the_borders_of_its_boxes(h, w):
    shown = text("generate", *KEY, "--box", f"{h}x{w}")
    lines = [line for line in shown.splitlines() if not line.startswith("#")]
    assert "".join(line[0] for line in lines) == ("+" + "|" * h) * w + "+"
    assert len({re.sub(r"[^+|]", " ", line).replace("+", "|") for line in lines}) == 1
    assert [len(part.split()) for part in lines[1].strip("|").split("|")] == [w] * h


def test_csv_has_a_row_a_line_and_leaves_empty_cells_empty():
    case = vector("dig", "the smallest")
    cells = [str(symbol or "") for symbol in case["output"]["puzzle"]]
    expected = "".join(",".join(cells[at : at + 4]) + "\n" for at in range(0, 16, 4))
    assert text("generate", "--key", case["input"]["key"], "--size=4", "--format=csv") == expected


@pytest.mark.parametrize(
    "name, between", [("grid", "\n"), ("csv", "\n"), ("line", ""), ("json", ""), ("hex", "")]
)
def test_count_makes_consecutive_numbers(name, between):
    call = ("generate", *KEY, "--format", name)
    alone = [text(*call, "--number", number) for number in (9, 10, 11)]
    assert len(set(alone)) == 3
    assert text(*call, "--number", 9, "--count", 3) == between.join(alone)


@pytest.mark.parametrize("size, count", [(4, 3001), (16, 37)])
def test_jobs_never_change_the_output(size, count):
    call = (*KEY, "--size", size, "--count", count)
    made = generate(*call)
    assert [int(one["recipe"].split("=")[-1]) for one in made] == list(range(1, count + 1))
    for jobs in 1, 3, 16:
        assert generate(*call, "--jobs", jobs) == made


def test_a_series_may_end_at_the_last_number_but_not_pass_it():
    made = generate(*KEY, "--number", LAST - 1, "--count", 2)
    assert made[1]["recipe"].endswith(f"number={LAST}")
    assert "--count" in error("generate", *KEY, "--number", LAST - 1, "--count", 3)


def test_a_series_streams_and_stops_quietly_when_its_pipe_closes():
    with running("generate", *KEY, "--count", ENDLESS, "--format", "json") as process:
        first = json.loads(process.stdout.readline())
        process.stdout.close()
        assert process.wait(TIMEOUT) == -signal.SIGPIPE
        assert process.stderr.read() == b""
    assert [first] == generate(*KEY)


@pytest.mark.parametrize(
    "size, nearest",
    [(0, [4]), (3, [4]), (5, [4, 6]), (7, [6, 8]), (61, [60, 62]), (65, [64]), (2**32 + 9, [64])],
)
def test_a_size_without_a_box_is_refused_with_the_nearest(size, nearest):
    message = error("generate", *KEY, "--size", size)
    assert [int(number) for number in re.findall(r"\d+", message)] == [size, *nearest]


@pytest.mark.parametrize("box", ["1x9", "9x1", "0x0", "5x13", "65536x65536", "3", "3x", "3x3x3"])
def test_a_bad_box_is_refused(box):
    assert box in error("generate", *KEY, "--box", box)


@pytest.mark.parametrize(
    "options, hint",
    [
        ("--format line --size 36", "35 symbols"),
        ("--format line --size 36 --show solution", "35 symbols"),
        ("--format hex --show puzzle", "--show mask"),
        ("--format hex --show solution", "--show mask"),
    ],
)
def test_a_format_refuses_what_it_cannot_hold(options, hint):
    assert hint in error("generate", *KEY, *options.split())


@pytest.mark.parametrize(
    "name, options, expected",
    [
        ("a.csv", [], "csv"),
        ("A.CSV", [], "csv"),
        ("a.json", [], "json"),
        ("a.txt", [], "grid"),
        ("a.csv.old", [], "grid"),
        ("csv", [], "grid"),
        ("a.csv", ["--format", "line"], "line"),
    ],
)
def test_the_ending_of_the_output_chooses_the_format(name, options, expected):
    assert output("generate", *KEY, "-o", name, *options) == b""
    assert Path(name).read_bytes() == output("generate", *KEY, "--format", expected)


@pytest.mark.parametrize("name", ["a.xlsx", "a.html"])
def test_text_is_not_saved_under_the_name_of_another_format(name):
    assert name in error("generate", *KEY, "-o", name)
    assert name not in snapshot()


def test_random_prints_a_fresh_passphrase_that_makes_the_same_puzzle():
    results = [run("generate", "--random", *CHEAP) for _ in range(2)]
    assert results[0].err != results[1].err
    for result in results:
        passphrase = re.fullmatch(r"passphrase: (\S+)\n", result.err)[1]
        assert len(bytes.fromhex(passphrase.replace("-", ""))) == 128 // 8
        assert result.status == 0 and passphrase.encode() not in result.out
        assert result.out == output("generate", "--passphrase", passphrase, *CHEAP)


def test_random_makes_nothing_if_the_passphrase_cannot_be_shown():
    with open("/dev/full", "wb") as full:
        assert run("generate", "--random", *CHEAP, stderr=full) == (2, b"", "")


def test_the_printed_key_stands_in_for_its_passphrase():
    key = output("key", *PHRASE, *CHEAP)
    assert key == cheap_key(b"open sesame")
    call = ("generate", "--format", "line")
    assert output(*call, "--key", key.strip()) == output(*call, *PHRASE, *CHEAP)


def test_a_key_may_be_in_capitals():
    assert generate("--key", KEY_HEX.upper())[0]["key_check"] == key_check(KEY_HEX)
