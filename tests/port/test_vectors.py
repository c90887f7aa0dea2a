"""Runs the Python port on every published vector. docs/vectors.md describes their types."""

import hashlib
import json
import re
from itertools import chain, islice
from pathlib import Path

import pytest

from passdoku_port.armor import armor, is_armor
from passdoku_port.base_grid import base_grid, play_round, standard
from passdoku_port.book.chapter import Chapter, first_number
from passdoku_port.book.picking import BookFails, fill_book
from passdoku_port.box import box_of_size, parse_box
from passdoku_port.constrained.kinds import KINDS_OF
from passdoku_port.design import SOURCES, design_blocks, parse_design
from passdoku_port.dig import pack
from passdoku_port.disguise import DisguiseRecipe, make_disguise
from passdoku_port.errors import Damaged, GaveUp, Refused, TooCostly, Unreadable, WrongPassphrase
from passdoku_port.file import decrypt, encrypt
from passdoku_port.header import Header, read_header, subkey
from passdoku_port.key import Cost, derive_key, normalize, salt_of_text
from passdoku_port.keystream import keystream, keystream_mask
from passdoku_port.layout import Layout
from passdoku_port.modes import MODES, HashedMode
from passdoku_port.orbits import SYMMETRIES
from passdoku_port.puzzle import make_puzzle
from passdoku_port.recipe import BASES, key_check, parse_recipe, seed
from passdoku_port.stream import Stream
from passdoku_port.tiers import TIERS
from passdoku_port.tour import make_tour
from passdoku_port.tour_recipe import parse_tour_recipe
from passdoku_port.variants import NAMES
from passdoku_port.whiten import block_key, whitened_mask

VECTORS = Path(__file__).resolve().parents[2] / "vectors"
FILES = {
    path.stem: json.loads(path.read_bytes())
    for path in sorted(VECTORS.glob("*.json"))
    if path.name != "schema.json"
}
ERROR_NAMES = {Damaged: "damaged", TooCostly: "too costly", WrongPassphrase: "wrong passphrase"}


def cost_of(given):
    return Cost(given["kdf_memory"], given["kdf_passes"], given["kdf_lanes"])


def seed_of(given):
    return seed(bytes.fromhex(given["key"]), str(parse_recipe(given["recipe"])))


def shown(grid):
    return [0 if symbol is None else symbol + 1 for symbol in grid]


def spot_of(name):
    g, r, c = re.fullmatch(r"(?:g(\d+))?r(\d+)c(\d+)", name).groups(default="1")
    return int(g) - 1, int(r) - 1, int(c) - 1


def layout_of(given):
    n = given["size"]
    if "cells" in given:
        spots = [spot_of(name) for name in given["cells"]]
    else:
        spots = [(0, r, c) for r in range(n) for c in range(n)]
    return Layout(n, [[spots[cell] for cell in region] for region in given["regions"]])


def lowest_cells(pieces):
    lowest = {cell: min(piece) for piece in pieces for cell in piece}
    return [lowest[cell] for cell in sorted(lowest)]


def constraint_as_json(constraint):
    kind, cells, total = constraint
    members = {"kind": kind, "cells": list(cells) or None, "sum": total}
    return {name: value for name, value in members.items() if value is not None}


def first_numbers(box, length):
    """The numbers of the masks that `length` bytes of keystream need, up to the third."""
    return [number for number in (1, 2, 3) if (number - 1) * box.n**2 < 8 * length]


def lone_masks(mask_of, key, box, numbers):
    return [pack(mask_of(key, box, number)).hex() for number in numbers]


def run_key(given):
    passphrase = bytes.fromhex(given["passphrase"])
    salt_text = bytes.fromhex(given["salt_text"])
    salt = salt_of_text(salt_text)
    key = derive_key(passphrase, salt, cost_of(given))
    return {
        "passphrase_nfc": normalize(passphrase).hex(),
        "salt_text_nfc": normalize(salt_text).hex(),
        "salt": salt.hex(),
        "key": key.hex(),
        "key_check": key_check(key),
    }


