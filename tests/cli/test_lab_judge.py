"""lab judge: its verdicts, beside a plain reading of what the judges count."""

import base64
import hashlib
import os
from collections import Counter
from math import erfc, sqrt
from pathlib import Path

import pytest
from pytest import approx

from .lab import ZERO_KEY, read_json, rows
from .program import ENCRYPT, error, output, text
from .reference import noise, to_bits

SUMMARY = ("broken", "judge", "bytes", "judged_bytes")


def judge(*options, **more):
    return read_json(output("lab", "judge", "--format=json", *options, **more))


def summary(found):
    return [found[name] for name in SUMMARY]


def stream(design, size, count):
    options = ("--design", design, "--size", size, "--bytes", count, "--format=raw")
    return output("keystream", *ZERO_KEY, *options)


def test_one_raw_mask_is_broken_by_solving():
    found = judge("--design=mask", "--bytes=301")
    assert summary(found) == [True, "solving", 301, 301] and found["digs"] == 2


def test_a_design_and_its_stream_in_a_file_get_the_same_verdict():
    options, data = ("--size=9", "--bytes=3000"), stream("neumann", 9, 3100)
    found = judge("--design=neumann", *options)
    assert found["broken"] is True and found["bytes"] < 3000
    for saved in data, data.hex().encode():
        of_file = judge("-", *options, stdin=saved)
        assert (summary(of_file), of_file["tables"]) == (summary(found), found["tables"])
        assert of_file["digs"] is None
    assert judge("-", "--size=9", stdin=data[: found["bytes"]])["broken"] is True


def test_the_table_has_each_design_as_it_is_judged_alone():
    options = ("--size=9", "--bytes=2025")
    table = {(row["design"], row["base"]): row for row in judge(*options)["tables"]["designs"]}
    assert [name for name, row in table.items() if not row["broken"]] == [
        ("whitened", "standard"),
        ("chacha20", None),
    ]
    digs = {design: row["digs"] for (design, _), row in table.items()}
    assert digs.pop("neumann") == approx(200 / (0.3 * 0.7), rel=0.05)
    assert digs == dict(mask=200, repeat=1, whitened=200, chacha20=0) | {"xor:2": 400, "xor:3": 600}
    alone = judge("--design=xor:2", "--base=mixed", *options)
    assert table["xor:2", "mixed"].items() <= alone.items()


def test_a_mixed_base_stops_solving_but_not_counting():
    found = rows(judge("--base=mixed", "--size=16", "--bytes=320"), "judges")
    assert (found["solving"]["result"], found["regions"]["result"]) == ("pass", "BROKEN")


def test_the_judges_that_count_sum_the_products_of_pairs():
    h, w, n, data = 3, 2, 6, noise(450)
    sets = {
        "regions": [lambda r, c: r, lambda r, c: c, lambda r, c: (r // h, c // w)],
        "bands and stacks": [
            lambda r, c: (r // h, (w * (r % h) + r // h + c) % n),
            lambda r, c: (c // w, (w * (r % h) + r // h + c) % n),
        ],
    }
    found, signs = rows(judge("-", "--box=3x2", stdin=data), "judges"), to_bits(data)
    for name, groups in sets.items():
        weights = Counter(
            (a, b)
            for group in groups
            for a in range(n * n)
            for b in range(a)
            if group(*divmod(a, n)) == group(*divmod(b, n))
        )
        total = sum(
            weight if signs[at + a] == signs[at + b] else -weight
            for at in range(0, len(signs), n * n)
            for (a, b), weight in weights.items()
        )
        z = total / sqrt(100 * sum(weight**2 for weight in weights.values()))
        assert found[name]["p"] == approx(erfc(abs(z) / sqrt(2)), abs=0.02)


@pytest.mark.parametrize("mode, broken", [("mask", True), ("whitened", False)])
def test_an_encrypted_file_is_judged_by_its_ciphertext_at_its_own_size(mode, broken):
    """Under a fresh salt a judge may raise a false alarm, but solving hardly can."""
    Path("sealed").write_bytes(output(*ENCRYPT, "--size=16", "--mode", mode, stdin=bytes(64)))
    found = judge("sealed")
    assert (found["size"], found["judged_bytes"]) == (16, 64)
    assert (rows(found, "judges")["solving"]["result"] == "BROKEN") == broken
    assert ("crack" in found["verdict"]) == broken


@pytest.mark.parametrize("size, enough", [(0, False), (300, False), (2000, True)])
def test_it_says_when_there_is_too_little_to_judge(size, enough):
    found = judge("-", stdin=noise(size))
    assert summary(found) == [False, None, size, size] and found["enough_samples"] == enough
    assert ("too few" in found["verdict"]) != enough


def test_nothing_is_not_called_unbroken():
    assert judge("-", stdin=b"x")["verdict"].startswith("Not judged")


@pytest.mark.parametrize("spell", [bytes, lambda data: data.hex(" ").encode()], ids=["raw", "hex"])
def test_with_bytes_it_does_not_wait_for_the_end_of_a_pipe(spell):
    data, (reader, writer) = noise(12000), os.pipe()
    with open(reader, "rb") as pipe, open(writer, "wb", buffering=0) as still_open:
        still_open.write(spell(data))
        found = judge("-", "--bytes=5000", stdin=pipe)
    assert found == judge("-", stdin=data[:5000])


def dump(data):
    return "".join(f"{at:07o} {data[at : at + 16].hex(' ')}\n" for at in range(0, len(data), 16))


@pytest.mark.parametrize(
    "command, saved, doubt",
    [
        ("judge", "\n".join(map(str, noise(400))), "decimal"),
        ("judge", dump(noise(400)), "offsets"),
        ("stats", base64.encodebytes(noise(400)).decode(), "base64"),
    ],
    ids=["decimal", "dump", "base64"],
)
def test_the_verdict_doubts_text_that_spells_other_bits(command, saved, doubt):
    found = read_json(output("lab", command, "-", "--format=json", stdin=saved.encode()))
    assert doubt in found["verdict"]


def test_the_text_ends_in_one_verdict():
    shown = " ".join(text("lab", "judge", "--design=chacha20,repeat", "--bytes=700").split())
    assert shown.split("Verdict: ")[1:] == [
        'Broken, by the judge "repetition", from 601 bytes. Its 700 bytes cost 0 digs.'
    ]


@pytest.mark.parametrize(
    "call, hint",
    [
        ("phrase --design xor:2", "a file has no --design"),
        ("phrase --passphrase-file phrase", "no key or passphrase"),
        ("--bytes 67108865", "1 to 67108864"),
        ("--design xor:64 --bytes 60000000", "limit at this size is 1000000"),
        ("--design repeat,xor:2,neumann", "never make one"),
    ],
)
def test_a_wrong_call_gets_one_line(call, hint):
    assert hint in error("lab", "judge", *call.split())


@pytest.mark.slow
def test_the_control_is_called_broken_less_than_once_in_100_times():
    keys = (hashlib.sha256(b"%d" % number).hexdigest() for number in range(2000))
    alarms = sum(judge("--design=chacha20", "--key", key)["broken"] for key in keys)
    print(f"{alarms} false alarms")
    assert alarms < 20
