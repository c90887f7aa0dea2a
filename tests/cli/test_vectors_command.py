import json
import os
from pathlib import Path

import jsonschema
import pytest

from .knight import tours
from .program import CHEAP, KEY, PHRASE, ROOT, error, output, run, running, text, wait_until
from .reference import given, key_options, suite, vector, vectors
from .sudoku import generate

PUBLISHED = ROOT / "vectors"
TYPES = ["key", "recipe", "stream", "base_grid", "dig", "puzzle", "keystream", "encrypt", "decrypt"]
SCHEMA = jsonschema.Draft202012Validator(suite("schema"))
each_type = pytest.mark.parametrize("kind", TYPES)


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def suite_of(kind, test):
    groups = [{"type": kind, "tests": [test]}]
    return {"algorithm": "passdoku/1", "numberOfTests": 1, "testGroups": groups}


def cheap_vector(kind):
    """A small valid one. The published puzzle vectors all have the default cost."""
    if kind == "puzzle":
        return shown_tests(*PHRASE, *CHEAP, "--size", 4)[0]
    return vector(kind, "a salt text") if kind == "key" else vectors(kind)[0]


def shown_tests(*options):
    shown = json.loads(output("vectors", "show", *options))
    SCHEMA.validate(shown)
    return shown["testGroups"][0]["tests"]


def verify(content):
    Path("v.json").write_text(json.dumps(content))
    return run("vectors", "verify", "v.json")


def changed(value):
    """The value with its last digit or item changed."""
    if isinstance(value, list):
        return [*value[:-1], changed(value[-1])]
    if isinstance(value, int):
        return value + 1
    return value[:-1] + ("1" if value.endswith("0") else "0")


def test_write_makes_the_published_files_byte_for_byte():
    assert output("vectors", "write", "new", "--jobs", 3) == b""
    assert contents("new") == contents(PUBLISHED)


def test_write_replaces_a_file_that_differs_only_with_force():
    os.mkdir("v")
    # With the other files in place, it is not they that need --force.
    before = contents(PUBLISHED) | {"stream.json": b"mine", "notes.txt": b"mine too"}
    for name, content in before.items():
        Path("v", name).write_bytes(content)
    mine, message = Path("v/stream.json"), error("vectors", "write", "v")
    assert "v/stream.json" in message and "--force" in message
    assert contents("v") == before
    # The files after that one take seconds, and are not waited for.
    with running("vectors", "write", "v", "--force") as process:
        wait_until(lambda: process.poll() is not None or mine.read_bytes() != b"mine")
    assert mine.read_bytes() == (PUBLISHED / "stream.json").read_bytes()
    assert Path("v/notes.txt").read_bytes() == b"mine too"


@pytest.mark.parametrize("folder", ["phrase", "missing/v"])
def test_write_needs_a_folder(folder):
    assert folder in error("vectors", "write", folder)


def test_verify_counts_every_published_vector():
    names = [path.stem for path in PUBLISHED.glob("*.json") if path.stem != "schema"]
    count = sum(len(vectors(name)) + len(vectors(name, "invalid")) for name in names)
    assert text("vectors", "verify", PUBLISHED) == f"ok: {count} vectors in {len(names)} files\n"


def test_the_published_files_fit_the_schema():
    SCHEMA.check_schema(SCHEMA.schema)
    names = {path.stem for path in PUBLISHED.glob("*.json")} - {"schema"}
    assert names >= set(TYPES)
    for name in names:
        SCHEMA.validate(suite(name))


@each_type
def test_a_broken_vector_does_not_fit_the_schema(kind):
    test = cheap_vector(kind)
    assert SCHEMA.is_valid(suite_of(kind, test))
    for part in "input", "output":
        first, *others = test[part]
        without = {name: test[part][name] for name in others}
        for broken in without, without | {first: "not hex"}, test[part] | {"stray": 1}:
            assert not SCHEMA.is_valid(suite_of(kind, test | {part: broken})), broken


@each_type
def test_verify_names_the_first_value_that_differs(kind):
    test = cheap_vector(kind)
    assert verify(suite_of(kind, test)).success() == b"ok: 1 vector in 1 file\n"
    # From the last value back, so that all after the one to be named differ too.
    for name, value in reversed(list(test["output"].items())):
        test["output"][name] = changed(value)
        place = f"{name}[{len(value) - 1}]" if isinstance(value, list) else name
        expected = f"v.json: {kind} test {test['tcId']}: output.{place} differs"
        assert expected in verify(suite_of(kind, test)).error(1)


def test_first_means_first_computed_however_a_port_orders_its_json():
    test = cheap_vector("dig")
    test["output"] = {name: changed(value) for name, value in sorted(test["output"].items())}
    assert "output.seed differs" in verify(suite_of("dig", test)).error(1)


@pytest.mark.parametrize(
    "edit, named",
    [
        (lambda test: test["output"].pop("order"), "output.order"),
        (lambda test: test["output"]["order"].pop(), "output.order[15]"),
        (lambda test: test["output"].update(stray=1), "output.stray"),
        (lambda test: test.update(result="invalid"), "result"),
        (lambda test: test.pop("output"), "output"),
    ],
)
def test_verify_lets_nothing_be_left_out_or_added(edit, named):
    test = cheap_vector("dig")
    edit(test)
    assert f"{named} differs" in verify(suite_of("dig", test)).error(1)


@pytest.mark.parametrize("kind", ["key", "decrypt"])
def test_verify_notices_an_invalid_input_that_a_port_accepted(kind):
    test = vectors(kind, "invalid")[0] | {"result": "valid"}
    assert "result differs" in verify(suite_of(kind, test)).error(1)


