"""When the system fails, a command ends cleanly, and its input and any old output stay whole."""

import os
import signal
import socket
from pathlib import Path

import pytest

from .errands import ERRANDS, LAB, PICTURES, VERIFY, lay_out_inputs, meaning
from .program import KEY, each_file_system, error, output, preloading, run, running, snapshot
from .program import CHEAP, PHRASE, TIMEOUT, capped, run_as, unsanitized
from .samples import thinned

REPLACE = ("-o", "old", "--force")
READERS = """
    generate-map generate-regions check grade convert-xml convert-utf16 tour-check encrypt decrypt
    decrypt-armor lab-file
""".split()
LONG_ERRANDS = {
    "count-6x6": ("count", "grids", "--size", 6, "--up-to", "all"),
    "generate-tiers": ("generate", *KEY, "--size=6", "--difficulty=easy,medium", "--count=2"),
    "generate-symmetric": ("generate", *KEY, "--size=6", "--symmetry=rotate180", "--clues=12"),
    "generate-mask": ("generate", *KEY, "--size=4", "--variant=twin", "--show=mask"),
    "solve-none": ("solve", "clash"),
    "solve-sparse": ("solve", "--limit=1", "sparse"),
    "check-none": ("check", "clash"),
    "check-multiple": ("check", "empty"),
    "check-jigsaw": ("check", "--minimal", "jigsaw"),
    "explain-none": ("explain", "clash"),
    "explain-multiple": ("explain", "--next", "empty"),
    "grade-json": ("grade", "--format=json", "twin"),
    "convert-symbols": ("convert", "--symbols=WXYZ", "--format=grid", "csv"),
    "transform-jigsaw": ("transform", "--rotate=90", "--relabel=2,1,4,3", "jigsaw"),
    "canon-repeats": ("canon", "--repeats", "lines", "lines"),
    "same-different": ("same", "--format=json", "csv", "empty"),
    "tour-series": ("tour", *KEY, "--board=5", "--count=2", "--format=json"),
    "tour-closed": ("tour", "--board=12", "--closed", "--format=moves"),
    "tour-invalid": ("tour", "--check", "route", "--format=json"),
    "tour-syllables": ("tour", "--board=3x4", "--hide=Meet me at mid-night", "--syllables"),
    "count-closed": ("count", "tours", "--board=3x10", "--closed", "--format=json"),
    "check-count": ("check", "--count", "empty"),
    "explain-json": ("explain", "--format", "json", "csv"),
    **{
        f"lab-{name}": ("lab", name, *LAB, "--format", "json")
        for name in ("leak", "reuse", "avalanche")
    },
}


def each(errands, quick=()):
    """The cases of a test, of which all but the `quick` ones are slow."""
    cases = [
        pytest.param(call, id=name, marks=[] if name in quick else [pytest.mark.slow])
        for name, call in errands.items()
    ]
    return pytest.mark.parametrize("call", cases)


@pytest.fixture(autouse=True)
def with_inputs(in_own_folder):
    lay_out_inputs()


