"""The published vectors: all through the library's verifier, and then through the package's
ordinary functions, since the verifier needs none of their conversions."""

import hashlib
import json
import re
import struct
from pathlib import Path

import passdoku
import pytest

FOLDER = Path(__file__).resolve().parents[2] / "vectors"
GROUPS = {
    path.stem: json.loads(path.read_bytes())["testGroups"]
    for path in sorted(FOLDER.iterdir())
    if path.name != "schema.json"
}

# A recipe is read as it may have been copied, so this invalid line stands for a valid one.
TOLERATED = {"passdoku/1 sudoku box=3x3 number=1\n": "passdoku/1 sudoku box=3x3 number=1"}
# These are impossible for another reason than that a board has no such tour.
OFF_THE_BOARD = re.compile("board=0x8|board=8x8 number=1 start=(r1c9|r9c1)")

pytestmark = pytest.mark.filterwarnings(
    "ignore::passdoku.ExperimentalWarning", "ignore::passdoku.KeyWarning"
)


def bytes_of(value):
    """Of hex, or of a list of runs."""
    runs = [value] if isinstance(value, str) else value
    return b"".join(bytes.fromhex(run) if isinstance(run, str) else bytes(run) for run in runs)


def text_of(value):
    """Bytes that are not UTF-8 become lone surrogates."""
    return bytes_of(value).decode(errors="surrogateescape")


def bits_of(mask, count):
    return tuple(int(bit) for byte in bytes_of(mask) for bit in f"{byte:08b}")[:count]


def blake2b(data):
    return hashlib.blake2b(data, digest_size=32).hexdigest()


def key_of(given):
    return passdoku.Key(bytes_of(given["key"]))


def layout_of(given):
    return json.dumps(given["layout"]) if "layout" in given else None


def options_of(recipe):
    convert = {"number": int, "clues": int, "minimal": bool, "closed": bool}
    return {name: convert.get(name, str)(text) for name, text in re.findall(r"(\w+)=(\S+)", recipe)}


def refusal(function, *arguments, **options):
    with pytest.raises(passdoku.Error) as caught:
        function(*arguments, **options)
    return caught.value.code


def derived_key(given, spell):
    cost = {name: given[name] for name in ("kdf_memory", "kdf_passes", "kdf_lanes")}
    return passdoku.key(spell(given["passphrase"]), salt=text_of(given["salt_text"]), **cost)


def check_key(given, output, flaw):
    for spell in bytes_of, text_of:
        if flaw:
            assert refusal(derived_key, given, spell) == "bad-argument"
        else:
            key = derived_key(given, spell)
            assert (bytes(key).hex(), key.check) == (output["key"], output["key_check"])


def check_recipe(given, output, flaw):
    """A valid one need not have a puzzle, or may take long, so none is asked for."""
    key, recipe = key_of(given), given["recipe"]
    if recipe in TOLERATED:
        assert passdoku.generate(key, recipe=recipe).recipe == TOLERATED[recipe]
    elif flaw:
        assert refusal(passdoku.generate, key, recipe=recipe) == "bad-argument"
    elif "layout=" in recipe:
        with pytest.raises(passdoku.BadArgumentError, match="needs that layout"):
            passdoku.generate_many(key, 0, recipe=recipe)
    else:
        assert len(passdoku.generate_many(key, 0, recipe=recipe)) == 0


def check_base_grid(given, output, flaw):
    puzzle = passdoku.generate(key_of(given), recipe=given["recipe"])
    assert list(puzzle.solution) == output["solution"]


def assert_dug(puzzle, output):
    assert list(puzzle.solution) == output["solution"]
    assert list(puzzle.clues) == output["puzzle"]
    assert puzzle.mask == bits_of(output["mask"], len(output["puzzle"]))
    assert [(each.kind, list(each.cells), each.sum) for each in puzzle.constraints] == [
        (each["kind"], each.get("cells", []), each.get("sum"))
        for each in output.get("constraints", [])
    ]
    pieces, regions = output.get("pieces", []), [set(cells) for cells in puzzle.regions]
    for first in set(pieces):
        assert {cell for cell, piece in enumerate(pieces) if piece == first} in regions


def check_dig(given, output, flaw, key=None):
    key, recipe, layout = key or key_of(given), given["recipe"], layout_of(given)
    ways = [{"recipe": recipe, "layout": layout}]
    if " sudoku " in recipe:  # no option names a keystream's puzzle
        ways.append({**options_of(recipe), **({"box": None, "layout": layout} if layout else {})})
    for options in ways:
        if flaw:
            code = "not-found" if flaw == "NotFound" else "bad-argument"
            assert refusal(passdoku.generate, key, **options) == code
        else:
            puzzle = passdoku.generate(key, **options)
            assert puzzle.recipe == recipe
            assert_dug(puzzle, output)


def check_puzzle(given, output, flaw):
    key = derived_key(given, text_of)
    assert (bytes(key).hex(), key.check) == (output["key"], output["key_check"])
    check_dig(given, output, flaw, key)


def check_design(given, output, flaw):
    options = {name: given.get(name) for name in ("box", "design", "base")}
    assert passdoku.keystream(key_of(given), given["bytes"], **options).hex() == output["keystream"]


