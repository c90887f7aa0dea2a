"""No vector loses the constraints that its recipe names."""

import pytest

from .program import CHEAP, KEY, PHRASE
from .reference import vector
from .sudoku import generate
from .test_vectors_command import shown_tests, suite_of, verify


@pytest.mark.parametrize("secret", [KEY, (*PHRASE, *CHEAP)])
def test_show_gives_the_constraints_that_generate_does(secret):
    options = (*secret, "--size", 6, "--variant", "killer,antiking")
    [shown], [made] = shown_tests(*options), generate(*options)
    assert {each["kind"] for each in made["constraints"]} == {"cage", "antiking"}
    assert shown["output"]["constraints"] == made["constraints"]


@pytest.mark.parametrize(
    "edit, named",
    [
        (lambda output: output.pop("constraints"), "constraints"),
        (lambda output: output["constraints"].reverse(), "constraints[0].cells[0]"),
        (lambda output: output["constraints"][1].update(sum=0), "constraints[1].sum"),
    ],
)
def test_verify_names_the_constraint_that_differs(edit, named):
    test = vector("constraint_dig", "cages, on the standard base")
    edit(test["output"])
    assert f"output.{named} differs" in verify(suite_of("dig", test)).error(1)


def test_a_base_grid_vector_takes_no_recipe_with_constraints():
    test = vector("base_grid", "a wide box")
    test["input"]["recipe"] += " variant=killer"
    assert "plain sudoku" in verify(suite_of("base_grid", test)).error()
