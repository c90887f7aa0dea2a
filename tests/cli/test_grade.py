"""The lines, objects and statuses of grade."""

from pathlib import Path

from .graded import BEYOND, EASY, FORCING, GRADED, HARD, answers, json_answers
from .program import KEY, output, run, text
from .samples import MULTIPLE, NONE, SOLVED, UNIQUE, UNREADABLE
from .samples import as_csv, lines, objects, out_of_reach, verdicts


def test_a_line_has_the_number_the_tier_and_the_hardest_technique():
    for jobs in 1, 3:
        assert answers("grade", *GRADED, options=("--jobs", jobs)) == list(GRADED.values())


def test_json_says_the_same():
    for shown, line in zip(json_answers("grade", *GRADED), GRADED.values(), strict=True):
        rating, tier, technique = line.split(maxsplit=2)
        grade = {"rating": float(rating), "tier": tier, "technique": technique, "finished": True}
        assert shown == {"verdict": "unique", "grade": grade}


def test_a_puzzle_beyond_the_techniques_gets_a_lower_bound():
    [line, _] = answers("grade", BEYOND, EASY, status=3)
    assert line.startswith("9.0+ extreme ") and line.endswith(" lower bound")
    [shown] = json_answers("grade", BEYOND, status=3)
    assert shown["grade"] == {"rating": 9, "tier": "extreme", "technique": None, "finished": False}


def test_without_a_unique_solution_it_answers_as_check_does():
    reasons = answers("check", NONE, MULTIPLE, status=1)
    assert answers("grade", NONE, MULTIPLE, status=1) == reasons
    for shown, line in zip(json_answers("grade", NONE, MULTIPLE, status=1), reasons, strict=True):
        assert shown == dict(zip(["verdict", "reason"], line.split(" because ")))


def test_a_full_grid_needs_no_technique():
    assert answers("grade", SOLVED) == ["0.0 easy because it is full"]


def test_each_puzzle_of_each_file_keeps_its_line():
    Path("one").write_bytes(lines(UNIQUE, UNREADABLE, NONE))
    Path("other").write_bytes(lines(HARD))
    result = run("grade", "one", "other")
    assert (result.status, verdicts(result)) == (2, ["1.2", "undecided", "none", "3.0"])
    assert "one, line 2" in result.err


def test_the_ending_of_the_output_chooses_json():
    output("grade", "-o", "grades.json", stdin=lines(EASY))
    assert objects(Path("grades.json").read_text()) == json_answers("grade", EASY)


def test_a_timeout_stops_the_search_or_the_steps():
    result = run("grade", "--timeout", 0.05, stdin=as_csv(out_of_reach()))
    assert (result.status, result.out) == (3, b"undecided because the time ran out after 0.05 s\n")
    [line] = answers("grade", FORCING, status=3, options=("--timeout", "0.0001"))
    assert line.startswith("undecided because the time ran out")


def test_a_large_puzzle_of_singles_is_at_most_medium():
    puzzle = output("generate", *KEY, "--size", 64, "--format=csv")
    assert text("grade", stdin=puzzle) == "2.3 medium naked single\n"