def run_recipe(given):
    return {"seed": seed_of(given).hex()}


def run_stream(given):
    start = seed_of(given)
    for_words, for_below = Stream(start), Stream(start)
    return {
        "seed": start.hex(),
        "words": [for_words.word() for _ in range(20)],
        "below": [for_below.below(bound) for bound in given["bounds"]],
        "shuffled": Stream(start).shuffled(given["shuffle"]),
    }


def run_base_grid(given):
    recipe, start = parse_recipe(given["recipe"]), seed_of(given)
    output = {"seed": start.hex()}
    if recipe.base == "mixed":
        grid = standard(recipe.box)
        play_round(grid, recipe.box, Stream(start))
        output["after_round_1"] = shown(grid)
    stream = Stream(start)
    solution = base_grid(recipe.box, recipe.base, stream)
    return output | {"words_taken": stream.words_taken, "solution": shown(solution)}


def run_dig(given):
    layout = layout_of(given["layout"]) if "layout" in given else None
    puzzle = make_puzzle(bytes.fromhex(given["key"]), parse_recipe(given["recipe"]), layout)
    solution = shown(puzzle.base.solution)
    attempts = {} if puzzle.attempts is None else {"attempts": puzzle.attempts}
    pieces = {} if puzzle.base.pieces is None else {"pieces": lowest_cells(puzzle.base.pieces)}
    constraints = [constraint_as_json(each) for each in puzzle.constraints]
    return {
        "seed": seed_of(given).hex(),
        **attempts,
        **pieces,
        "solution": solution,
        "order": puzzle.order,
        "mask": pack(puzzle.mask).hex(),
        "clues": sum(puzzle.mask),
        "puzzle": [symbol if kept else 0 for symbol, kept in zip(solution, puzzle.mask)],
        **({"constraints": constraints} if constraints else {}),
    }


def run_puzzle(given):
    output = run_key(given)
    return output | run_dig(given | {"key": output["key"]})


def run_keystream(given):
    key, box, length = bytes.fromhex(given["key"]), parse_box(given["box"]), given["bytes"]
    return {
        "masks": lone_masks(keystream_mask, key, box, first_numbers(box, length)),
        "keystream": keystream(keystream_mask, key, box, 0, length).hex(),
    }


def design_of(given):
    source, steps = parse_design(given["design"])
    return source, given.get("base", "standard"), steps


def run_design(given):
    key, box, length = bytes.fromhex(given["key"]), parse_box(given["box"]), given["bytes"]
    source, base, steps = design_of(given)
    stages = [design_blocks(key, box, source, base, steps[:n]) for n in range(len(steps) + 1)]
    bits = chain.from_iterable(design_blocks(key, box, source, base, steps))
    numbers = first_numbers(box, length)
    return {
        "blocks": [[pack(next(series)).hex() for _ in numbers] for series in stages],
        "keystream": pack(list(islice(bits, 8 * length))).hex(),
    }


def run_encrypt(given):
    passphrase = bytes.fromhex(given["passphrase"])
    plaintext = bytes.fromhex(given["plaintext"])
    box = parse_box(given["box"])
    header = Header(given["mode"], box, cost_of(given), bytes.fromhex(given["salt"]))
    key = derive_key(passphrase, header.salt, header.cost)
    output = {
        "passphrase_nfc": normalize(passphrase).hex(),
        "key": key.hex(),
        "header_subkey": subkey(key, "header").hex(),
        "chunk_subkey": subkey(key, "chunk").hex(),
        "hashed_subkey": subkey(key, "hashed").hex(),
        "header_mac": header.mac(key).hex(),
    }
    numbers = [1] if header.mode == "hashed" else first_numbers(box, len(plaintext))
    output["masks"] = lone_masks(keystream_mask, key, box, numbers)
    if header.mode == "hashed":
        output["cipher_key"] = HashedMode(key, header).cipher_key.hex()
    elif header.mode == "whitened":
        output["whitened_subkey"] = subkey(key, "whitened").hex()
        output["block_keys"] = [
            block_key(key, number, keystream_mask(key, box, number)).hex() for number in numbers
        ]
        output["whitened_masks"] = lone_masks(whitened_mask, key, box, numbers)
    file = encrypt(passphrase, header, plaintext)
    assert b"".join(decrypt(passphrase, armor(file))) == plaintext
    return output | {"file": file.hex(), "armor": armor(file).decode("ascii")}