def test_verify_reads_each_json_file_of_a_folder_and_no_other():
    good = suite_of("dig", cheap_vector("dig"))
    Path("a.json").write_text(json.dumps(good))
    Path("b.json").write_text(json.dumps(good), encoding="utf-16")  # as PowerShell saves it
    assert text("vectors", "verify", ".") == "ok: 2 vectors in 2 files\n"
    Path("c.json").write_text(json.dumps(good | {"numberOfTests": 2}))
    assert "c.json: numberOfTests differs" in error("vectors", "verify", ".", status=1)


@pytest.mark.parametrize("folder, why", [("empty", "no .json file"), ("missing", "No such file")])
def test_verify_does_not_pass_a_folder_without_vectors(folder, why):
    os.mkdir("empty")
    message = error("vectors", "verify", folder)
    assert folder in message and why in message


@pytest.mark.parametrize(
    "content, why",
    [
        (b"", "not JSON"),
        (b'{\n"algorithm": "passdoku/1",\n}', "line 3: not JSON"),
        (b'{"a": 1, "a": 2}', "duplicate"),
        pytest.param(b"[" * 100000, "not JSON", id="deep"),
        (b"\xff\xfe{", "not JSON"),
        (b"[]", "not a file of vectors"),
        (b'{"algorithm": "AES", "numberOfTests": 1, "testGroups": []}', "AES"),
        (b'{"algorithm": "passdoku/1", "numberOfTests": 0, "testGroups": []}', "no test"),
        (b'{"algorithm": "passdoku/1", "numberOfTests": 1, "testGroups": [7]}', "group 1"),
        (json.dumps(suite_of("dig", {})).encode(), "tcId"),
        (json.dumps(suite_of("maze", {"tcId": 1, "input": {}})).encode(), "maze"),
    ],
)
def test_verify_says_why_a_file_is_no_suite(content, why):
    Path("v.json").write_bytes(content)
    message = error("vectors", "verify", ".")
    assert "v.json" in message and why in message


@each_type
def test_verify_names_an_input_that_is_missing_or_malformed(kind):
    test = cheap_vector(kind)
    for name in test["input"]:
        others = {other: value for other, value in test["input"].items() if other != name}
        for broken in {}, {name: None}, {name: -1}, {name: "zz"}, {name: [-1]}, {name: 2**40}:
            if kind == "recipe" and broken == {"recipe": "zz"}:
                continue  # that is the very input of an invalid vector
            message = verify(suite_of(kind, test | {"input": others | broken})).error()
            assert name in message.split(f"test {test['tcId']}: ")[1], broken


@pytest.mark.parametrize(
    "kind, name, value",
    [
        ("stream", "bounds", [0]),
        ("stream", "shuffle", 4097),
        ("keystream", "bytes", 2**20 + 1),
        ("keystream", "box", "1x9"),
        ("dig", "key", "00"),
        ("decrypt", "file", [2**24, 1]),
    ],
)
def test_verify_refuses_an_input_beyond_the_limits(kind, name, value):
    test = cheap_vector(kind)
    test["input"][name] = value
    assert name in verify(suite_of(kind, test)).error().split(" test ")[1]


def test_show_gives_the_published_vector_for_its_inputs():
    case = vector("puzzle", "accents and a salt text")
    secret = ["--passphrase", given(case, "passphrase"), *key_options(case)]
    [shown] = shown_tests(*secret, "--number", 12)
    assert (shown["input"], shown["output"]) == (case["input"], case["output"])


def test_show_with_a_key_gives_a_dig_vector():
    case = vector("dig", "a tall box")
    [shown] = shown_tests("--key", case["input"]["key"], "--box", "3x2")
    assert (shown["input"], shown["output"]) == (case["input"], case["output"])


@pytest.mark.parametrize("secret", [KEY, (*PHRASE, *CHEAP, "--salt", "cafe\u0301")])
def test_show_agrees_with_generate_and_passes_verify(secret):
    options = (*secret, "--size", 6, "--base", "standard", "--number", 5, "--count", 3)
    puzzles = [test["output"]["puzzle"] for test in shown_tests(*options)]
    assert puzzles == [made["puzzle"] for made in generate(*options)]
    output("vectors", "show", *options, "-o", "v.json")
    assert text("vectors", "verify", "v.json") == "ok: 3 vectors in 1 file\n"


@pytest.mark.parametrize("secret", [KEY, (*PHRASE, *CHEAP)])
def test_show_agrees_with_tour_and_passes_verify(secret):
    recipe = "passdoku/1 tour board=5x6 number=7 closed=yes start=r2c3"
    options = (*secret, "--recipe", recipe, "--count", 2)
    routes = [[divmod(at, 6) for at in test["output"]["squares"]] for test in shown_tests(*options)]
    assert routes == [made.route for made in tours(*options)]
    output("vectors", "show", *options, "-o", "v.json")
    assert text("vectors", "verify", "v.json") == "ok: 2 vectors in 1 file\n"


def test_show_holds_the_passphrase_that_random_made_up():
    result = run("vectors", "show", "--random", *CHEAP, "--count", 2)
    tests = json.loads(result.out)["testGroups"][0]["tests"]
    printed = result.err.split()[1].encode()
    assert [given(test, "passphrase") for test in tests] == [printed, printed]


def test_show_takes_a_count_of_up_to_20():
    assert len(shown_tests(*KEY, "--size", 4, "--count", 20)) == 20
    assert "1 to 20" in error("vectors", "show", *KEY, "--count", 21)


def test_a_costly_vector_needs_an_option():
    output("vectors", "show", *PHRASE, "--kdf-memory", 8, "--kdf-passes", 17, "-o", "own.json")
    assert "--no-kdf-limit" in error("vectors", "verify", "own.json", status=1)
    assert text("vectors", "verify", "own.json", "--no-kdf-limit").startswith("ok: 1 vector")
