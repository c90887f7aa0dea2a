"""CSV files as Gnumeric and LibreOffice really save them: without their empty edges."""

import subprocess
from itertools import product
from pathlib import Path

import pytest

from .program import KEY
from .samples import convert_to_json, objects, rows_of
from .sudoku import generate


def edges(puzzle):
    rows = rows_of(puzzle)
    return [any(line) for line in (rows[0], rows[-1], puzzle[::9], puzzle[8::9])]


def sheets():
    """Five puzzles for each empty edge, at A1, B2 and C3, with and without a title."""
    made = [one["puzzle"] for one in generate(*KEY, "--minimal", "--count=2000")]
    chosen = [[one for one in made if not edges(one)[edge]][:5] for edge in range(4)]
    assert [len(five) for five in chosen] == [5] * 4
    for puzzle, offset, title in product(sum(chosen, []), range(3), ["", "Monday\n"]):
        rows = ["," * offset + ",".join(str(clue or "") for clue in row) for row in rows_of(puzzle)]
        yield puzzle, title + ",,,\n" * offset + "\n".join(rows) + "\n"


def saved_by_gnumeric(names):
    for name in names:
        subprocess.run(["ssconvert", name, f"saved/{name}"], check=True, capture_output=True)


def saved_by_libreoffice(names):
    profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "csv", "--outdir", "saved"]
    subprocess.run([*command, *names], check=True, capture_output=True)


@pytest.mark.slow
@pytest.mark.parametrize("save", [saved_by_gnumeric, saved_by_libreoffice])
def test_a_puzzle_with_an_empty_edge_is_read_rightly_or_refused(save):
    cases = {f"{number}.csv": case for number, case in enumerate(sheets())}
    for name, (_, sheet) in cases.items():
        Path(name).write_text(sheet)
    Path("saved").mkdir()
    save(list(cases))

    right = cropped = 0
    for name, (puzzle, sheet) in cases.items():
        saved = Path("saved", name).read_text()
        result = convert_to_json(saved)
        assert [one["puzzle"] for one in objects(result.out)] == ([] if result.status else [puzzle])
        right += not result.status
        cropped += saved.count(",") < sheet.count(",")
    print(f"{right} of {len(cases)} are read")
    assert cropped > len(cases) / 6 and right >= 0.95 * len(cases)