def run_decrypt(given):
    runs = (bytes(run) if isinstance(run, int) else bytes.fromhex(run) for run in given["file"])
    passphrase, file = bytes.fromhex(given["passphrase"]), b"".join(runs)
    output, released = {}, b""
    try:
        for plaintext in decrypt(passphrase, file):
            released += plaintext
    except Unreadable as error:
        output["error"] = ERROR_NAMES[type(error)]
    if "error" not in output and not is_armor(file):
        header, _, _ = read_header(file)
        assert encrypt(passphrase, header, released) == file, "the writer gives other bytes"
    return output | {
        "released_bytes": len(released),
        "released_blake2b": hashlib.blake2b(released, digest_size=32).hexdigest(),
    }


def run_tour(given):
    key, recipe = bytes.fromhex(given["key"]), parse_tour_recipe(given["recipe"])
    tour = make_tour(key, recipe)
    packed = b"".join(square.to_bytes(4, "little") for square in tour.squares)
    return {
        "seed": seed(key, str(recipe)).hex(),
        "attempts": tour.attempts,
        "rounds": tour.rounds,
        "squares": tour.squares[:400],
        "squares_blake2b": hashlib.blake2b(packed, digest_size=32).hexdigest(),
    }


def run_disguise(given):
    key = bytes.fromhex(given["key"])
    recipe = DisguiseRecipe(parse_box(given["box"]), given["number"])
    disguise = make_disguise(key, recipe)
    grid = standard(recipe.box)
    puzzle = [symbol if cell % 7 else None for cell, symbol in enumerate(grid)]
    return {
        "recipe": str(recipe),
        "seed": seed(key, str(recipe)).hex(),
        "transposed": disguise.transposed,
        "rows": disguise.rows,
        "columns": disguise.columns,
        "symbols": shown(disguise.symbols),
        "grid": shown(disguise.apply(grid)),
        "puzzle": shown(disguise.apply(puzzle)),
    }


def chapter_of(given):
    layout = layout_of(given["layout"]) if "layout" in given else None
    return Chapter(
        first=given["number"] if "number" in given else first_number(bytes.fromhex(given["name"])),
        count=given["count"],
        box=box_of_size(layout.n) if layout else parse_box(given["box"]),
        variant=frozenset(given["variant"].split(",") if "variant" in given else ()),
        layout=layout,
        minimal=given.get("minimal", False),
        symmetry=given.get("symmetry"),
        difficulties=given.get("difficulty", ()),
        clues=tuple(given["clues"]) if "clues" in given else None,
    )


def pick_as_json(pick):
    return {
        "stage": pick.stage,
        "recipe": str(pick.recipe),
        "fingerprint": pick.fingerprint.to_bytes(8, "little").hex(),
        "tier": pick.tier,
        "score": pick.score,
    }


def chapter_as_json(chapter):
    return {
        "first": chapter.first,
        "turns": chapter.turns,
        "missing": chapter.missing,
        "repeats": chapter.repeats,
        "puzzles": [pick_as_json(pick) for pick in chapter.picks],
    }


def run_book(given):
    try:
        chapters = fill_book(bytes.fromhex(given["key"]), map(chapter_of, given["chapters"]))
    except BookFails as failure:
        return {"last_recipe": str(failure.recipe)}
    return {"chapters": [chapter_as_json(chapter) for chapter in chapters]}