def sweep(library, call, jobs=1, most=None, **settings):
    """
    Strikes each call of a library of tests/preload in turn, or about `most` of them. The command
    either does its work or changes no file. Yields the failures, without the usual remarks.
    """
    before, words = snapshot(), (*call, "--jobs", jobs, *(() if call == VERIFY else REPLACE))
    sound = run(*words, env=preloading(library, **settings))
    assert sound.status in (0, 1), sound.err
    *usual, count = sound.remarks
    right = meaning(call, Path("old").read_bytes())
    failures = 0
    for at in range(1, int(count) + 1, int(count) // most if most else 1):
        Path("old").write_bytes(before["old"])
        result = run(*words, env=preloading(library, FAULT_AT=at, **settings))
        after = snapshot()
        if result.status == sound.status or after["old"] != before["old"]:
            assert (meaning(call, after["old"]), result.out) == (right, sound.out), at
            assert result.status <= sound.status, at  # a signal may come when the work is done
            assert result.remarks == usual, at
            after["old"] = before["old"]
        strays = after.keys() - before.keys()
        assert result.status == -signal.SIGKILL or not strays, at
        assert {name: after[name] for name in before} == before, at
        if result.status != sound.status:
            failures += 1
            said = "\n".join(line for line in result.remarks if line not in usual)
            yield result._replace(err=said)
        for name in strays:
            os.remove(name)
    assert failures


def fail_allocations(call, **options):
    for result in sweep("allocations", call, **options):
        if call[0] == "same":  # nauty has its say first
            result = result._replace(err=result.remarks[-1])
        assert "memory" in result.error()


@unsanitized
@each(ERRANDS | LONG_ERRANDS | {"verify": VERIFY}, quick=("generate", "solve", "decrypt-armor"))
def test_each_allocation_may_fail(call):
    fail_allocations(call)


@unsanitized
@each(ERRANDS | LONG_ERRANDS)
def test_all_allocations_from_each_on_may_fail_in_several_threads(call):
    fail_allocations(call, jobs=3, FAULT="onwards")


@unsanitized
@pytest.mark.parametrize("name", ["convert-xml", "grade", "count-grids", "same"])
def test_an_allocation_of_expat_jansson_gmp_or_nauty_may_fail(name):
    fail_allocations(ERRANDS[name], most=8)


@unsanitized
@each(PICTURES)
def test_each_allocation_of_ours_for_a_picture_may_fail(call):
    fail_allocations(call, ONLY_OWN=1)


@unsanitized
@pytest.mark.parametrize(
    "call",
    [("key", *PHRASE, "--kdf-memory=8192", "--kdf-lanes=64"), ERRANDS["solve"]],
    ids=["argon2id", "pipeline"],
)
def test_threads_may_be_refused(call):
    scarce = capped(AS=200 << 20, STACK=32 << 20)  # which is each thread's size too
    assert output(*call, "--jobs", 64, preexec_fn=scarce) == output(*call, "--jobs", 1)


@unsanitized
def test_an_allocation_of_cadical_may_fail():
    puzzle = " ".join(map(str, thinned(7, 7, 1200))).encode()
    env = preloading("allocations", FAULT_AT=1000)  # no other engine makes so many
    assert error("check", "--jobs", 1, stdin=puzzle, env=env) == "passdoku: out of memory"


@each(ERRANDS | PICTURES, quick=("decrypt",))
@each_file_system
def test_each_call_on_a_file_may_fail(call, system):
    for result in sweep("files", call, ONLY_OWN=1, **system):  # fontconfig would go on
        assert "cannot read: " in result.error() or "cannot write: " in result.error()


@pytest.mark.parametrize("name", ["lines", "csv", "json", "xml"])
def test_a_read_that_fails_after_some_puzzles_replaces_nothing(name):
    whole = Path(name).read_bytes()
    before, (source, sink) = snapshot(), socket.socketpair()
    with source, sink:
        sink.sendall(whole + b"\n" + whole[:-9] if name != "xml" else whole[:-5])
        source.sendall(b"unread")  # so that closing resets the connection, after the data
        sink.close()
        assert "standard input: cannot read: " in error("convert", *REPLACE, stdin=source)
    assert snapshot() == before


@each(ERRANDS, quick=("solve",))
@each_file_system
def test_a_signal_at_any_moment_leaves_no_trace(call, system):
    for result in sweep("files", call, FAULT=signal.SIGTERM.value, **system):
        assert result == (-signal.SIGTERM, b"", "")


@each(ERRANDS, quick=("generate",))
def test_a_kill_leaves_a_file_only_just_before_the_renaming_and_then_it_is_whole(call):
    before, right = snapshot(), meaning(call, run(*call).out)
    strays = [
        Path(name).read_bytes()
        for _ in sweep("files", call, FAULT=signal.SIGKILL.value)
        for name in snapshot().keys() - before.keys()
    ]
    assert [meaning(call, stray) for stray in strays] == [right]


@each(ERRANDS, quick=READERS)
def test_reads_and_writes_may_be_short_or_interrupted(call):
    short = run(*call, env=preloading("files", FAULT_AT=0, FAULT="stutter"))
    assert short.status == 0
    assert meaning(call, short.out) == meaning(call, run(*call).out)


@each(ERRANDS | PICTURES, quick=[*ERRANDS])
def test_a_full_disk_and_a_closed_pipe(call):
    before = snapshot()
    full = run(*call, *REPLACE, preexec_fn=capped(FSIZE=1))
    first = "old: cannot write"
    if call[0] == "book" or "--solutions" in call:
        first = "cannot keep puzzles in a temporary file (see TMPDIR)"
    assert (full.status, full.remarks[-1]) == (2, f"passdoku: {first}: File too large")
    assert snapshot() == before

    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        ended = run(*call, stdout=closed)
    assert (ended.status, ended.remarks) == (-signal.SIGPIPE, full.remarks[:-1])


def test_a_closed_pipe_is_an_error_where_its_signal_is_ignored():
    def ignore():
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)

    with running("generate", *KEY, "--count", 10**15, prepare=ignore) as process:
        process.stdout.close()
        assert process.stderr.read() == b"passdoku: standard output: cannot write: Broken pipe\n"
        assert process.wait(TIMEOUT) == 2


def test_a_full_disk_under_a_folder_of_vectors():
    os.mkdir("mine")
    Path("mine/schema.json").write_bytes(b"precious")
    result = run("vectors", "write", "mine", "--force", preexec_fn=capped(FSIZE=1))
    assert "cannot write" in result.error()
    assert [path.read_bytes() for path in Path("mine").iterdir()] == [b"precious"]


def test_a_full_disk_under_the_answers_of_a_book():
    result = run(*PICTURES["book"], preexec_fn=capped(FSIZE=1))
    assert result.status == 2 and ["TMPDIR" in line for line in result.remarks] == [True]


@pytest.mark.skipif(os.geteuid() != 0, reason="all other tests run without privileges")
@unsanitized
def test_a_user_without_privileges_can_name_the_file_while_dumps_are_forbidden():
    os.chmod(".", 0o777)
    os.chown("old", 65534, -1)
    run_as(65534, "key", *PHRASE, *CHEAP, *REPLACE).success()
    assert Path("old").read_bytes() == output("key", *PHRASE, *CHEAP)
