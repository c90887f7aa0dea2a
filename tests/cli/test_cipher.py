import base64
import ctypes
import ctypes.util
import math
import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest

from .program import CHEAP, DECRYPT, ENCRYPT, PHRASE, TIMEOUT
from .program import error, output, run, running, snapshot
from .reference import BEGIN, CHUNK, END, FIRST_LINE, TAG_SIZE, File
from .reference import blake, each_vector, from_bits, given, noise, position, subkey, tags
from .reference import to_bits, whitened, xor
from .sudoku import generate

each_mode = pytest.mark.parametrize("mode", TAG_SIZE)


@each_mode
@pytest.mark.parametrize("size", [0, 1, 2, CHUNK - 1, CHUNK, CHUNK + 1])
def test_round_trip_of_files(mode, size):
    Path("plain").write_bytes(noise(size))
    assert output(*ENCRYPT, "--size", 4, "--mode", mode, "plain", "-o", "stored") == b""
    assert output(*DECRYPT, "stored", "-o", "back") == b""
    files = snapshot()
    assert files.keys() == {"phrase", "plain", "stored", "back"}
    assert files["back"] == files["plain"] == noise(size)
    chunks = 2 if size > CHUNK else 1
    assert len(files["stored"].split(b"\n", 8)[8]) == size + chunks * TAG_SIZE[mode]


@each_mode
@pytest.mark.parametrize("size", [0, 1, 2, CHUNK - 1, CHUNK, CHUNK + 1])
def test_round_trip_of_armor_through_pipes(mode, size):
    armor = output(*ENCRYPT, "--size", 4, "--mode", mode, "--armor", stdin=noise(size))
    assert output(*DECRYPT, stdin=armor) == noise(size)
    lines = armor.splitlines()[1:-1]
    stored = base64.b64decode(b"".join(lines), validate=True)
    wrapped = re.findall(b".{1,64}", base64.b64encode(stored))
    assert armor == b"\n".join([BEGIN, *wrapped, END, b""])
    assert File(stored).fields["mode"] == mode


def test_round_trip_with_dashes_for_standard_streams():
    stored = output(*ENCRYPT, "--mode", "hashed", "-", "-o", "-", stdin=noise(3 * CHUNK))
    assert output(*DECRYPT, "-", "-o", "-", stdin=stored) == noise(3 * CHUNK)
    assert snapshot().keys() == {"phrase"}


def test_the_defaults_and_the_header():
    stored = output("encrypt", *PHRASE, stdin=b"Meet me at dawn.")
    settings = b"mode=whitened\nbox=7x7\nkdf-memory=65536\nkdf-passes=3\nkdf-lanes=1\n"
    assert re.match(FIRST_LINE + settings + b"salt=[0-9a-f]{32}\nmac=[0-9a-f]{64}\n", stored)
    assert output(*DECRYPT, stdin=stored) == b"Meet me at dawn."


def test_decrypt_takes_every_setting_from_the_header():
    settings = {"mode": "hashed", "box": "5x2", "kdf-memory": "40", "kdf-passes": "2"}
    settings["kdf-lanes"] = "3"
    options = [f"--{name}={value}" for name, value in settings.items()]
    stored = output("encrypt", *PHRASE, *options, stdin=b"hello")
    file = File(stored)
    assert settings.items() <= file.fields.items()
    assert file.mac == blake(subkey(file.key, "header"), file.signed)
    assert output(*DECRYPT, stdin=stored) == b"hello"


@each_vector("encrypt")
def test_published_files_decrypt(case):
    Path("phrase").write_bytes(given(case, "passphrase"))
    for stored in bytes.fromhex(case["output"]["file"]), case["output"]["armor"].encode():
        assert output(*DECRYPT, stdin=stored) == given(case, "plaintext")


@each_mode
def test_each_file_has_a_fresh_salt(mode):
    files = [File(output(*ENCRYPT, "--size=9", "--mode", mode, stdin=bytes(99))) for _ in range(5)]
    assert len({file.fields["salt"] for file in files}) == 5
    assert len({file.ciphertext for file in files}) == 5


