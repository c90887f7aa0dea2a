"""lab image: its scores beside a plain reading of their definitions, its attacks, and its input."""

import io
import random
import struct
import zlib
from collections import Counter
from math import log2
from statistics import correlation

import pytest
from PIL import Image
from pytest import approx

from .lab import ZERO_KEY, read_json, rows
from .pictures import drawing, png
from .program import error, output


def image(file, *options):
    return read_json(output("lab", "image", "-", "--format=json", *options, stdin=file))


def scores(pixels, width):
    size, counts = len(pixels), Counter(pixels)

    def neighbours(right, down):
        places = [i for i in range(size - down * width) if i % width + right < width]
        others = [pixels[i + down * width + right] for i in places]
        return correlation([pixels[i] for i in places], others)

    return {
        "entropy": -sum(count / size * log2(count / size) for count in counts.values()),
        "chi_square": round(
            sum((counts[grey] - size / 256) ** 2 for grey in range(256)) * 256 / size
        ),
        "horizontal": neighbours(1, 0),
        "vertical": neighbours(0, 1),
        "diagonal": neighbours(1, 1),
    }


def assert_has(row, expected):
    assert {name: row[name] for name in expected} == approx(expected, abs=1e-5)


def test_scores_follow_their_definitions():
    picture = drawing(31, 20)
    plain = picture.tobytes()
    found = image(png(picture), "--size=4", "--design=mask")
    assert list(rows(found, "designs")) == ["mask", "chacha20"]
    assert_has(rows(found, "references")["plain"], scores(plain, 31))

    # The fresh key has the same masks, but for the first 15, of two bytes each.
    stream = output("keystream", *ZERO_KEY, "--size=4", "--bytes=650", "--format=raw")
    first = bytes(a ^ b for a, b in zip(plain, stream))
    second = bytes(a ^ b for a, b in zip(bytes([plain[0] ^ 1]) + plain[1:], stream[30:]))
    distances = [abs(a - b) for a, b in zip(first, second)]
    changes = {"npcr": 1 - distances.count(0) / 620, "uaci": sum(distances) / 255 / 620}
    assert_has(rows(found, "designs")["mask"], scores(first, 31) | changes)


def test_only_flawed_designs_give_a_drawing_away():
    found = image(png(drawing(48, 40)), "--size=9")
    right = {name: row["recovered"] for name, row in rows(found, "designs").items()}
    assert list(right) == "mask repeat xor:2 xor:3 neumann whitened chacha20".split()
    assert found["commonest_grey"] < 0.5
    assert right["mask"] > 0.8 and right["repeat"] == 1
    assert right["whitened"] < 0.01 and right["chacha20"] < 0.01
    assert all(row["npcr"] > 0.95 for row in found["tables"]["designs"])


def test_an_attacker_without_evidence_is_not_credited_with_a_black_picture():
    """At this size von Neumann's step leaves correlations, but no bias to start from."""
    found = image(png(Image.new("L", (32, 32), 0)), "--size=16", "--design=neumann")
    row = rows(found, "designs")["neumann"]
    assert row["flaw"] is None and row["recovered"] < 0.02


@pytest.mark.parametrize("size", [6, 8, 9])
def test_a_repeated_mask_gives_a_noisy_picture_away(size):
    chance = random.Random(size)
    noisy = bytes(grey + chance.randrange(-1, 2) for grey in drawing(61, 64).tobytes())
    found = image(png(Image.frombytes("L", (61, 64), noisy)), "--size", size, "--design=repeat")
    assert rows(found, "designs")["repeat"]["recovered"] == 1


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def grey_png(width, height, lines, depth=8, interlaced=False):
    header = struct.pack(">IIBBBBB", width, height, depth, 0, 0, 0, interlaced)
    data = zlib.compress(b"".join(b"\0" + line for line in lines))
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", data) + chunk(b"IEND", b"")
    )


ADAM7 = [
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
]


def test_a_picture_is_the_same_however_it_was_saved():
    picture = drawing(16, 12).point(lambda grey: 255 if grey == 200 else grey)
    lines = [picture.tobytes()[at : at + 16] for at in range(0, 192, 16)]
    alpha = picture.point(lambda grey: 0 if grey == 255 else 255)
    files = [
        png(picture.convert("RGB")),
        png(picture.quantize(3)),
        png(Image.merge("LA", (picture.point(lambda grey: grey % 255), alpha))),
        grey_png(16, 12, [struct.pack(">16H", *(257 * g for g in line)) for line in lines], 16),
        grey_png(16, 12, [line[x::dx] for x, y, dx, dy in ADAM7 for line in lines[y::dy]], 8, True),
    ]
    clean = image(png(picture), "--size=4", "--design=chacha20")
    for file in files:
        assert image(file, "--size=4", "--design=chacha20") == clean


def test_a_large_picture_is_averaged_down_in_grey():
    large = Image.frombytes("RGB", (512, 8), random.Random(1).randbytes(512 * 8 * 3))
    lumas = [299 * r + 587 * g + 114 * b for r, g, b in large.getdata()]
    corners = [y * 512 + x for y in range(0, 8, 2) for x in range(0, 512, 2)]
    small = [(sum(lumas[at + d] for d in (0, 1, 512, 513)) + 2000) // 4000 for at in corners]
    found = image(png(large), "--size=9", "--design=chacha20")
    assert (found["width"], found["height"]) == (256, 4)
    assert_has(rows(found, "references")["plain"], scores(small, 256))


def test_one_pixel_has_no_neighbours():
    found = image(grey_png(1, 1, [b"\7"]), "--size=4")
    assert {row["horizontal"] for row in found["tables"]["designs"]} == {None}


def test_the_gallery_shows_the_recovered_picture():
    options = ("--size=9", "--design=repeat", "--format=png")
    shown = output("lab", "image", "-", *options, stdin=png(drawing(64, 32)))
    greys = Counter(Image.open(io.BytesIO(shown)).convert("L").tobytes())
    disc = drawing(64, 32).tobytes().count(17) * 4 * 4
    assert greys[17] == approx(2 * disc, rel=0.05)


@pytest.mark.parametrize(
    "file, words",
    [
        (b"", "is empty"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "save the picture as PNG"),
        (png(drawing(9, 9))[:20], "damaged or cut short"),
        (png(drawing(9, 9))[:-20], "damaged or cut short"),
        (grey_png(9, 9, [b"short"]), "damaged or cut short"),
        (grey_png(9000, 8000, []), "9000x8000 pixels"),
        (grey_png(2**32 - 1, 2**32 - 1, []), "scale it down"),
    ],
    ids="empty jpeg header cut lines large largest".split(),
)
def test_what_is_no_fit_picture_is_refused(file, words):
    assert words in error("lab", "image", "-", stdin=file)
