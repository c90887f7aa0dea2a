"""The code in docs/python.md runs in order, as in a notebook, and prints what is shown."""

import json
import re

import passdoku
import pytest
from cli.program import ROOT, text

PAGE = (ROOT / "docs/python.md").read_text(encoding="utf-8")
CELLS = re.findall(r"^```python\n(.*?)^```\n(?:```text\n(.*?)^```)?", PAGE, re.M | re.S)


@pytest.mark.filterwarnings("ignore::passdoku.ExperimentalWarning")
def test_the_examples_print_what_is_shown(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names = {}
    for code, shown in CELLS:
        exec(code, names)
        assert capsys.readouterr().out == shown

    masks = names["np"].packbits(names["masks"][:8]).tobytes()
    assert masks == passdoku.keystream(passdoku.key("tea for two", salt="my book"), len(masks))

    last = json.loads((tmp_path / "set.jsonl").read_text().splitlines()[-1])
    again = ["--passphrase=only an example", "--salt=test set 1", "--recipe", last["recipe"]]
    assert json.loads(text("generate", *again, "--format=json"))["puzzle"] == last["puzzle"]
    assert last["grade"]["tier"] == "expert"


def test_the_page_names_each_function_and_all_that_a_puzzle_has():
    functions = [name for name in passdoku.__all__ if name.islower()]
    members = [name for name in dir(passdoku.Puzzle) if not name.startswith("_")]
    assert [name for name in functions + members if not re.search(rf"`{name}[`(]", PAGE)] == []


def test_the_readme_prints_what_its_comment_says(capsys):
    (code,) = re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "README.md").read_text("utf-8"))
    exec(code, {})
    assert capsys.readouterr().out == code.rpartition("# ")[2]