# At 3x2 a mask lies across the end of the first chunk.
@pytest.mark.parametrize("box, size", [("3x3", 100), ("7x7", 700), ("3x2", CHUNK + 100)])
@pytest.mark.parametrize("mode", ["whitened", "mask"])
def test_the_ciphertext_is_the_message_xor_the_masks(mode, box, size):
    stored = output(*ENCRYPT, "--mode", mode, "--box", box, "--jobs", 3, stdin=noise(size))
    file = File(stored)
    key, cells = file.key, math.prod(map(int, box.split("x"))) ** 2
    call = ("keystream", "--key", key.hex(), "--box", box, "--bytes", size + cells // 8 + 1)
    masks = re.findall(f".{{{cells}}}", to_bits(output(*call, "--format=raw")))
    if mode == "whitened":
        masks = [whitened(key, number, mask) for number, mask in enumerate(masks, 1)]
    assert file.ciphertext == xor(noise(size), from_bits("".join(masks))[:size])
    ciphertexts, stored_tags = zip(*file.chunks)
    assert list(stored_tags) == tags(file.key, file.mac, ciphertexts)
    assert output(*DECRYPT, "--jobs", 1, stdin=stored) == noise(size)


def test_hashed_mode_is_xchacha20_poly1305_under_the_hash_of_one_mask():
    file = File(output(*ENCRYPT, "--mode", "hashed", "--size", 9, stdin=noise(CHUNK + 100)))
    [first] = generate("--key", file.key.hex(), "--recipe=passdoku/1 keystream box=3x3 number=1")
    key = blake(subkey(file.key, "hashed"), bytes.fromhex(first["mask"]))
    sodium, size = ctypes.CDLL(ctypes.util.find_library("sodium")), ctypes.c_ulonglong
    message = b""
    for index, (ciphertext, tag) in enumerate(file.chunks):
        plain = ctypes.create_string_buffer(len(ciphertext))
        nonce = position(index, index == 1) + bytes(15)
        status = sodium.crypto_aead_xchacha20poly1305_ietf_decrypt_detached(
            plain, None, ciphertext, size(len(ciphertext)), tag, file.mac, size(32), nonce, key
        )
        assert status == 0
        message += plain.raw
    assert message == noise(CHUNK + 100)


RESAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: BOM_UTF8 + text.encode(),
    "PowerShell": lambda text: BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16BE": lambda text: BOM_UTF16_BE + text.encode("utf-16-be"),
    "one line": lambda text: text.replace("\n", "").encode(),
    "indented": lambda text: ("\n\n" + text).replace("\n", " \n\t").encode(),
    "broken at spaces": lambda text: text.replace(" ", "\n").encode(),
    "rewrapped": lambda text: re.sub(r"(?m)^([^-\n]{7})(.*)\n", r"\1\n\2", text).encode(),
}


@pytest.mark.parametrize("way", RESAVED)
def test_armor_survives_being_saved_again(way):
    armor = output(*ENCRYPT, "--mode=hashed", "--size=4", "--armor", stdin=noise(CHUNK + 1))
    assert output(*DECRYPT, stdin=RESAVED[way](armor.decode())) == noise(CHUNK + 1)


@pytest.mark.parametrize("letter", ["\u0163", "\u00e3"])  # each ends in the bits of "c"
def test_utf16_armor_is_not_narrowed_into_base64(letter):
    armor = output(*ENCRYPT, "--size=4", "--armor", stdin=b"hello").decode()
    changed = BOM_UTF16_LE + armor.replace("\ncG", f"\n{letter}G").encode("utf-16-le")
    assert "not valid base64" in error(*DECRYPT, stdin=changed, status=1)


def test_random_prints_the_passphrase_that_opens_the_file():
    result = run("encrypt", "--random", *CHEAP, "--size", 4, stdin=b"hello")
    [line] = result.remarks
    Path("phrase").write_text(line.removeprefix("passphrase: "))
    assert output(*DECRYPT, stdin=result.out) == b"hello"


@pytest.mark.parametrize("cost", [(8, 17, 1), (136, 1, 17)], ids=["passes", "lanes"])
def test_a_cost_over_the_limit_needs_an_option(cost):
    options = "--kdf-memory={} --kdf-passes={} --kdf-lanes={}".format(*cost).split()
    made = run("encrypt", *PHRASE, *options, "--size", 4, stdin=b"hello")
    assert made.status == 0 and "--no-kdf-limit" in made.err
    for command in DECRYPT, ("inspect", *PHRASE):
        assert "--no-kdf-limit" in error(*command, stdin=made.out, status=1)
    assert output(*DECRYPT, "--no-kdf-limit", stdin=made.out) == b"hello"
    assert b"authenticated: yes" in output("inspect", *PHRASE, "--no-kdf-limit", stdin=made.out)


def test_a_cost_at_the_limit_needs_none():
    cost = ("--kdf-memory", 128, "--kdf-passes", 16, "--kdf-lanes", 16)
    stored = output("encrypt", *PHRASE, *cost, "--size", 4, stdin=b"hello")
    assert output(*DECRYPT, stdin=stored) == b"hello"


@pytest.mark.parametrize("field", [b"kdf-memory", b"kdf-passes"])
def test_a_ruinous_cost_is_refused_before_the_passphrase_is_wanted(field):
    stored = re.sub(field + rb"=\d+", field + b"=4294967295", output(*ENCRYPT), count=1)
    assert "4294967295" in error("decrypt", stdin=stored, status=1)


@pytest.mark.parametrize(
    "command, option",
    [
        *(("encrypt", name) for name in ["--salt", "--passphrase", "--key"]),
        *(("decrypt", name) for name in ["--salt", "--passphrase", "--key", "--kdf-memory"]),
        ("inspect", "--salt"),
    ],
)
def test_refused_options_say_why_and_do_not_repeat_their_value(command, option):
    message = error(command, f"{option}=hunter2")
    assert re.search(f"takes no {option}: .+", message) and "hunter2" not in message


def peak_memory(process):
    # Not ru_maxrss, which would count the Python that it was forked from.
    status = Path(f"/proc/{process.pid}/status").read_text()
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", status)[1])


def test_memory_stays_under_100_mb_for_a_larger_message():
    with running("encrypt", *PHRASE, "--mode", "hashed", stdin=PIPE) as encrypt:
        with running(*DECRYPT, stdin=encrypt.stdout, stdout=DEVNULL) as decrypt:
            encrypt.stdout.close()
            encrypt.stdin.writelines([bytes(10**6)] * 200)
            peaks = peak_memory(encrypt), peak_memory(decrypt)
            encrypt.stdin.close()
            assert (encrypt.wait(TIMEOUT), decrypt.wait(TIMEOUT)) == (0, 0)
    assert max(peaks) < 100 * 10**6
