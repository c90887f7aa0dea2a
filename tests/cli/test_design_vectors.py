import pytest

from .program import text
from .reference import vector
from .test_vectors_command import SCHEMA, changed, suite_of, verify


def chain():
    return vector("design", "a chain")


def test_keystream_prints_the_published_bytes():
    options = [f"--{name}={value}" for name, value in chain()["input"].items()]
    assert text("keystream", *options) == chain()["output"]["keystream"] + "\n"


def test_verify_names_the_first_step_that_differs():
    test = chain()
    blocks = test["output"]["blocks"]
    blocks[1:] = map(changed, blocks[1:])
    assert "output.blocks[1][2] differs" in verify(suite_of("design", test)).error(1)


@pytest.mark.parametrize(
    "name, value", [("base", "Mixed"), ("base", None), ("design", 2), ("bytes", 4097)]
)
def test_verify_and_the_schema_refuse_a_malformed_input(name, value):
    test = chain()
    test["input"][name] = value
    assert not SCHEMA.is_valid(suite_of("design", test))
    assert f"input.{name} must be" in verify(suite_of("design", test)).error()


@pytest.mark.parametrize("design, why", [("rot13", "no step"), ("repeat,xor:2,neumann", "never")])
def test_verify_says_why_a_design_has_no_keystream(design, why):
    test = chain()
    test["input"]["design"] = design
    assert why in verify(suite_of("design", test)).error()