RUNNERS = {
    "key": run_key,
    "recipe": run_recipe,
    "stream": run_stream,
    "base_grid": run_base_grid,
    "dig": run_dig,
    "puzzle": run_puzzle,
    "keystream": run_keystream,
    "design": run_design,
    "encrypt": run_encrypt,
    "decrypt": run_decrypt,
    "tour": run_tour,
    "disguise": run_disguise,
    "book": run_book,
}

ALL = [
    (name, group["type"], vector)
    for name, content in FILES.items()
    for group in content["testGroups"]
    for vector in group["tests"]
]
CASES = [
    pytest.param(
        vector_type,
        vector,
        id=f"{name}-{vector['tcId']}",
        marks=[pytest.mark.slow] if "Slow" in vector["flags"] else [],
    )
    for name, vector_type, vector in ALL
]


def valid_inputs(*types):
    return [each["input"] for _, kind, each in ALL if kind in types and each["result"] == "valid"]


def test_every_vector_of_every_file_is_a_case():
    files = {path for path in VECTORS.rglob("*") if path.is_file()} - {VECTORS / "schema.json"}
    assert files == {VECTORS / f"{name}.json" for name in FILES}
    assert len(CASES) == sum(path.read_text("utf-8").count('"tcId"') for path in files)
    for name, content in FILES.items():
        groups = content["testGroups"]
        assert content["algorithm"] == "passdoku/1", name
        assert content["numberOfTests"] == sum(len(group["tests"]) for group in groups), name


def test_a_file_defines_just_its_own_flags_and_names_its_source():
    for name, content in FILES.items():
        flags = {flag for file, _, vector in ALL if file == name for flag in vector["flags"]}
        assert content["notes"].keys() == flags, name
        for group in content["testGroups"]:
            assert group["source"] == {"name": "passdoku", "version": "1"}, name


def test_every_type_of_the_schema_has_vectors_and_a_runner():
    group = json.loads((VECTORS / "schema.json").read_bytes())["$defs"]["group"]
    types = set(group["properties"]["type"]["enum"])
    assert types == {vector_type for _, vector_type, _ in ALL} == RUNNERS.keys()


def test_every_value_of_every_option_is_in_a_valid_vector():
    sudokus = [parse_recipe(given["recipe"]) for given in valid_inputs("dig", "puzzle")]
    assert {(each.kind, each.base) for each in sudokus} == {
        (kind, base) for kind, bases in BASES.items() for base in bases
    }
    assert {each.options.difficulty for each in sudokus} == {None, *TIERS}
    assert {each.options.symmetry for each in sudokus} == SYMMETRIES.keys()
    assert {name for each in sudokus for name in each.variant} == NAMES.union(KINDS_OF)
    assert any(each.options.clues for each in sudokus)
    assert any(each.options.minimal for each in sudokus)
    assert any(each.layout for each in sudokus)

    tours = [parse_tour_recipe(given["recipe"]) for given in valid_inputs("tour")]
    assert len({(each.closed, each.start is None) for each in tours}) == 4
    assert {given["mode"] for given in valid_inputs("encrypt")} == MODES.keys()

    designs = [design_of(given) for given in valid_inputs("design")]
    assert {(source, base) for source, base, _ in designs} == SOURCES
    assert {"repeat", "xor:2", "xor:64", "neumann", "whitened"} <= {
        step for _, _, steps in designs for step in steps
    }


@pytest.mark.parametrize("vector_type, vector", CASES)
def test_vector(vector_type, vector):
    try:
        output = RUNNERS[vector_type](vector["input"])
        result = "invalid" if output.keys() & {"error", "last_recipe"} else "valid"
    # An invalid dig must give up: to refuse its recipe would be the wrong reason.
    except GaveUp if vector_type == "dig" else Refused:
        result, output = "invalid", {}
    assert result == vector["result"]
    assert list(output) == list(vector["output"])
    # Member by member, so that a failure names the first step that went wrong.
    for name, expected in vector["output"].items():
        assert output[name] == expected, name
