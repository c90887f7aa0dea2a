import signal

import pytest

from .program import CHEAP, ENDLESS, KEY, PHRASE, TIMEOUT, capped, error, output, running
from .program import snapshot, text
from .reference import PASSPHRASE, cheap_key, each_vector, from_bits, vector
from .sudoku import generate, kept


@each_vector("keystream")
def test_published_keystreams(case):
    call = ["keystream", *(f"--{name}={value}" for name, value in case["input"].items())]
    assert text(*call) == case["output"]["keystream"] + "\n"
    assert output(*call, "--format", "raw").hex() == case["output"]["keystream"]


def test_the_default_size_is_49():
    case = vector("keystream", "the default box")
    shown = text("keystream", "--key", case["input"]["key"], "--bytes", 16)
    assert shown == case["output"]["keystream"][:32] + "\n"


@pytest.mark.parametrize("size, box, masks", [(6, "2x3", 6000), (9, "3x3", 1000), (15, "3x5", 16)])
def test_it_is_the_masks_joined_without_padding_whatever_the_jobs(size, box, masks):
    recipe = f"passdoku/1 keystream box={box} number=1"
    puzzles = generate(*KEY, "--recipe", recipe, "--count", masks)
    expected = from_bits("".join(kept(made["puzzle"]) for made in puzzles))[:-1]
    for jobs in 1, 3:
        call = ("keystream", *KEY, "--size", size, "--bytes", len(expected), "--jobs", jobs)
        assert text(*call) == expected.hex() + "\n"


def test_it_repeats_for_a_passphrase_and_salt():
    call = ("keystream", "--bytes", 64, "--size", 9)
    expected = output(*call, "--key", cheap_key(PASSPHRASE).strip())
    assert output(*call, *PHRASE, *CHEAP) == expected
    assert output(*call, *PHRASE, *CHEAP, "--salt", "x") != expected


def test_it_streams_and_stops_when_its_pipe_closes():
    call = ("keystream", *KEY, "--size", 4, "--format", "raw", "--bytes")
    with running(*call, ENDLESS) as process:
        first = process.stdout.read(16)
        process.stdout.close()
        assert process.wait(TIMEOUT) == -signal.SIGPIPE
    assert first == output(*call, 16)


def test_without_a_count_it_is_raw_and_ends_well_when_its_pipe_closes():
    call = ("keystream", *KEY, "--size=6", "--design=xor:2,neumann", "--base=mixed")
    with running(*call) as process:
        first = process.stdout.read(300)
        process.stdout.close()
        assert process.wait(TIMEOUT) == 0
        assert process.stderr.read().count(b"\n") == 1  # the notice
    assert first.hex() + "\n" == text(*call, "--bytes", len(first))


def test_without_a_count_it_goes_to_no_file_or_terminal(terminal):
    call, before = ("keystream", *KEY), snapshot()
    assert "--bytes" in error(*call, "-o", "endless")
    assert snapshot() == before
    with open("endless", "wb") as file:
        assert "--bytes" in error(*call, stdout=file, preexec_fn=capped(FSIZE=1))
    assert "--bytes" in terminal.start(*call, "--format=hex", attach=["stdout"]).finish().error()
    assert terminal.screen == b""


@pytest.mark.parametrize(
    "options, hint",
    [
        ("--design neuman", "xor:K, neumann"),
        ("--design repeat,xor:2,neumann", "never make one"),
        ("--design chacha20 --base mixed", "no mixed base"),
        ("--base hidden", "mixed"),
    ],
)
def test_a_bad_design_is_refused_before_a_passphrase_is_asked_for(options, hint):
    assert hint in error("keystream", "--bytes=1", *options.split())
