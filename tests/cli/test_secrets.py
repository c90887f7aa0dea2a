"""Passphrases and keys are wiped, and stay out of core dumps."""

import base64
import os
import resource
import signal
from pathlib import Path
from subprocess import PIPE

import pytest

from .errands import ERRANDS, WITH_PHRASE, lay_out_inputs
from .program import CHEAP, DECRYPT, ENCRYPT, KEY, TIMEOUT, output, preloading, run
from .program import running, unsanitized
from .reference import CHUNK, PASSPHRASE, File, cheap_key, noise, subkey

pytestmark = unsanitized

# `vectors show` prints both.
KEYED = {name: call for name, call in ERRANDS.items() if "phrase" in call and "show" not in call}
KEYED |= {
    "lanes": ("key", *WITH_PHRASE, "--kdf-lanes", 2, "--kdf-memory", 16),
    "many": ("generate", *WITH_PHRASE, "--count", 600),
}


def traces(memory, secrets):
    """The secrets of which the memory holds either end, as a register would."""
    return [secret for secret in secrets if secret[:16] in memory or secret[-16:] in memory]


def spellings(passphrase):
    """Normalising takes it apart into code points."""
    return [passphrase, passphrase.decode().encode("utf-32-le")]


def file_keys(stored):
    key = File(stored).key
    subkeys = [subkey(key, use) for use in ("header", "chunk", "whitened", "hashed")]
    return [key, key.hex().encode(), *subkeys]


def keys_of(call, written):
    if call[0] in ("encrypt", "decrypt", "inspect"):
        return file_keys(
            unarmored(written if call[0] == "encrypt" else Path(call[-1]).read_bytes())
        )
    line = written if call[0] == "key" else cheap_key(PASSPHRASE)
    return [bytes.fromhex(line.decode()), line.strip()]


def unarmored(stored):
    is_armor = stored.startswith(b"-")
    return base64.b64decode(b"".join(stored.splitlines()[1:-1])) if is_armor else stored


def remains_of(*call, **options):
    result = run(*call, "--jobs", 2, env=preloading("remains"), **options)
    return result, Path("remains").read_bytes()


@pytest.mark.parametrize("call", KEYED.values(), ids=KEYED)
def test_nothing_remains_in_memory_at_exit(call):
    lay_out_inputs()
    result, memory = remains_of(*call)
    assert result.status == 0
    assert traces(memory, spellings(PASSPHRASE) + keys_of(call, result.out)) == []


@pytest.mark.parametrize(
    "name", ["generate", "transform", "decrypt", "inspect", "inspect-key", "lab-density"]
)
def test_nor_after_an_error(name):
    lay_out_inputs()
    result, memory = remains_of(*KEYED[name], "-o", "/dev/full")
    assert result.status == 2
    assert traces(memory, spellings(PASSPHRASE) + keys_of(KEYED[name], None)) == []


def test_nor_of_a_passphrase_that_is_typed(terminal):
    terminal.start("encrypt", *CHEAP, "--size=4", "--jobs=2", env=preloading("remains"))
    stored = terminal.answer(PASSPHRASE + b"\n").answer(PASSPHRASE + b"\n").finish().success()
    assert traces(Path("remains").read_bytes(), spellings(PASSPHRASE) + file_keys(stored)) == []


def test_nor_of_one_that_is_made_up():
    result, memory = remains_of("generate", "--random", *CHEAP)
    passphrase = result.remarks[0].removeprefix("passphrase: ").encode()
    drawn = bytes.fromhex(passphrase.decode().replace("-", ""))
    key = bytes.fromhex(cheap_key(passphrase).decode())
    assert traces(memory, [*spellings(passphrase), drawn, key]) == []


@pytest.mark.parametrize(
    "content, status",
    [
        (PASSPHRASE.decode().encode("utf-16"), 0),
        (PASSPHRASE + b"\xff", 2),
        (PASSPHRASE + b"\nmore", 2),
        (PASSPHRASE * 1000, 2),
        (PASSPHRASE * 9000, 2),
    ],
    ids=["UTF-16", "not UTF-8", "two lines", "too long", "far too long"],
)
def test_nor_of_one_that_is_converted_or_refused(content, status):
    Path("phrase").write_bytes(content)
    result, memory = remains_of("key", *WITH_PHRASE)
    assert result.status == status
    assert traces(memory, [*spellings(PASSPHRASE), content]) == []


def test_an_argument_remains_but_not_the_key_that_it_spells():
    _, memory = remains_of("generate", "--key", noise(32).hex())
    assert traces(memory, [noise(32), noise(32).hex().encode()]) == [noise(32).hex().encode()]


def crash(call, stdin, refused=""):
    """
    Crashes a command that waits for more input, where cores are wanted and the calls in `refused`
    fail. Returns its core or None, and its messages.
    """

    def want_cores():
        resource.setrlimit(resource.RLIMIT_CORE, (resource.RLIM_INFINITY,) * 2)

    pattern = Path("/proc/sys/kernel/core_pattern").read_text()
    if resource.getrlimit(resource.RLIMIT_CORE)[1] != resource.RLIM_INFINITY or "/" in pattern:
        pytest.skip("cores do not land in the working folder here")
    before, env = set(os.listdir()), preloading("dumps", FAULT=refused, FAULT_AT=0)
    with open("out", "wb") as out:
        with running(*call, "--jobs=1", stdin=PIPE, stdout=out, env=env, prepare=want_cores) as it:
            it.stdin.write(stdin)  # more than a pipe holds, so it is at work by then
            it.send_signal(signal.SIGSEGV)
            assert it.wait(TIMEOUT) == -signal.SIGSEGV
            said = it.stderr.read().decode()
    cores = [Path(name).read_bytes() for name in set(os.listdir()) - before - {"out"}]
    return cores[0] if cores else None, said


HASHED = (*ENCRYPT, "--mode=hashed", "--size=4")
MESSAGE = noise(4 * CHUNK)


@pytest.mark.parametrize("refused", ["", "setrlimit", "prctl"])
def test_a_crash_leaves_no_core(refused):
    core, said = crash(HASHED, MESSAGE, refused)
    assert core is None and ("cannot turn off core dumps" in said) == bool(refused)


def test_only_a_command_that_takes_no_key_still_dumps_core():
    assert crash(("transform", "--shuffle", *KEY), b"\n" * 4 * CHUNK)[0] is None
    assert crash(("solve",), b"\n" * 4 * CHUNK)[0]


@pytest.mark.parametrize("call", [HASHED, DECRYPT], ids=["encrypt", "decrypt"])
def test_if_there_is_a_core_the_library_keeps_its_keys_and_the_message_out_of_it(call):
    stored = output(*HASHED, stdin=MESSAGE)
    core, _ = crash(call, MESSAGE if call == HASHED else stored, "setrlimit prctl")
    assert PASSPHRASE in core  # the caller's own copy
    if call == HASHED:
        keys = file_keys(Path("out").read_bytes())
    else:
        keys = file_keys(stored)[1:]  # the command holds the first
    pieces = [MESSAGE[at + 100 : at + 132] for at in range(0, len(MESSAGE), CHUNK)]
    assert traces(core, keys + pieces) == []