def check_keystream(given, output, flaw):
    check_design(given, output, flaw)
    first = f"passdoku/1 keystream box={given['box']} number=1"
    puzzles = passdoku.generate_many(key_of(given), len(output["masks"]), recipe=first)
    assert [puzzle.mask for puzzle in puzzles] == [
        bits_of(mask, len(puzzles[0].clues)) for mask in output["masks"]
    ]


def check_encrypt(given, output, flaw):
    """The salt of a new file is random, so only the way back can be compared."""
    plaintext = bytes_of(given["plaintext"])
    assert passdoku.decrypt(bytes_of(output["file"]), bytes_of(given["passphrase"])) == plaintext
    assert passdoku.decrypt(output["armor"], text_of(given["passphrase"])) == plaintext


def check_decrypt(given, output, flaw):
    arguments = bytes_of(given["file"]), bytes_of(given["passphrase"])
    if flaw:
        assert refusal(passdoku.decrypt, *arguments) == output["error"].replace(" ", "-")
    else:
        message = passdoku.decrypt(*arguments)
        assert len(message) == output["released_bytes"]
        assert blake2b(message) == output["released_blake2b"]


def check_tour(given, output, flaw):
    key, recipe = key_of(given), given["recipe"]
    if flaw:
        has_none = flaw == "Impossible" and not OFF_THE_BOARD.search(recipe)
        code = "no-tour" if has_none else "bad-argument"
        assert refusal(passdoku.tour, key=key, recipe=recipe) == code
        return
    for options in {"recipe": recipe}, options_of(recipe):
        tour = passdoku.tour(key=key, **options)
        assert tour.recipe == recipe
        assert f"{tour.rows}x{tour.columns}" == options_of(recipe)["board"]
        assert list(tour.squares[:400]) == output["squares"]
        words = struct.pack(f"<{len(tour.squares)}I", *tour.squares)
        assert blake2b(words) == output["squares_blake2b"]


def check_book(given, output, flaw):
    """The package makes no book, but any puzzle of one."""
    key = key_of(given)
    if flaw == "NotFound":
        assert refusal(passdoku.generate, key, recipe=output["last_recipe"]) == "not-found"
    for plan, chapter in zip(given["chapters"], output.get("chapters", [])):
        for pick in chapter["puzzles"]:
            puzzle = passdoku.generate(key, recipe=pick["recipe"], layout=layout_of(plan))
            assert (puzzle.recipe, puzzle.grade().tier) == (pick["recipe"], pick["tier"])


# It is None for a type that only the verifier can compute.
CHECKS = {
    "key": check_key,
    "recipe": check_recipe,
    "stream": None,
    "base_grid": check_base_grid,
    "dig": check_dig,
    "puzzle": check_puzzle,
    "keystream": check_keystream,
    "design": check_design,
    "encrypt": check_encrypt,
    "decrypt": check_decrypt,
    "tour": check_tour,
    "disguise": None,
    "book": check_book,
}


def test_the_types_of_the_published_vectors_are_those_that_are_known_here():
    assert {group["type"] for groups in GROUPS.values() for group in groups} == set(CHECKS)


@pytest.mark.parametrize("name", GROUPS)
def test_the_verifier_passes_all_of_a_file(name):
    count = sum(len(group["tests"]) for group in GROUPS[name])
    assert passdoku.verify_vectors(FOLDER / f"{name}.json") == count


@pytest.mark.parametrize(
    "check, vector",
    [
        pytest.param(CHECKS[group["type"]], vector, id=f"{name}{vector['tcId']}")
        for name, groups in GROUPS.items()
        for group in groups
        for vector in group["tests"]
        if CHECKS.get(group["type"]) and (vector["output"] or group["type"] != "book")
    ],
)
def test_the_ordinary_functions_agree(check, vector):
    flaw = vector["flags"][0] if vector["result"] == "invalid" else None
    check(vector["input"], vector["output"], flaw)


def test_the_verifier_names_a_value_that_was_altered():
    suite = json.loads((FOLDER / "stream.json").read_bytes())
    suite["testGroups"][0]["tests"][1]["output"]["words"][7] += 1
    with pytest.raises(passdoku.DamagedError, match=r"stream test 2: output\.words\[7\] differs"):
        passdoku.verify_vectors(json.dumps(suite))


def test_the_verifier_takes_a_file_however_it_was_saved_and_no_other_file():
    text = "\ufeff" + (FOLDER / "recipe.json").read_bytes().decode().replace("\n", "\r\n")
    for saved in text, text.encode(), text.encode("utf-16-le"):
        assert passdoku.verify_vectors(saved) == len(GROUPS["recipe"][0]["tests"])
    with pytest.raises(passdoku.BadArgumentError, match="not a file of vectors"):
        passdoku.verify_vectors(FOLDER / "schema.json")


def test_the_verifier_keeps_to_a_limit_on_the_cost():
    with pytest.raises(passdoku.TooCostlyError, match="key test 1: .* 65536 KiB"):
        passdoku.verify_vectors(FOLDER / "key.json", max_kdf_memory=1024)
